import clsx from "clsx";
import { useEffectEvent, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from "react";
import t from "#messages/search";
import { describeBoard } from "@/lib/text/board.ts";
import { centredOn, revealing, scaleToFit, type Camera } from "@/lib/views/camera.ts";
import { clamp, type Size } from "@/lib/views/geometry.ts";
import { pictureOf } from "@/lib/views/picture.ts";
import { boundOf } from "@/lib/views/search/narration.ts";
import { resultScoring, type Run } from "@/lib/views/search/run.ts";
import { openLine, sceneOf, stateOf, type SearchNode } from "@/lib/views/search/scene.ts";
import { lastStepOf, type Call, type Step } from "@/lib/views/search/steps.ts";
import { idOf } from "@/lib/views/tree/grow.ts";
import { boxAround, layOut, type Placed, type Shape } from "@/lib/views/tree/layout.ts";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { MiniBoard } from "../MiniBoard.tsx";
import { Branches } from "../tree/Branches.tsx";
import { roomyScale, useTreeCamera } from "../tree/useTreeCamera.ts";
import { useSize } from "../useSize.ts";
import styles from "./Search.module.css";

const SHAPE: Shape = { direction: "down", card: { width: 50, height: 50 }, siblingGap: 6, levelGap: 30 };
const ROOMY: Shape = { ...SHAPE, siblingGap: 22, levelGap: 26 };
const SNUG: Shape = { ...ROOMY, siblingGap: SHAPE.siblingGap };
/** On a stage under this width, a small search gives up its wide gaps. */
const NARROW = 400;
/** Its 13 px labels are then 12 px. */
const SMALLEST_SCALE = 0.93;

interface Props {
  readonly root: Run;
  readonly step: Step;
  /** Hide the best score so far, and with `asking` the final one too. */
  readonly predict: boolean;
  readonly asking: boolean;
  readonly onGoTo: (index: number) => void;
}

/** Only an exact score takes a winner's colour. */
function lookOf({ least, most, score }: Run): string | undefined {
  return styles[least === most ? resultScoring(score) : "bound"];
}

function scoreLabel(run: Run): string {
  return t("drawing.score", { score: run.score, bound: boundOf(run) });
}

function Badge({ text, look }: { readonly text: string; readonly look: string | undefined }): ReactElement {
  const width = 12 + 6.5 * text.length;
  return (
    <g className={clsx(styles.badge, look)}>
      <rect x={-width / 2} y={22} width={width} height={17} rx={8.5} />
      <text y={35}>{text}</text>
    </g>
  );
}

/** The search so far, on mini-boards. The camera follows the node that it is at. */
export function SearchTree({ root, step, predict, asking, onGoTo }: Props): ReactElement {
  const { index, frame, callers, kind } = step;
  const wanted = openLine(root, step);
  const [line] = useKeyedState(wanted?.join(), wanted);
  const [stage, setStage] = useState<HTMLDivElement | null>(null);
  const stageSize = useSize(stage);
  const shape = line ? SHAPE : stageSize && stageSize.width < NARROW ? SNUG : ROOMY;
  const layout = useMemo(() => layOut(sceneOf(root, line), shape), [root, line, shape]);
  const here = layout.byId.get(idOf(frame.moves));
  const frames = new Map<string, Call>([...callers, frame].map((each) => [idOf(each.moves), each]));
  const isSecret = (node: SearchNode): boolean => asking && node === here?.node;
  const state = (node: SearchNode): string => (isSecret(node) ? "open" : stateOf(node, index));

  const world = useRef<SVGGElement>(null);
  /** The node's moves too, as far as they fit. */
  function following(camera: Camera, size: Size): Camera {
    const family = layout.nodes.filter((each) => each === here || each.parent === here);
    const withFamily = revealing(camera, boxAround(family, shape, 17), size);
    return here ? revealing(withFamily, boxAround([here], shape, 17), size) : withFamily;
  }
  const { sight, steer } = useTreeCamera(stage, world, layout, stageSize, (_, size) => {
    // A large search is seen from close by: this level, and those next to it.
    const near = layout.nodes.filter(({ level }) => !line || Math.abs(level - callers.length) < 2);
    const box = boxAround(near, shape, 17);
    const scale = clamp(scaleToFit(box, size), SMALLEST_SCALE, roomyScale(size) * (line ? 0.8 : 1));
    return following(centredOn(box, size, scale), size);
  });
  // A small search keeps one layout throughout, and it may still be larger than the stage.
  const follow = useEffectEvent(() => stageSize && steer((camera) => following(camera, stageSize)));
  useLayoutEffect(() => void follow(), [here]);

  const isTaken = (node: SearchNode): boolean => {
    const parent = layout.byId.get(node.id)?.parent?.node;
    return node.taken && parent !== undefined && state(parent) === "done";
  };
  const links = [
    { className: styles.waitingLink, leadsTo: (node: SearchNode) => state(node) === "waiting" },
    { className: styles.skippedLink, leadsTo: (node: SearchNode) => state(node) === "skipped" },
    { className: styles.takenLink, leadsTo: isTaken },
    { className: styles.doneLink, leadsTo: (node: SearchNode) => state(node) === "done" },
    { className: styles.openLink, leadsTo: (node: SearchNode) => frames.has(node.id) },
  ];

  function badge(node: SearchNode): ReactElement | null {
    const { run, id } = node;
    if (isSecret(node)) return <Badge text={t("drawing.secret")} look={styles.question} />;
    if (state(node) === "skipped") return <Badge text={t("drawing.cut")} look={styles.soFar} />;
    if (run && state(node) === "done") return <Badge text={scoreLabel(run)} look={lookOf(run)} />;
    const best = predict ? undefined : run?.tries[(frames.get(id)?.heard ?? 0) - 1]?.best;
    return best === undefined ? null : (
      <Badge text={t("drawing.so-far", { score: best })} look={styles.soFar} />
    );
  }

  function draw(placed: Placed<SearchNode>): ReactElement {
    const { node, parent } = placed;
    const { vertex, square, run, firstStep } = node;
    const rose =
      kind === "rise" && placed === here && layout.byId.get(node.children[frame.heard - 1]?.id ?? "");
    return (
      <g
        className={clsx(styles.node, placed === here && styles.here)}
        data-state={state(node)}
        onClick={() => onGoTo(run && state(node) !== "waiting" ? lastStepOf({ run, firstStep }) : firstStep)}
      >
        <rect className={styles.card} x={-25} y={-25} width={50} height={50} rx={7} />
        <MiniBoard picture={pictureOf(vertex.position, square)} x={-22} y={-23} size={44} />
        {frames.has(node.id) && vertex.edges.length > 0 && (
          <text className={styles.wish} x={parent ? 24 : 31} y={parent ? 38 : 4}>
            {t("drawing.wish", vertex.position)}
          </text>
        )}
        {badge(node)}
        {rose && rose.node.run && (
          <g
            key={index}
            className={styles.rising}
            style={{ transform: `translate(${rose.x - placed.x}px, ${rose.y - placed.y}px)` }}
          >
            <Badge text={scoreLabel(rose.node.run)} look={styles.question} />
          </g>
        )}
      </g>
    );
  }

  return (
    <div ref={setStage} className={styles.stage}>
      <svg role="img" aria-label={`${t("drawing.label")} ${describeBoard(frame.run.vertex.position.cells)}`}>
        <g ref={world}>
          {sight && (
            <Branches layout={layout} box={sight.box} links={links}>
              {draw}
            </Branches>
          )}
        </g>
      </svg>
    </div>
  );
}
