import { useState, type ReactElement } from "react";
import t from "#messages/play";
import { KEPT } from "@/lib/kept/kinds.ts";
import { hintFor, nextHintStep, type HintStep } from "@/lib/coach/hints.ts";
import type { Square } from "@/lib/game/board.ts";
import type { Remark } from "@/lib/game/facts.ts";
import { endsOf, type Move } from "@/lib/game/rules.ts";
import { gameParams } from "@/lib/input/link.ts";
import { queryOf } from "@/lib/input/query.ts";
import { seatParams } from "@/lib/play/link.ts";
import { roundOf, takenBack } from "@/lib/play/match.ts";
import { roundRemark, seriesFact, warningFor, warningHighlights, type PlaySaid } from "@/lib/play/remarks.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { Share } from "../share/Share.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Coach } from "../coach/Coach.tsx";
import { useAct } from "../stage/stage.ts";
import { useOpponent } from "../game/useOpponent.ts";
import { GameChooser, GameNotice } from "../explore/OtherGames.tsx";
import { PresentButton, Presenter } from "../present/Presenter.tsx";
import { useOwner } from "../progress/store.ts";
import { useWork } from "../storage/work.ts";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Choices.tsx";
import { BoardLayout } from "../ui/Panels.tsx";
import { Opponents } from "./Opponents.tsx";
import styles from "./Play.module.css";
import { WhenOver, WhilePlaying } from "./RoundButtons.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { SeriesSettings } from "./SeriesSettings.tsx";
import { type MatchControls } from "./useMatch.ts";
import { playVoice } from "./voice.ts";

/** A mistake that is waiting to be confirmed. */
interface Held {
  readonly move: Move;
  readonly warning: Remark<PlaySaid>;
}

/** The round being played, with whatever help has been asked for, the score and the settings. */
export function Round({
  controls,
  onReview,
}: {
  readonly controls: MatchControls;
  readonly onReview: () => void;
}): ReactElement {
  const {
    game,
    known,
    match,
    status,
    subjects,
    roundKey,
    isSaveDamaged,
    isClassGame,
    isInPlan,
    send,
    noteHelp,
  } = controls;
  const { state, computer, waitingFor, ending } = status;
  const hasTactics = game.offers.includes("tactics");
  const [wantsWarnings = false, setWantsWarnings] = useWork(KEPT.warnings, useOwner());
  const warns = wantsWarnings && hasTactics;
  const [hintStep, setHintStep] = useKeyedState<HintStep | 0>(roundKey, 0);
  const [held, setHeld] = useKeyedState<Held | null>(roundKey, null);
  const hint = hasTactics && hintStep ? hintFor(state, hintStep) : null;

  const { board, message, solver } = useOpponent({
    game,
    record: roundOf(game, match),
    moment: waitingFor === "person" ? [roundKey, hintStep, warns].join() : roundKey,
    computer,
    waitingFor: known ? waitingFor : null,
    showsBest: !hasTactics && hintStep > 0,
    onMove(move, by) {
      const warning = by === "person" && warns ? warningFor(state, endsOf(move).to) : null;
      if (!warning) return send({ type: "move", by, move });
      setHeld({ move, warning });
      noteHelp();
    },
  });

  // Page Up mends one slip of the clicker and no more. In a plan it is for going back, and leaves the game whole.
  const [undoneTo, setUndoneTo] = useState<number | null>(null);
  const undone = !isInPlan && match.moves.length !== undoneTo ? takenBack(game, match) : null;
  function undo(): void {
    setUndoneTo(undone?.length ?? null);
    send({ type: "take-back" });
  }
  useAct({
    onNewGame: ending ? () => send({ type: "new-game" }) : undefined,
    onPrevious: undone ? undo : undefined,
  });

  function onChoose(square: Square): void {
    setHeld(null);
    board.onChoose(square);
  }

  function askForHint(): void {
    setHintStep(nextHintStep(hintStep));
    noteHelp();
  }

  function setWarns(on: boolean): void {
    setHeld(null);
    setWantsWarnings(() => on);
  }

  // Each set of buttons is an element of its own, so that focus is not left on one that has changed its job.
  const buttons = held ? (
    <>
      <Button look="primary" onClick={() => setHeld(null)}>
        {t("warning.think")}
      </Button>
      <Button onClick={() => send({ type: "move", by: "person", move: held.move })}>
        {t("warning.anyway")}
      </Button>
    </>
  ) : ending ? (
    <WhenOver {...controls} onReview={onReview} />
  ) : (
    <WhilePlaying {...controls} onHint={askForHint} />
  );
  const help = held ? { highlights: warningHighlights(state, endsOf(held.move).to) } : hint?.annotations;
  const remark = held?.warning ?? hint?.remark ?? roundRemark(game, match, status, subjects);

  return (
    <BoardLayout
      board={<PlayableBoard {...board} annotations={{ ...board.annotations, ...help }} onChoose={onChoose} />}
    >
      <GameNotice game={game} solver={solver} />
      <Scoreboard {...controls} />
      <Coach
        message={known ? (message ?? playVoice.tell(remark)) : null}
        footnote={
          isSaveDamaged ? t("damaged-save") : playVoice.say(seriesFact(match, status, subjects) ?? [])
        }
      >
        {known && buttons}
      </Coach>
      <div className="not-presented">
        {isClassGame && (
          <p className={styles.classGame}>
            {t("class-game")}{" "}
            <Button look="quiet" icon="person" onClick={controls.leaveClassGame}>
              {t("button.own-game")}
            </Button>
          </p>
        )}
        <Opponents {...controls} />
        <GameChooser screen="play" current={game} />
      </div>
      <div className="not-presented">
        {hasTactics && (
          <Switch on={warns} onChange={setWarns}>
            {t("warning.switch")}
          </Switch>
        )}
        <SeriesSettings {...controls} />
        <PresentButton />
        <Share href={`/play/${queryOf({ ...gameParams(game), ...seatParams(match) })}`} />
      </div>
      <Presenter
        place={ending ? t("place.next-game") : t("place.move", { number: match.moves.length + 1 })}
      />
    </BoardLayout>
  );
}
