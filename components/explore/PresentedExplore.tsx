"use client";

import clsx from "clsx";
import { useState, type ReactElement } from "react";
import t from "#messages/explore";
import { endOf } from "@/lib/game/record.ts";
import { viewsIn } from "@/lib/games/game.ts";
import { bestOf } from "@/lib/solver/score.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { useParams } from "../address/url.ts";
import { Coach } from "../coach/Coach.tsx";
import { ShowMe } from "../game/ShowMe.tsx";
import { Presenter } from "../stage/Presenter.tsx";
import { Switch } from "../ui/Choices.tsx";
import type { Exploration } from "./Desk.tsx";
import { ExploreViews } from "./ExploreViews.tsx";
import { NoRoom } from "./LineTools.tsx";
import { GameNotice, LinkProblems } from "./OtherGames.tsx";
import { OverlaySwitches } from "./OverlaySwitches.tsx";
import styles from "./PresentedExplore.module.css";

/** Explore in front of a class. The views mark every result, so they too wait to be asked for. */
export function PresentedExplore({
  game,
  solver,
  controls,
  problems,
  board,
  coach,
  showMe,
}: Exploration): ReactElement {
  const { show, view, analysis, record, script, changes } = controls;
  const { go, step, setShow } = changes;
  const { cursor } = analysis;
  const { length } = analysis.line;
  const [showsView, setShowsView] = useState(useParams()?.has("view") ?? false);

  // A move of the class's own is played out with best play, and then the script takes up where it was left.
  const { moves } = record;
  const parting = moves.findIndex((move, index) => index < script.length && move !== script[index]);
  const isDetour = parting >= 0;
  const state = endOf(record, game.rules);
  function playOut(): void {
    if (game.rules.endingOf(state)) return go(script.slice(0, parting));
    const [best] = bestOf(solver.rate(state) ?? []);
    if (best) go([...moves, best.move]);
  }
  const onward = cursor < length ? () => step(1) : undefined;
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
        isScripted={showsView || script.length > 0}
        place={isDetour ? t(game.rules.endingOf(state) ? "detour.over" : "detour.on") : count}
        onPrevious={cursor > 0 ? () => step(-1) : undefined}
        onNext={isDetour ? playOut : onward}
      />
    </div>
  );
}
