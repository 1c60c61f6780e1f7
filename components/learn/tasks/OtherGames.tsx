"use client";

import { type ReactElement, type ReactNode } from "react";
import coach, { type CoachFact } from "#messages/coach";
import games from "#messages/games";
import t, { type LearnGamesFact } from "#messages/learn-games";
import tasks from "#messages/tasks";
import { standingFact } from "@/lib/coach/remarks.ts";
import { factsOf, type Tone } from "@/lib/game/facts.ts";
import type { Result } from "@/lib/game/position.ts";
import { emptyState } from "@/lib/game/rules.ts";
import { annotateIn, howToPlayFact } from "@/lib/games/game.ts";
import type { SolvedGame } from "@/lib/learn/tasks.ts";
import { speaker, type Message } from "@/lib/text/catalogue.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { focusBoardIn } from "../../board/focus.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { KITS, type GameKit } from "../../game/kit.ts";
import { SolverAlert } from "../../game/SolverAlert.tsx";
import { useDuel, type DuelView } from "../../game/useDuel.ts";
import { Choices } from "../../question/Choices.tsx";
import { useQuestion } from "../../question/useQuestion.ts";
import { useAct } from "../../stage/stage.ts";
import { Button } from "../../ui/Button.tsx";
import { useFinishStep, useWhere } from "../context.ts";
import { TaskLayout } from "../Step.tsx";
import { useStepGame } from "../useStepGame.ts";

const TONES: Readonly<Record<Result, Tone>> = { X: "good", draw: "fair", O: "bad" };
const { say } = speaker(t, coach, games);

/** The learner starts, as X, against the perfect computer. */
function usePerfect(
  game: GameKit,
  options: { readonly isPaused?: boolean; readonly onMove?: (ending: Result | null) => void },
): DuelView & { readonly message: Message; readonly hasBegun: boolean } {
  const { rules, computers } = game;
  const [moves] = useStepGame(rules, emptyState(rules));
  const duel = useDuel(moves, { game, computer: computers.at(-1) ?? computers[0], ...options });
  const { state, ending } = duel;
  const last = moves[0].at(-1);
  const isTheirs = state.turn === "O";
  const text = say(
    last
      ? factsOf<LearnGamesFact | CoachFact>(
          { tag: isTheirs ? "learn-games.you-moved" : "learn-games.it-moved", move: last, side: rules.side },
          standingFact(state, rules),
        )
      : howToPlayFact(game),
  );
  const standing: Message = ending
    ? { tone: TONES[ending], title: t("ending", { ending }), text }
    : { tone: "neutral", title: t(isTheirs ? "thinking" : "your-move"), text };
  return { ...duel, message: duel.message ?? standing, hasBegun: last !== undefined };
}

/** Done once the learner gets the best result that there is against perfect play. */
export function Duel({ game, result }: SolvedGame): ReactElement {
  const finish = useFinishStep();
  const { board, message, ending, solver, restart } = usePerfect(KITS[game], {
    onMove: (end) => end === result && finish(),
  });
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

const GUESSES: readonly Result[] = ["X", "draw", "O"];
const QUESTION: Message = { tone: "neutral", title: t("question"), text: t("prompt") };

/** Predict a game's result, play it, then see the answer. The children explain that answer. */
export function Experiment({
  game,
  openings,
  result,
  children,
}: SolvedGame & { readonly children: ReactNode }): ReactElement {
  const variant = KITS[game];
  const empty = emptyState(variant.rules);
  const finish = useFinishStep();
  const labels = GUESSES.map((each) => t("guess", { result: each }));
  const right = GUESSES.indexOf(result) + 1;
  const asking = useQuestion({ kind: "guess", text: QUESTION.title, labels, right }, { where: useWhere() });
  const { scene, isRevealed, send } = asking;
  const guess = GUESSES.find((_, index) => scene.choices?.[index]?.state === "picked");
  const isPlaying = guess !== undefined && !isRevealed;
  const duel = usePerfect(variant, { isPaused: !isPlaying });
  // The reveal key is for this question's answer, and not for the game's best move.
  useAct({ answer: asking.act?.answer });

  function toggleAnswer(): void {
    send("reveal");
    if (isRevealed) duel.restart();
    else finish(guess === result);
  }

  const answer: Message = {
    tone: guess === result ? "good" : "neutral",
    title: t(guess === result ? "right" : "answer", { result }),
    text: "",
  };
  const opening = annotateIn(variant, () => openings, empty, isRevealed ? ["best", "values"] : []);
  return (
    <TaskLayout
      board={
        isPlaying ? (
          // The button that brings the board on goes as it does, so the board takes the focus.
          <div ref={focusBoardIn}>
            <PlayableBoard {...duel.board} />
          </div>
        ) : (
          <Diagram {...variant.board(empty.cells, opening)} />
        )
      }
    >
      <Coach
        message={isRevealed ? answer : guess ? duel.message : QUESTION}
        detail={isRevealed && <div>{children}</div>}
      >
        {!guess && !isRevealed && <Choices asking={asking} />}
        {guess && (
          <Button
            look={isPlaying && duel.ending ? "primary" : "plain"}
            disabled={!duel.hasBegun}
            onClick={toggleAnswer}
          >
            {t(isRevealed ? "play-again" : "see-answer")}
          </Button>
        )}
        {isPlaying && (
          <Button look="quiet" icon="restart" disabled={!duel.hasBegun} onClick={duel.restart}>
            {tasks("start-again")}
          </Button>
        )}
      </Coach>
      <SolverAlert {...duel.solver} />
    </TaskLayout>
  );
}
