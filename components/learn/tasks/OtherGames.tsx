import { useState, type ReactElement, type ReactNode } from "react";
import coach, { type CoachFact } from "#messages/coach";
import games from "#messages/games";
import t, { type LearnGamesFact } from "#messages/learn-games";
import tasks from "#messages/tasks";
import { standingFact } from "@/lib/coach/remarks.ts";
import { factsOf, type Tone } from "@/lib/game/facts.ts";
import type { Result } from "@/lib/game/position.ts";
import { endOf } from "@/lib/game/record.ts";
import { emptyState, type Move } from "@/lib/game/rules.ts";
import { annotateIn, howToPlayFact } from "@/lib/games/game.ts";
import type { SolvedGame } from "@/lib/learn/tasks.ts";
import { speaker, type Message } from "@/lib/text/catalogue.ts";
import { boardOf } from "../../board/boardOf.tsx";
import { Diagram } from "../../board/Diagram.tsx";
import { focusBoardIn } from "../../board/focus.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import type { GameKit } from "../../game/kit.ts";
import { OTHER_KITS } from "../../game/otherKits.ts";
import { SolverAlert } from "../../game/SolverAlert.tsx";
import { useReveal } from "../../stage/stage.ts";
import { useOpponent, type ContestView } from "../../game/useOpponent.ts";
import type { Solving } from "../../game/useSolver.ts";
import { Button } from "../../ui/Button.tsx";
import { useFinishStep } from "../context.ts";
import { TaskLayout } from "../Step.tsx";
import { useReport } from "../useReport.ts";

const TONES: Readonly<Record<Result, Tone>> = { X: "good", draw: "fair", O: "bad" };
const { say } = speaker(t, coach, games);

interface DuelView {
  readonly board: ContestView["board"];
  readonly message: Message;
  readonly ending: Result | null;
  readonly hasBegun: boolean;
  readonly solver: Solving;
  readonly restart: () => void;
}

/** The learner starts, as X, against the perfect computer. */
function useDuel(game: GameKit, showsBest: boolean, onEnd?: (ending: Result) => void): DuelView {
  const { rules } = game;
  const [moves, setMoves] = useState<readonly Move[]>([]);
  const record = { start: emptyState(rules), moves };
  const state = endOf(record, rules);
  const ending = rules.endingOf(state);
  const last = moves.at(-1);

  function play(move: Move): void {
    setMoves([...moves, move]);
    const result = rules.endingOf(rules.play(state, move));
    if (result) onEnd?.(result);
  }

  const isTheirs = !ending && state.turn === "O";
  const { board, message, solver } = useOpponent({
    game,
    record,
    moment: [...moves, showsBest].join(),
    computer: game.computers.at(-1) ?? null,
    waitingFor: ending ? null : isTheirs ? "computer" : "person",
    showsBest,
    onMove: play,
  });

  const text = say(
    last
      ? factsOf<LearnGamesFact | CoachFact>(
          {
            tag: state.turn === "O" ? "learn-games.you-moved" : "learn-games.it-moved",
            move: last,
            side: rules.side,
          },
          standingFact(state, rules),
        )
      : howToPlayFact(game),
  );
  const standing: Message = ending
    ? { tone: TONES[ending], title: t("ending", { ending }), text }
    : { tone: "neutral", title: t(isTheirs ? "thinking" : "your-move"), text };

  return {
    board,
    message: message ?? standing,
    ending,
    hasBegun: last !== undefined,
    solver,
    restart: () => setMoves([]),
  };
}

/** Done once the learner gets the best result that there is against perfect play. */
export function Duel({ game, result }: SolvedGame): ReactElement {
  const finish = useFinishStep();
  const { board, message, ending, solver, restart } = useDuel(
    OTHER_KITS[game],
    useReveal(`duel ${game}`),
    (end) => end === result && finish(),
  );
  const isMissed = ending !== null && ending !== result;
  return (
    <TaskLayout board={<PlayableBoard {...board} />}>
      <Coach
        message={ending === result ? { ...message, tone: "good" } : message}
        footnote={ending === result ? t("unbeatable") : null}
      >
        <Button look={isMissed ? "primary" : "quiet"} icon="restart" onClick={restart}>
          {tasks(isMissed ? "try-again" : "start-again")}
        </Button>
      </Coach>
      <SolverAlert {...solver} />
    </TaskLayout>
  );
}

const QUESTION: Message = { tone: "neutral", title: t("question"), text: t("prompt") };

/** Predict a game's result, play it, then see the answer. The children explain that answer. */
export function Experiment({
  game,
  openings,
  result,
  children,
}: SolvedGame & { readonly children: ReactNode }): ReactElement {
  const variant = OTHER_KITS[game];
  const { rules } = variant;
  const finish = useFinishStep();
  const report = useReport();
  const [guess, setGuess] = useState<Result | null>(null);
  const [isAnswered, setAnswered] = useState(false);
  const showsAnswer = useReveal(`experiment ${game}`) || isAnswered;
  const duel = useDuel(variant, false);

  function toggleAnswer(): void {
    setAnswered(!isAnswered);
    if (isAnswered) duel.restart();
    else finish(guess === result);
  }

  const answer: Message = {
    tone: guess === result ? "good" : "neutral",
    title: t(guess === result ? "right" : "answer", { result }),
    text: "",
  };
  const isPlaying = guess !== null && !showsAnswer;
  const opening = annotateIn(
    variant,
    () => openings,
    emptyState(rules),
    showsAnswer ? ["best", "values"] : [],
  );

  return (
    <TaskLayout
      board={
        isPlaying ? (
          // The button that brings the board on goes as it does, so the board takes the focus.
          <div ref={focusBoardIn}>
            <PlayableBoard {...duel.board} />
          </div>
        ) : (
          <Diagram {...boardOf(rules, emptyState(rules).cells, opening)} />
        )
      }
    >
      <Coach
        message={showsAnswer ? answer : guess ? duel.message : QUESTION}
        detail={showsAnswer && <div>{children}</div>}
      >
        {guess ? (
          <>
            <Button
              look={isPlaying && duel.ending ? "primary" : "plain"}
              disabled={!duel.hasBegun}
              onClick={toggleAnswer}
            >
              {t(isAnswered ? "play-again" : "see-answer")}
            </Button>
            {isPlaying && (
              <Button look="quiet" icon="restart" disabled={!duel.hasBegun} onClick={duel.restart}>
                {tasks("start-again")}
              </Button>
            )}
          </>
        ) : (
          !showsAnswer &&
          (["X", "draw", "O"] as const).map((each, index) => (
            <Button
              key={each}
              onClick={() => {
                setGuess(each);
                report({ given: [index + 1], isRight: each === result });
              }}
            >
              {t("guess", { result: each })}
            </Button>
          ))
        )}
      </Coach>
      <SolverAlert {...duel.solver} />
    </TaskLayout>
  );
}
