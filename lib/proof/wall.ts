// The proof as she goes through it: what is built, what is owed, and what is on show.
import * as v from "valibot";
import type { Square } from "../game/board.ts";
import { emptyPosition, positionKey } from "../game/position.ts";
import { Whole } from "../progress/fields.ts";
import { answerText, isMiss, readAnswer, readAnswers, readBoard, type Answer, type Board } from "./boards.ts";
import { PARTS } from "./games.ts";

/** The right answers that a missed board owes. */
export const MENDS = 2;
/** The other boards that come before each of them. */
const SPACING = 2;
/** The misses that reopen a part. The count starts again whenever she owes nothing. */
export const MOST_STRIKES = 3;

const readBy = (read: (text: string) => unknown): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => read(text) !== null),
  );
const [BoardText, AnswerText] = [readBy(readBoard), readBy(readAnswer)];

// Nothing is listed twice, so the game's own size bounds each list.
export const WallSchema = v.object({
  /** How many boards she has answered, and when the last was. */
  taps: Whole,
  at: Whole,
  /** Her right answers in each part. She is on the last. */
  parts: v.pipe(v.array(v.array(AnswerText)), v.minLength(1), v.maxLength(PARTS.length)),
  /** Her first wrong answer to each board that she has missed. */
  misses: v.array(AnswerText),
  /** A missed board is asked again once `taps` reaches `due`. */
  debts: v.array(v.object({ board: BoardText, owed: Whole, due: Whole })),
  strikes: Whole,
  /** The boards that are dealt, from the one being asked. With none, and nothing on show, the part is built. */
  hand: v.array(BoardText),
  /** About how many more this part will deal. */
  undealt: Whole,
  /** Her last answer, while it is on show, and whether it has reopened the part. */
  shown: v.nullable(v.object({ answer: AnswerText, hasReopened: v.boolean() })),
});
export type Wall = v.InferOutput<typeof WallSchema>;

/** Its first board is always the empty one, so nothing need be stored until she answers. */
export const NEW_WALL: Wall = {
  taps: 0,
  at: 0,
  parts: [[]],
  misses: [],
  debts: [],
  strikes: 0,
  hand: [positionKey(emptyPosition())],
  undealt: 14,
  shown: null,
};

export type Stage =
  | { readonly kind: "asking"; readonly board: Board }
  | (Answer & { readonly kind: "right" | "missed" | "reopened" })
  | { readonly kind: "built" | "passed" };

/** The part that she is on, by its place in `PARTS`. */
export function partOf({ parts }: Wall): number {
  return parts.length - 1;
}

export function answersIn({ parts }: Wall): Answer[] {
  return readAnswers(parts.flat());
}

export function isOwed({ debts }: Wall, { key }: Board): boolean {
  return debts.some(({ board }) => board === key);
}

export function wasMissed({ misses }: Wall, { key }: Board): boolean {
  return misses.some((text) => text.startsWith(key));
}

export function stageOf(wall: Wall): Stage {
  const answer = wall.shown && readAnswer(wall.shown.answer);
  if (answer)
    return { ...answer, kind: wall.shown?.hasReopened ? "reopened" : isMiss(answer) ? "missed" : "right" };
  const board = readBoard(wall.hand[0] ?? "");
  if (board) return { kind: "asking", board };
  return { kind: partOf(wall) < PARTS.length - 1 ? "built" : "passed" };
}

/** Notes a miss. Its board owes in full, whatever had been paid on it. */
export function withMiss(wall: Wall, miss: Answer): Wall {
  const { key } = miss.board;
  return {
    ...wall,
    misses: wasMissed(wall, miss.board) ? wall.misses : [...wall.misses, answerText(miss)],
    debts: [
      ...wall.debts.filter(({ board }) => board !== key),
      { board: key, owed: MENDS, due: wall.taps + SPACING },
    ],
  };
}

function withRightAnswer(wall: Wall, answer: Answer): Wall {
  const text = answerText(answer);
  const debt = wall.debts.find(({ board }) => board === answer.board.key);
  const rest = debt && debt.owed > 1 ? [{ ...debt, owed: debt.owed - 1, due: wall.taps + SPACING }] : [];
  const debts = [...wall.debts.filter((each) => each !== debt), ...rest];
  const isNew = !wall.parts.flat().includes(text);
  return {
    ...wall,
    parts: wall.parts.map((texts, part) => (isNew && part === partOf(wall) ? [...texts, text] : texts)),
    debts,
    strikes: debts.length > 0 ? wall.strikes : 0,
  };
}

/** `square` must be empty. */
export function afterTap(wall: Wall, square: Square, now: number): Wall {
  const stage = stageOf(wall);
  if (stage.kind !== "asking") return wall;
  const answer = { board: stage.board, square };
  const shown = { answer: answerText(answer), hasReopened: false };
  const tapped = { ...wall, taps: wall.taps + 1, at: now, hand: wall.hand.slice(1), shown };
  return isMiss(answer)
    ? { ...withMiss(tapped, answer), strikes: wall.strikes + 1 }
    : withRightAnswer(tapped, answer);
}

/** A change made in one tab must not land on a wall that another has moved on. */
export function isSameMoment(first: Wall, second: Wall): boolean {
  const momentOf = ({ taps, at, parts, shown }: Wall): string =>
    [taps, at, parts.length, shown?.hasReopened].join();
  return momentOf(first) === momentOf(second);
}

/** The `later` of two walls, which also owes what the other owes on any board that it has not missed itself. */
export function withDebtsOf(later: Wall, other: Wall): Wall {
  if (stageOf(later).kind === "passed") return later;
  return readAnswers(other.misses)
    .filter(({ board }) => isOwed(other, board) && !wasMissed(later, board))
    .reduce(withMiss, later);
}
