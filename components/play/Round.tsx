import { useDeferredValue, useState, type ReactElement } from "react";
import t from "#messages/play";
import { KEPT } from "@/lib/kept/kinds.ts";
import { hintFor, nextHintStep, type HintStep } from "@/lib/coach/hints.ts";
import type { Square } from "@/lib/game/board.ts";
import type { Remark } from "@/lib/game/facts.ts";
import { endsOf, type Move } from "@/lib/game/rules.ts";
import { friendsHref } from "@/lib/play/linked.ts";
import { roundOf, takenBack } from "@/lib/play/match.ts";
import { roundRemark, seriesFact, warningFor, warningHighlights, type PlaySaid } from "@/lib/play/remarks.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { Coach } from "../coach/Coach.tsx";
import { useAct } from "../stage/stage.ts";
import { useOpponent } from "../game/useOpponent.ts";
import { GameNotice } from "../explore/OtherGames.tsx";
import { Presenter } from "../present/Presenter.tsx";
import { useOwner } from "../progress/store.ts";
import { FirstWin } from "../stickers/FirstWin.tsx";
import { useWork } from "../storage/work.ts";
import { Button } from "../ui/Button.tsx";
import { BoardLayout } from "../ui/Panels.tsx";
import { WhenOver, WhilePlaying } from "./RoundButtons.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { SendMove } from "./SendMove.tsx";
import { type MatchControls } from "./useMatch.ts";
import { playVoice } from "./voice.ts";
import { Settings } from "./Settings.tsx";
import styles from "./Play.module.css";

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

    isInPlan,
    send,
    noteHelp,
  } = controls;
  const { state, computer, waitingFor, ending } = status;
  const hasTactics = game.offers.includes("tactics");
  const [wantsWarnings = false] = useWork(KEPT.warnings, useOwner());
  const warns = wantsWarnings && hasTactics;
  const [hintStep, setHintStep] = useKeyedState<HintStep | 0>(roundKey, 0);
  const [held, setHeld] = useKeyedState<Held | null>(`${roundKey} ${warns}`, null);
  const earlier = useDeferredValue(controls);
  const isAfterMove = roundKey.startsWith(`${earlier.roundKey},`);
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
      board={
        <div className={styles.trophy}>
          <PlayableBoard
            {...board}
            annotations={{ ...board.annotations, ...help }}
            // Someone who has begun is thinking, and needs no pointing.
            asks={known && waitingFor === "person" && match.moves.length < 2}
            onChoose={onChoose}
          />
          {status.rung && <FirstWin opponent={status.rung} isOver={ending !== null} />}
        </div>
      }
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
        {known && !computer && !held && (
          <SendMove
            className="not-presented not-in-class"
            href={friendsHref(game, match.starter, match.moves)}
            disabled={match.moves.length === 0}
          />
        )}
      </Coach>
      <Settings controls={isAfterMove ? earlier : controls} />
      <Presenter
        place={ending ? t("place.next-game") : t("place.move", { number: match.moves.length + 1 })}
      />
    </BoardLayout>
  );
}
