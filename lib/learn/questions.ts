// The tags that ask a question. Each turns its attributes into plain data, or throws if they say something false.
import { finishedLines } from "../coach/overlays.ts";
import { WHY_KINDS, whyTask } from "../coach/why.ts";
import { other } from "../game/board.ts";
import { parseMoves } from "../game/notation.ts";
import { orThrow } from "../game/parsed.ts";
import { fitsTheme, MOVE_THEMES, moveThemeOf } from "../puzzles/themes.ts";
import { HUNT_GOALS, huntOf } from "../question/hunts.ts";
import type { Question } from "../question/kinds.ts";
import { rateMoves } from "../solver/solver.ts";
import {
  ContentError,
  markOf,
  oneOf,
  POSITION_ATTRIBUTES,
  positionOf,
  required,
  squareOf,
  type Attributes,
} from "./attributes.ts";
import { boardsLike, endingsLike } from "./drill.ts";
import { CARD_LABELS } from "./fifteen.ts";
import { checkClaim, MEASURE_ATTRIBUTES, predictionsOf } from "./figures.ts";
import type { ChoiceLabel } from "./measures.ts";
import { drawingOf, wordsWith } from "./tasks.ts";

const EXERCISE_GOALS = [...MOVE_THEMES, "best"] as const;

/** The goal must be true of the position. The accepted answers are then simply the best moves. */
function exercise(given: Attributes): Question {
  const position = positionOf(given);
  const goal = oneOf(required(given, "goal"), EXERCISE_GOALS);
  if (rateMoves(position).every((move) => move.verdict === "best"))
    throw new ContentError({ tag: "content.nothing-to-find" });
  if (goal !== "best" && !fitsTheme(position, goal))
    throw new ContentError({ tag: "content.wrong-theme", goal, turn: position.turn });
  return { kind: "move", position, prompt: { tag: `learn-facts.exercise.${goal}` }, lightsUp: true };
}

function hunt(given: Attributes): Question {
  const goal = oneOf(required(given, "goal"), HUNT_GOALS);
  const square = goal === "twins" ? squareOf(given) : 0;
  const question = { kind: "find", goal, position: positionOf(given), mark: markOf(given), square } as const;
  if (huntOf(question).targets.length === 0) throw new ContentError({ tag: "content.no-target", goal });
  return question;
}

function why(given: Attributes): Question {
  const [start, square] = [positionOf(given), squareOf(given)];
  const goal = oneOf(required(given, "goal"), WHY_KINDS);
  orThrow(parseMoves(start, String(square)));
  const task = whyTask(start, square, goal);
  if (!task) throw new ContentError({ tag: "content.no-why", goal, square });
  return { kind: "why", task };
}

function prediction(given: Attributes, say: (label: ChoiceLabel) => string = ({ tag }) => tag): Question {
  checkClaim(given);
  const { cells } = positionOf(given);
  const choices = predictionsOf(given);
  const ground = wordsWith(given, ["cards"]).length > 0 && { labels: CARD_LABELS };
  return {
    kind: "choice",
    text: required(given, "question"),
    hint: required(given, "hint"),
    labels: choices.map(({ label }) => say(label)),
    right: choices.findIndex(({ isRight }) => isRight) + 1,
    cells,
    ...(given.other && { other: positionOf({ position: given.other }).cells }),
    // A struck-out line would answer "who has won?".
    before: {
      ...ground,
      ...(given.fact !== "ending" && finishedLines(cells)),
      highlights: given.square ? [{ squares: [Number(given.square)] }] : [],
    },
    after: { ...drawingOf(given), ...ground },
  };
}

interface TagReader {
  readonly attributes: readonly string[];
  readonly read: typeof prediction;
}

export const QUESTION_TAGS = {
  Exercise: { attributes: [...POSITION_ATTRIBUTES, "goal"], read: exercise },
  Find: { attributes: [...POSITION_ATTRIBUTES, "goal", "mark", "square"], read: hunt },
  FindLines: { attributes: [], read: (): Question => ({ kind: "lines" }) },
  Predict: {
    attributes: [...MEASURE_ATTRIBUTES, "is", "question", "choices", "hint", "show", "lines", "with"],
    read: prediction,
  },
  WhoWon: {
    attributes: POSITION_ATTRIBUTES,
    read: (given): Question => ({ kind: "winner", theme: "spot-the-line", position: positionOf(given) }),
  },
  Why: { attributes: [...POSITION_ATTRIBUTES, "goal", "square"], read: why },
} satisfies Record<string, TagReader>;

export type QuestionTag = keyof typeof QUESTION_TAGS;

/** What a check asks after each miss. Null for a question that has no others like it, and is simply tried again. */
export function seriesFor(first: Question, written: readonly Question[]): readonly Question[] | null {
  if (first.kind === "choice") return written;
  if (first.kind === "winner") {
    const fresh = endingsLike(first.position).slice(1);
    return [
      first,
      ...fresh.map((position): Question => ({ ...first, position, prompt: { tag: "tasks.who.help" } })),
    ];
  }
  if (first.kind !== "move") return null;
  const { turn: me } = first.position;
  const prompt = {
    tag: `learn-facts.help.${moveThemeOf(first.position) ?? "best"}`,
    me,
    them: other(me),
  } as const;
  return [
    first,
    ...boardsLike(first.position)
      .slice(1)
      .map((position) => ({ ...first, position, prompt, followsMiss: true })),
  ];
}
