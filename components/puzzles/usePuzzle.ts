import { useState } from "react";
import coach from "#messages/coach";
import t from "#messages/practice";
import type { PuzzlesFact } from "#messages/puzzles";
import { markingOf, shownPosition } from "@/lib/coach/attempt.ts";
import { nextHintStep, type CoachHint, type HintStep } from "@/lib/coach/hints.ts";
import type { Annotations } from "@/lib/game/annotations.ts";
import type { Square } from "@/lib/game/board.ts";
import { firstIdeaOf } from "@/lib/game/facts.ts";
import { positionKey, type Position } from "@/lib/game/position.ts";
import type { StepEvent } from "@/lib/progress/practice/round.ts";
import { puzzleHint } from "@/lib/puzzles/hints.ts";
import { questionKey, type Puzzle } from "@/lib/puzzles/puzzle.ts";
import {
  choiceFact,
  CHOICES,
  rightChoice,
  whyRight,
  whyWrong,
  type Choice,
  type PuzzleSaid,
} from "@/lib/puzzles/quiz.ts";
import { isQuiz, type QuizTheme } from "@/lib/puzzles/themes.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { useReveal } from "../stage/stage.ts";
import { useAttempt } from "../question/useAttempt.ts";
import { cue } from "../progress/cues.tsx";

type Report = (event: StepEvent | null, at: Position, choice?: number) => void;

/** A puzzle of either kind, as it stands. */
interface Standing {
  readonly state: "open" | "solved" | "missed";
  readonly position: Position;
  readonly annotations: Annotations;
  /** Null while the question stands. */
  readonly message: Message | null;
  readonly footnote: string | null;
  readonly isAsking: boolean;
  /** The first move of a solved puzzle. */
  readonly solution: Square | null;
  readonly onChoose: (square: Square) => void;
  /** Takes back a move that was not accepted. */
  readonly retry: (() => void) | null;
}

export interface PuzzleControls extends Standing {
  /** A quiz's answers so far. */
  readonly chosen: readonly Choice[];
  readonly choose: (choice: Choice) => void;
  readonly hasNextHint: boolean;
  readonly hint: () => void;
}

function useMovePuzzle(key: string, start: Position, report: Report): Standing {
  const { attempt, board, message, footnote, retry, restart } = useAttempt(start, (answer, next) => {
    const marking = markingOf(answer);
    cue(next.phase === "solved" ? "right" : marking === "wrong" ? "not-yet" : "mark");
    const events = {
      wrong: "missed",
      slower: null,
      right: next.phase === "solved" ? "solved" : "right",
    } as const;
    report(events[marking], answer.before, answer.square);
  });
  // The next go may be at the very same position, as when a set starts again for someone else.
  const [playedKey, setPlayedKey] = useState(key);
  if (playedKey !== key) {
    setPlayedKey(key);
    restart();
  }
  const { phase, answer } = attempt;
  const position = shownPosition(attempt);
  const isMissed = phase === "refuted" && answer !== null && markingOf(answer) === "wrong";
  return {
    state: phase === "solved" ? "solved" : isMissed ? "missed" : "open",
    position,
    annotations: board.annotations ?? {},
    message,
    footnote,
    isAsking: phase === "asking",
    solution: (phase === "solved" && attempt.moves[0]) || null,
    onChoose: board.onChoose,
    retry: phase === "refuted" ? retry : null,
  };
}

const NOT_ON_THE_BOARD: Message = {
  tone: "neutral",
  title: t("no-move.title"),
  text: t("no-move.text"),
};

function inBrief(facts: readonly PuzzleSaid[]): Pick<Message, "text" | "more"> {
  const { text, more } = firstIdeaOf(facts);
  return { text: puzzleVoice.say(text), more: more && puzzleVoice.say(more) };
}

function quizStanding(
  theme: QuizTheme,
  position: Position,
  choice: Choice | undefined,
  revealed: boolean,
): Omit<Standing, "onChoose"> {
  const shared = { position, footnote: null, retry: null, solution: null };
  const right = rightChoice(theme, position);
  if (revealed || choice === right) {
    const { text, annotations } = whyRight(theme, position);
    const title = revealed ? puzzleVoice.say(choiceFact(theme, right)) : coach("title.solved");
    return {
      ...shared,
      state: "solved",
      annotations,
      message: { tone: "good", title, ...inBrief(text) },
      isAsking: false,
    };
  }
  if (!choice) return { ...shared, state: "open", annotations: {}, message: null, isAsking: true };
  const { text, annotations } = whyWrong(theme, position, choice);
  const message: Message = { tone: "bad", title: coach("title.wrong"), ...inBrief(text) };
  return { ...shared, state: "missed", annotations, message, isAsking: true };
}

interface Hints {
  readonly hint: CoachHint<PuzzlesFact> | null;
  /** Whether the coach has said nothing else since. */
  readonly isLatest: boolean;
  readonly hasNext: boolean;
  readonly ask: () => void;
}

/** Hints belong to a position, so they outlast a wrong move but not a right one. */
function useHints(key: string, puzzle: Puzzle, lastSaid: string | undefined): Hints {
  const [steps, setSteps] = useKeyedState<Readonly<Record<string, HintStep>>>(key, {});
  const [isLatest, setLatest] = useKeyedState(`${key}/${lastSaid}`, false);
  const where = positionKey(puzzle.position);
  const step = steps[where];
  return {
    hint: step ? puzzleHint(puzzle, step) : null,
    isLatest,
    hasNext: step === 1 || step === 2,
    ask() {
      setSteps({ ...steps, [where]: nextHintStep(step ?? 0) });
      setLatest(true);
    },
  };
}

/** Plays one puzzle, with its hints. It starts again when `key` changes. `report` is called at the tap. */
export function usePuzzle(key: string, { theme, position: start }: Puzzle, report: Report): PuzzleControls {
  const move = useMovePuzzle(key, start, report);
  const [chosen, setChosen] = useKeyedState<readonly Choice[]>(key, []);
  const [tappedBoard, setTappedBoard] = useKeyedState(`${key}/${chosen.length}`, false);
  const revealed = useReveal(isQuiz(theme) ? questionKey({ theme, position: start }) : null);
  const standing: Standing = isQuiz(theme)
    ? { ...quizStanding(theme, start, chosen.at(-1), revealed), onChoose: () => setTappedBoard(true) }
    : move;
  const { isAsking, position } = standing;
  const said = tappedBoard && isAsking ? NOT_ON_THE_BOARD : standing.message;

  const { hint, isLatest, hasNext, ask } = useHints(key, { theme, position }, said?.text);
  const shown = isAsking ? hint : null;

  return {
    ...standing,
    annotations: { ...standing.annotations, ...shown?.annotations },
    message: shown && isLatest ? puzzleVoice.tell(shown.remark) : said,
    chosen,
    choose(choice) {
      if (!isQuiz(theme)) return;
      setChosen([...chosen, choice]);
      const isRight = choice === rightChoice(theme, start);
      cue(isRight ? "right" : "not-yet");
      report(isRight ? "solved" : "missed", start, CHOICES.indexOf(choice) + 1);
    },
    hasNextHint: isAsking && hasNext,
    hint() {
      ask();
      report("hinted", position);
    },
  };
}
