"use client";

import dynamic from "next/dynamic";
import type { ReactElement } from "react";
import t from "#messages/explore";
import { endOf } from "@/lib/game/record.ts";
import { orRetry } from "../offline/orRetry.tsx";
import { NotReady } from "../address/Ready.tsx";
import { usePresenting } from "../address/url.ts";
import { useCoachedGame } from "../game/useCoachedGame.ts";
import { useFocus, useSolver } from "../game/useSolver.ts";
import { Button } from "../ui/Button.tsx";
import { Desk, type Exploration } from "./Desk.tsx";
import { LinkedGame, type ScreenProps } from "./OtherGames.tsx";
import { PresentedExplore } from "./PresentedExplore.tsx";
import { useEditorSlot } from "./useEditorSlot.ts";
import { useExplore } from "./useExplore.ts";

const PositionEditor = dynamic(
  () => orRetry(async () => (await import("./PositionEditor.tsx")).PositionEditor),
  {
    ssr: false,
    loading: () => <p role="status">{t("opening-editor")}</p>,
  },
);
const OPENER = "#open-editor";

/** The screen for exploring any game. */
export function Explore(): ReactElement {
  return <LinkedGame Screen={ExploreGame} />;
}

function ExploreGame({ game, problems }: ScreenProps): ReactElement {
  const controls = useExplore(game);
  const { known, href, record, show, changes } = controls;
  const { go, open } = changes;
  const state = endOf(record, game.rules);
  const solver = useSolver(game);
  useFocus(solver, state);
  const coached = useCoachedGame(game, solver.rate, record, known ? show : [], (move) =>
    go([...record.moves, move]),
  );
  const { isOpen, show: showEditor, hide, pageRef } = useEditorSlot(href, OPENER);
  const presenting = usePresenting();

  if (isOpen) {
    return (
      <>
        <h1 className="visually-hidden">{t("title")}</h1>
        <PositionEditor
          start={state}
          onUse={(next) => {
            hide("[data-square]");
            open(next);
          }}
          onClose={() => hide(OPENER)}
        />
      </>
    );
  }
  const exploration: Exploration = {
    ...coached,
    coach: solver.hasFailed ? { ...coached.coach, footnote: null } : coached.coach,
    game,
    solver,
    controls,
    problems: [...problems, ...controls.problems],
  };
  const opener = game.offers.includes("editor") && (
    <Button id={OPENER.slice(1)} look="quiet" icon="edit" onClick={showEditor}>
      {t("set-up")}
    </Button>
  );
  return (
    <>
      {coached.isWaiting && !solver.hasFailed && <NotReady />}
      {presenting ? (
        <PresentedExplore {...exploration} />
      ) : (
        <Desk {...exploration} ref={pageRef} tool={opener} />
      )}
    </>
  );
}
