import clsx from "clsx";
import {
  useId,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from "react";
import t from "#messages/tree";
import { centredOn, projection } from "@/lib/views/camera.ts";
import { isOpened, type TreeNode } from "@/lib/views/tree/grow.ts";
import { treeActionFor } from "@/lib/views/tree/keys.ts";
import { boxAround, homeIn, layOut, type Placed } from "@/lib/views/tree/layout.ts";
import { useSaving } from "../../share/useSaving.tsx";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { useSize } from "../useSize.ts";
import { BackButton, ZoomButtons } from "../ViewButtons.tsx";
import { ViewBody, ViewTools } from "../ViewFrame.tsx";
import { aimCamera, onNode } from "./aim.ts";
import { Branches } from "./Branches.tsx";
import { describeNode } from "./describe.ts";
import { ACROSS, Caption, DOWN, NodeCard } from "./NodeCard.tsx";
import { Outline } from "./Outline.tsx";
import { TreeMenu } from "./TreeMenu.tsx";
import { useTap } from "./useTap.ts";
import { useTree, type GameTreeProps } from "./useTree.ts";
import { useTreeCamera } from "./useTreeCamera.ts";
import styles from "./Tree.module.css";

const LINKS = [
  { className: styles.link, leadsTo: () => true },
  { className: styles.bestLink, leadsTo: (node: TreeNode) => node.onBestLine },
  { className: styles.playedLink, leadsTo: (node: TreeNode) => node.played },
];

interface Props extends GameTreeProps {
  /** The switches for the filters. */
  readonly children: ReactNode;
}

/** The tree of any game. */
export function GameTree(props: Props): ReactElement {
  const { record, onGo, isFigure, children } = props;
  const prefix = useId();
  const state = useTree(props);
  const { root, trail } = state.tree;

  const [stage, setStage] = useState<HTMLDivElement | null>(null);
  const world = useRef<SVGGElement>(null);
  const size = useSize(stage);
  const shape = size && size.width < 540 ? ACROSS : DOWN;
  const layout = useMemo(() => layOut(root, shape, trail), [root, shape, trail]);
  const camera = useTreeCamera(stage, world, layout, size, (shot, room) =>
    aimCamera(state.aim, root, layout, shot, room),
  );
  const { sight } = camera;
  const [save, failure] = useSaving({ current: stage });

  const [visited, setVisited] = useKeyedState<Placed<TreeNode> | null>(root.id, null);
  const [pointed, setPointed] = useKeyedState<TreeNode | null>(layout, null);
  const active = homeIn(layout, visited) ?? layout.byId.get(root.id);

  function visit({ id }: TreeNode): void {
    setVisited(layout.byId.get(id) ?? null);
    setPointed(null);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = active && !event.altKey && !event.metaKey && treeActionFor(event.key, layout, active);
    if (!action || !size) return;
    event.preventDefault();
    const { kind, node } = action;
    visit(node);
    if (kind === "choose") onGo(node.moves);
    else if (kind === "visit") camera.steer((now) => onNode(now, node, layout, size));
    else state.setOpen(node, kind === "open");
  }

  const tap = useTap((node: TreeNode, part) => {
    visit(node);
    const onHandle = part instanceof Element && part.closest("[data-handle]");
    if (onHandle || node.id === root.id)
      state.setOpen(node, !isOpened(layout.byId.get(node.id)?.node ?? node));
    else onGo(node.moves);
  });

  /** In outline the nodes are too small to hit, so a click goes in to the nearest. */
  function onOutlineClick({ clientX, clientY }: MouseEvent): void {
    if (!stage || !size) return;
    const { left, top } = stage.getBoundingClientRect();
    camera.steer((now) => {
      const { x, y, kx, ky } = projection(now, layout, size);
      const distance = (each: Placed<TreeNode>): number =>
        Math.hypot(left + x + kx * each.x - clientX, top + y + ky * each.y - clientY);
      const nearest = layout.nodes.reduce((best, each) => (distance(each) < distance(best) ? each : best));
      visit(nearest.node);
      return centredOn(boxAround([nearest], shape), size, 1);
    });
  }

  function saveWhatIsShown(): void {
    if (size)
      void save({ name: t("file-name"), format: "svg", area: { x: 0, y: 0, ...size }, title: t("title") });
  }

  function item({ node, parent, level, isBeside }: Placed<TreeNode>): ReactElement {
    const siblings = parent && !isBeside && node !== root ? parent.node.children : [node];
    return (
      <g
        id={prefix + node.id}
        role="treeitem"
        aria-label={describeNode(node)}
        aria-level={level + 1}
        aria-posinset={siblings.indexOf(node) + 1}
        aria-setsize={siblings.length}
        aria-expanded={
          node.outlook.over ? undefined : (isBeside && level < trail.length) || node.children.length > 0
        }
        aria-selected={node === root}
        className={clsx(styles.node, node === active?.node && styles.active)}
        {...tap.on(node)}
        onPointerEnter={({ pointerType, buttons }) => pointerType === "mouse" && !buttons && setPointed(node)}
        onPointerLeave={() => pointed && setPointed(null)}
      >
        <NodeCard
          node={node}
          shape={shape}
          detail={sight?.detail ?? "words"}
          opens={!isBeside && !node.outlook.over}
        />
      </g>
    );
  }

  return (
    <>
      <ViewTools>
        {isFigure && children}
        <span className={styles.zoom}>
          {isFigure && <BackButton moves={record.moves} onGo={onGo} />}
          <ZoomButtons onZoom={camera.zoomBy} onFit={camera.fit} />
        </span>
        <TreeMenu state={state} onSave={saveWhatIsShown}>
          {!isFigure && children}
        </TreeMenu>
        {failure}
      </ViewTools>
      <ViewBody className={styles.body}>
        <div
          ref={setStage}
          className={styles.stage}
          role="tree"
          aria-label={t("title")}
          aria-activedescendant={sight && active ? prefix + active.node.id : undefined}
          tabIndex={0}
          data-nodes={layout.nodes.length}
          {...tap.stage}
          onKeyDown={onKeyDown}
          onClick={sight?.detail === "outline" ? onOutlineClick : undefined}
        >
          <svg role="presentation">
            <g ref={world}>
              {sight?.detail === "outline" ? (
                <>
                  <Outline layout={layout} />
                  <g opacity={0} pointerEvents="none">
                    {active && item(active)}
                  </g>
                </>
              ) : (
                sight && (
                  <Branches layout={layout} box={sight.box} keep={active?.node.id} links={LINKS}>
                    {item}
                  </Branches>
                )
              )}
            </g>
          </svg>
        </div>
        <Caption node={pointed ?? active?.node ?? root} />
      </ViewBody>
    </>
  );
}
