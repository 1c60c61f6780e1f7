// "Tap every square that…". Any square can be tapped to hear about it, even once all are found.
import { finishedLines } from "../coach/overlays.ts";
import { SQUARES, type Square } from "../game/board.ts";
import { emptyPosition, positionKey } from "../game/position.ts";
import { huntOf, type HuntSpec } from "./hunts.ts";
import type { Kind, Scene } from "./kind.ts";

interface FindQuestion extends HuntSpec {
  readonly kind: "find";
  /** The squares that she found before. */
  readonly found?: readonly Square[];
}

function targetsAmong(question: FindQuestion, tapped: readonly Square[]): Square[] {
  return huntOf(question).targets.filter(
    (square) => tapped.includes(square) || question.found?.includes(square),
  );
}

function sceneOf(question: FindQuestion, tapped: readonly Square[], current?: Square): Scene {
  const { judge, needed } = huntOf(question);
  const { cells } = question.position;
  const found = targetsAmong(question, tapped);
  const finding = current ? judge(current) : undefined;
  const count = Math.max(0, needed - found.length);
  return {
    phase: count === 0 ? "solved" : "asking",
    cells,
    annotations: { ...finishedLines(cells), highlights: finding?.highlights },
    labels: found.flatMap((square) => {
      const { label } = judge(square);
      return label ? { square, ...label } : [];
    }),
    remark: finding && { ...finding, tone: finding.isTarget ? "good" : "fair" },
    footnote: (finding || found.length > 0) && needed > 1 ? { tag: "tasks.find.left", count } : undefined,
  };
}

export const find: Kind<FindQuestion, readonly Square[]> = {
  gesture: () => "tap",
  name: ({ goal, position, mark, square }) => ["find", goal, positionKey(position), mark, square].join(":"),
  prompt: (question) => ({
    tone: "neutral",
    title: { tag: "tasks.your-turn" },
    text: [huntOf(question).prompt],
  }),
  start: [],
  respond(question, tapped, { at }) {
    const { targets, needed } = huntOf(question);
    const before = targetsAmong(question, tapped);
    const state = [...before.filter((square) => square !== at), at];
    if (before.length >= needed) return { state };
    const found = targetsAmong(question, state);
    const isSolved = found.length >= needed;
    // A hunt that is finished starts afresh next time.
    const kept = isSolved ? [] : found;
    return {
      state,
      reply: { marking: targets.includes(at) ? "right" : "wrong", isSolved, given: [at], found: kept },
    };
  },
  scenes: (question, tapped) => [sceneOf(question, tapped, tapped.at(-1))],
  answer: (question, tapped) => sceneOf(question, SQUARES, tapped.at(-1) ?? huntOf(question).targets[0]),
  example: { kind: "find", goal: "twins", position: emptyPosition(), mark: "X", square: 1 },
};
