import { legalMoves, positionKey } from "@/lib/game/position.ts";
import type { ReactElement } from "react";
import coach from "#messages/coach";
import t from "#messages/menace";
import tasks from "#messages/tasks";
import { boxFor, needsBox } from "@/lib/labs/menace/boxes.ts";
import {
  beadsIn,
  learn,
  NEW_GAME,
  outcomeOf,
  withMenaceMove,
  withReply,
  type Bout,
  type Draw,
  type Machine,
} from "@/lib/labs/menace/machine.ts";
import { boutRemark } from "@/lib/labs/menace/remarks.ts";
import { MOST_GAMES } from "@/lib/labs/menace/saved.ts";
import { speaker, type Message } from "@/lib/text/catalogue.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { showAnswer } from "../../ui/showAnswer.ts";
import { Coach } from "../../coach/Coach.tsx";
import { useFinishStep } from "../../learn/context.ts";
import { RestartButton, TaskLayout } from "../../learn/Step.tsx";
import { Matchbox } from "./Matchbox.tsx";
import { changeLab, useLab } from "./store.ts";
import { KITS } from "../../game/kit.ts";
import { useOpponent } from "../../game/useOpponent.ts";
import { useAct } from "../../stage/stage.ts";
import { endsOf } from "@/lib/game/rules.ts";
import styles from "./Menace.module.css";

const { tell } = speaker(t, tasks, coach);
const WAITING: Message = { tone: "neutral", title: tasks("you-are", { me: "O" }), text: t("game.welcome") };
const INTERRUPTED: Message = { ...WAITING, text: t("game.interrupted") };

/** The box about to be shaken, or else the one that gave the last move. */
function boxInUse(machine: Machine, { position, draws }: Bout): Draw | undefined {
  if (!needsBox(position)) return draws.at(-1);
  const box = boxFor(position);
  return { box, beads: beadsIn(machine, box), square: null };
}

function BoxesUsed({
  machine,
  draws,
}: {
  readonly machine: Machine;
  readonly draws: readonly Draw[];
}): ReactElement {
  return (
    <ol className={styles.used} aria-label={t("game.used")}>
      {draws.map(({ box, beads, square }) => {
        const now = beadsIn(machine, box);
        const kind = square && box.squares.indexOf(square);
        return (
          <li key={box.index}>
            <Matchbox box={box} beads={now} drawn={square} />
            {t("box.name", { number: box.index + 1 })}{" "}
            <strong>
              {kind === null
                ? t("box.ran-out")
                : t("box.change", { before: beads[kind] ?? 0, after: now[kind] ?? 0 })}
            </strong>
          </li>
        );
      })}
    </ol>
  );
}

export function MenaceGame(): ReactElement {
  const finish = useFinishStep();
  const { owner, machine, rewards, game: started, wasInterrupted, isTraining } = useLab();
  const game = started ?? NEW_GAME;
  const { position } = game;
  const isEnded = outcomeOf(game) !== null;
  const isPlaying = started !== null && !isEnded;

  function goOn(next: Bout): void {
    const ends = outcomeOf(next) !== null;
    changeLab(owner, (lab) => ({
      game: next,
      wasInterrupted: false,
      machine: ends ? learn(lab.machine, next, lab.rewards) : lab.machine,
    }));
    if (ends) finish();
  }
  const { board, message } = useOpponent({
    game: KITS.standard,
    record: { start: position, moves: [] },
    moment: positionKey(position),
    // Its beads, and not the opponent's own dice, choose among these.
    computer: { choices: legalMoves },
    waitingFor: !isPlaying ? null : position.turn === "X" ? "computer" : "person",
    onMove: (move, by) =>
      goOn(by === "person" ? withReply(game, endsOf(move).to) : withMenaceMove(machine, game)),
  });
  const isFull = machine.outcomes.length >= MOST_GAMES;
  const canStart = !isPlaying && !isTraining && !isFull;
  function start(): void {
    if (canStart) goOn(NEW_GAME);
  }
  useAct({ onNewGame: canStart ? start : undefined });
  const inUse = boxInUse(machine, game);

  return (
    <TaskLayout board={<PlayableBoard {...board} numbered onChoose={started ? board.onChoose : start} />}>
      <Coach
        message={
          message ?? (started ? tell(boutRemark(game, rewards)) : wasInterrupted ? INTERRUPTED : WAITING)
        }
        footnote={isFull ? t("training.full", { games: MOST_GAMES }) : null}
      >
        <RestartButton
          look="primary"
          icon="play"
          disabled={!canStart}
          onRestart={(event) => {
            start();
            showAnswer(event);
          }}
        >
          {t(started ? "game.again" : "game.start")}
        </RestartButton>
      </Coach>
      <div className={styles.table} data-answer data-ended={isEnded || undefined}>
        {isEnded ? (
          <BoxesUsed machine={machine} draws={game.draws} />
        ) : (
          inUse && <Matchbox box={inUse.box} beads={inUse.beads} drawn={inUse.square} open />
        )}
      </div>
    </TaskLayout>
  );
}
