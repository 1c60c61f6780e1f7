"use client";

import {
  Activity,
  memo,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ReactElement,
  type RefObject,
} from "react";
import t from "#messages/explore";
import viewWords from "#messages/views";
import { analysisOf, linesOf, recordOnBoard } from "@/lib/explore/analysis.ts";
import { inSquares, playedMoves, squaresPlayed } from "@/lib/game/record.ts";
import { viewNamed, viewsIn, type Game, type ViewName } from "@/lib/games/game.ts";
import type { Knowledge } from "../game/solverClient.ts";
import { Segmented } from "../ui/Choices.tsx";
import { Alert } from "../ui/Panels.tsx";
import { ViewBody, ViewFrame } from "../views/ViewFrame.tsx";
import styles from "../views/Views.module.css";
import type { ExploreControls } from "./useExplore.ts";
import { Loading, MapPanel, SearchPanel, TreePanel } from "../views/panels.tsx";

interface Props extends Knowledge, Pick<ExploreControls, "view" | "analysis" | "search" | "changes"> {
  readonly game: Game;
}

function Panel({
  view,
  game,
  rate,
  hasFailed,
  analysis,
  search,
  changes,
}: Props & { readonly view: ViewName }): ReactElement {
  const record = recordOnBoard(analysis);
  const { line, branches } = analysis;
  const inStandard = { record: inSquares(record), line: squaresPlayed(line), onGo: changes.go };
  // Once opened, the search is only hidden, so that it keeps its speed.
  const [hasSearched, setSearched] = useState(false);
  if (view === "search" && !hasSearched) setSearched(true);
  const passed = [record.start, ...playedMoves(record, game.rules).map(({ before }) => before)];
  return (
    <>
      {view === "tree" &&
        (passed.every((state) => rate(state)) ? (
          <TreePanel
            game={game}
            rate={rate}
            record={record}
            line={line}
            lines={linesOf(branches)}
            onGo={changes.go}
          />
        ) : (
          <ViewBody className={styles.loading}>
            {hasFailed ? t("views.needs-solver") : viewWords("drawing")}
          </ViewBody>
        ))}
      {view === "map" && <MapPanel {...inStandard} />}
      {hasSearched && (
        <Activity mode={view === "search" ? "visible" : "hidden"}>
          <SearchPanel
            {...inStandard}
            place={search}
            onPlace={changes.setSearch}
            onSetUp={(start) => changes.open(analysisOf(start, [], []))}
          />
        </Activity>
      )}
    </>
  );
}

interface ChooserProps extends Pick<Props, "game" | "changes"> {
  readonly asked: ViewName | null;
  readonly room: RefObject<HTMLElement | null>;
}

function Chooser({ game, asked, changes, room }: ChooserProps): ReactElement {
  const views = viewsIn(game);
  if (views.length === 1) return <strong>{t("views.only-tree")}</strong>;

  // On a phone the choice may be all that is in sight, so a tap on the view already chosen goes to it too.
  return (
    <div onClick={() => room.current?.scrollIntoView({ block: "nearest" })}>
      <Segmented
        label={t("views.label")}
        hideLabel
        options={views.map((value) => ({ value, label: t(`views.${value}`) }))}
        value={asked}
        onChange={changes.setView}
      />
    </div>
  );
}

/** The view that the link names. */
export const ExploreViews = memo(function ExploreViews(props: Props): ReactElement {
  const { game, view: text, changes } = props;
  const views = viewsIn(game);
  const asked = viewNamed(game, text);
  const hasChoice = views.length > 1;
  const room = useRef<HTMLDivElement>(null);

  // A link that names the map or the search is about it, unless the page has something to say about the link.
  const showLinkedView = useEffectEvent(() => {
    const isOutOfSight = scrollY === 0 && (room.current?.getBoundingClientRect().top ?? 0) > innerHeight;
    if (asked && asked !== "tree" && isOutOfSight && !document.querySelector("main [role=alert]:not(:empty)"))
      room.current?.scrollIntoView();
  });
  const hasReadLink = text !== null;
  useEffect(() => showLinkedView(), [hasReadLink]);

  const chooser = <Chooser game={game} asked={asked ?? null} changes={changes} room={room} />;
  return (
    <div ref={room} className={styles.views}>
      {text !== null && !asked && (
        <Alert title={t(hasChoice ? "views.unknown" : "views.not-offered", { text })}>
          {hasChoice && t("views.choose", { known: views })}
        </Alert>
      )}
      <ViewFrame name="views" label={t("views.frame")} chooser={chooser}>
        {hasReadLink ? <Panel {...props} view={asked ?? "tree"} /> : <Loading />}
      </ViewFrame>
    </div>
  );
});
