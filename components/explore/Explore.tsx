"use client";

import dynamic from "next/dynamic";
import type { ReactElement } from "react";
import t from "#messages/explore";
import { endOf } from "@/lib/game/record.ts";
import { orRetry } from "../offline/orRetry.tsx";
import { NotReady } from "../address/Ready.tsx";
import { useCoachedGame } from "../game/useCoachedGame.ts";
import { useFocus, useSolver } from "../game/useSolver.ts";
import { Desk, EDITOR_OPENER, type Exploration } from "./Desk.tsx";
import { LinkedGame, type ScreenProps } from "./OtherGames.tsx";
import { classRoleIn, PresentedExplore } from "./PresentedExplore.tsx";
import { useEditorSlot } from "./useEditorSlot.ts";
import { useExplore } from "./useExplore.ts";
import { useWho } from "../stage/who.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { currentEntry, currentParams } from "../address/url.ts";

const PositionEditor = dynamic(
  () => orRetry(async () => (await import("./PositionEditor.tsx")).PositionEditor),
  {
    ssr: false,
    loading: () => <p role="status">{t("opening-editor")}</p>,
  },
);
const OPENER = `#${EDITOR_OPENER}`;

/** The screen for exploring any game. */
export function Explore(): ReactElement {
  return <LinkedGame Screen={ExploreGame} />;
}

function ExploreGame({ game, problems }: ScreenProps): ReactElement {
  const controls = useExplore(game);
  const { known, record, show, changes } = controls;
  const { go, open } = changes;
  const state = endOf(record, game.rules);
  const solver = useSolver(game);
  useFocus(solver, state);
  const hasClass = useWho() === "class";
  const [showsView, setShowsView] = useKeyedState(
    hasClass,
    hasClass && (currentParams().has("view") || currentEntry().cover !== null),
  );
  const coached = useCoachedGame(game, solver.rate, {
    record,
    show: known ? show : [],
    onMove: (move) => go([...record.moves, move]),
    role: hasClass ? classRoleIn(controls, solver.rate(state), showsView) : undefined,
  });
  const { isOpen, show: showEditor, hide, pageRef } = useEditorSlot(OPENER);

  if (isOpen && known) {
    return (
      <>
        <h1 className="visually-hidden">{t("title")}</h1>
        <PositionEditor
          start={controls.analysis}
          onUse={(next) => hide("[data-square]", () => open(next))}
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
  return (
    <>
      {coached.isWaiting && !solver.hasFailed && <NotReady />}
      {hasClass ? (
        <PresentedExplore {...exploration} showsView={showsView} setShowsView={setShowsView} />
      ) : (
        <Desk {...exploration} ref={pageRef} onSetUp={showEditor} />
      )}
    </>
  );
}
