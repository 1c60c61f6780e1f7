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

interface Search {
  readonly tapped: readonly Square[];
  /** The square that the coach is speaking of. */
  readonly current?: Square;
}

function targetsAmong(question: FindQuestion, tapped: readonly Square[]): Square[] {
  const { targets, needed } = huntOf(question);
  const before = needed > 1 ? question.found : [];
  return targets.filter((square) => tapped.includes(square) || before?.includes(square));
}

function sceneOf(question: FindQuestion, { tapped, current }: Search): Scene {
  const { judge, targets, needed, labelsAll } = huntOf(question);
  const { cells } = question.position;
  const found = targetsAmong(question, tapped);
  const finding = current ? judge(current) : undefined;
  const count = Math.max(0, needed - found.length);
  const labelled = labelsAll ? (count === 0 ? SQUARES : tapped) : count === 0 ? targets : found;
  return {
    phase: count === 0 ? "solved" : "asking",
    cells,
    annotations: { ...finishedLines(cells), highlights: finding?.highlights },
    labels: labelled.flatMap((square) => {
      const { label } = judge(square);
      return label ? { square, ...label } : [];
    }),
    remark: finding && { ...finding, tone: finding.isTarget ? "good" : "fair" },
    footnote: (finding || found.length > 0) && needed > 1 ? { tag: "tasks.find.left", count } : undefined,
  };
}

export const find: Kind<FindQuestion, Search> = {
  gesture: () => "tap",
  name: ({ goal, position, mark, square }) => ["find", goal, positionKey(position), mark, square].join(":"),
  prompt: (question) => ({
    tone: "neutral",
    title: { tag: "tasks.your-turn" },
    text: [huntOf(question).prompt],
  }),
  start: { tapped: [] },
  respond(question, { tapped }, { at }) {
    const { targets, needed } = huntOf(question);
    const before = targetsAmong(question, tapped);
    const state = { tapped: [...new Set([...tapped, at])], current: at };
    if (before.length >= needed) return { state };
    const found = targetsAmong(question, state.tapped);
    const isSolved = found.length >= needed;
    // A hunt that is finished starts afresh next time.
    const kept = isSolved ? [] : found;
    return {
      state,
      reply: { marking: targets.includes(at) ? "right" : "wrong", isSolved, given: [at], found: kept },
    };
  },
  scenes: (question, search) => [sceneOf(question, search)],
  answer: (question, { current }) =>
    sceneOf(question, { tapped: SQUARES, current: current ?? huntOf(question).targets[0] }),
  retry: ({ tapped }) => ({ tapped }),
  example: { kind: "find", goal: "twins", position: emptyPosition(), mark: "X", square: 1 },
};
