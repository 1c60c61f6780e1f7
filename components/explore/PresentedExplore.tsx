"use client";

import clsx from "clsx";
import type { ReactElement } from "react";
import t from "#messages/explore";
import { endOf } from "@/lib/game/record.ts";
import { viewNamed, viewsIn } from "@/lib/games/game.ts";
import { bestOf, type ScoredMove } from "@/lib/solver/score.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { Coach } from "../coach/Coach.tsx";
import { ShowMe } from "../game/ShowMe.tsx";
import { Presenter } from "../present/Presenter.tsx";
import { Switch } from "../ui/Choices.tsx";
import type { Exploration } from "./Desk.tsx";
import { ExploreViews } from "./ExploreViews.tsx";
import { NoRoom } from "./LineTools.tsx";
import { GameNotice, LinkProblems } from "./OtherGames.tsx";
import { OverlaySwitches } from "./OverlaySwitches.tsx";
import type { ClassRole } from "../game/useTurns.ts";
import type { ExploreControls } from "./useExplore.ts";
import styles from "./PresentedExplore.module.css";

interface Props extends Exploration {
  readonly showsView: boolean;
  readonly setShowsView: (showsView: boolean) => void;
}

/** Where the class's game parts from the script, or -1. */
function partingOf({ record, script }: ExploreControls): number {
  return record.moves.findIndex((move, index) => index < script.length && move !== script[index]);
}

/** Page Down steps through a script or a search. A script's move answers the board, unless it is a mistake. */
export function classRoleIn(
  controls: ExploreControls,
  rated: readonly ScoredMove[] | null,
  showsView: boolean,
): ClassRole | undefined {
  const { analysis, view, record } = controls;
  const coming = analysis.line[analysis.cursor];
  if (partingOf(controls) >= 0 || (showsView && view === "search")) return "script";
  if (coming) return rated?.find(({ move }) => move === coming)?.verdict === "mistake" ? "trap" : "script";
  return showsView && view === "map" && record.moves.length === 0 ? "question" : undefined;
}

/** Explore in front of a class. The views mark every result, so they too wait to be asked for. */
export function PresentedExplore({
  game,
  solver,
  controls,
  problems,
  board,
  coach,
  showMe,
  showsView,
  setShowsView,
}: Props): ReactElement {
  const { show, view, analysis, record, script, changes } = controls;
  const { go, step, setShow } = changes;
  const { cursor } = analysis;
  const { length } = analysis.line;

  // A move of the class's own is played out with best play, and then the script takes up where it was left.
  const { moves } = record;
  const parting = partingOf(controls);
  const isDetour = parting >= 0;
  const state = endOf(record, game.rules);
  function playOut(): void {
    if (game.rules.endingOf(state)) return go(script.slice(0, parting));
    const [best] = bestOf(solver.rate(state) ?? []);
    if (best) go([...moves, best.move]);
  }
  const onward = cursor < length ? () => step(1) : undefined;
  const steps = { onPrevious: cursor > 0 ? () => step(-1) : undefined, onNext: isDetour ? playOut : onward };
  // A move would start the search again, so a press past either of its ends must not make one or take one back.
  const showsSearch = showsView && viewNamed(game, view) === "search";
  const count = length > 0 ? t("place", { number: cursor, count: length }) : undefined;

  return (
    <div className={clsx(styles.stage, showsView && styles.withView)}>
      <h1 className="visually-hidden">{t("title")}</h1>
      <PlayableBoard {...board} />
      <div className={styles.side}>
        <LinkProblems problems={problems} />
        <NoRoom {...controls} />
        <GameNotice game={game} solver={solver} />
        <Coach {...coach}>{!showsView && <ShowMe {...showMe} />}</Coach>
        <div className={styles.settings}>
          {!showsView && <OverlaySwitches game={game} show={show} onChange={setShow} />}
          <Switch on={showsView} onChange={setShowsView}>
            {t(viewsIn(game).length > 1 ? "views.all" : "views.only-tree")}
          </Switch>
        </div>
      </div>
      {showsView && (
        <div className={styles.view}>
          <ExploreViews
            game={game}
            rate={solver.rate}
            hasFailed={solver.hasFailed}
            view={view}
            analysis={analysis}
            search={controls.search}
            changes={changes}
          />
        </div>
      )}
      <Presenter
        place={isDetour ? t(game.rules.endingOf(state) ? "detour.over" : "detour.on") : count}
        {...(!showsSearch && steps)}
      />
    </div>
  );
}
