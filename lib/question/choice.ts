// An author's question with written choices. A wrong one brings a clue, and she tries again.
import type { Annotations } from "../game/annotations.ts";
import { EMPTY_CELLS, type Cells } from "../game/board.ts";
import { choiceState, written, type Kind, type Scene } from "./kind.ts";

interface ChoiceQuestion {
  readonly kind: "choice";
  readonly text: string;
  readonly hint: string;
  readonly labels: readonly string[];
  /** The right choice's place, counting from 1. */
  readonly right: number;
  readonly cells: Cells;
  readonly other?: Cells;
  /** What is drawn before the answer is known, and after. */
  readonly before: Annotations;
  readonly after: Annotations;
}

function sceneOf(question: ChoiceQuestion, tried: readonly number[], isHers: boolean): Scene {
  const { text, hint, labels, right, cells, other, before, after } = question;
  const last = tried.at(-1);
  const label = labels[(last ?? 0) - 1] ?? "";
  const choices = labels.map((each, index) => ({
    label: written(each),
    state: choiceState(index + 1, right, tried),
  }));
  const scene: Scene = { phase: "asking", cells, other, annotations: before, choices };
  if (!last) return scene;
  if (last !== right) {
    const clue = { tag: "tasks.predict.wrong", label, hint } as const;
    return { ...scene, phase: "missed", remark: { tone: "fair", title: written(text), text: [clue] } };
  }
  const title = { tag: isHers ? "tasks.predict.right" : "tasks.predict.answer", label } as const;
  return {
    ...scene,
    phase: "solved",
    isClosed: true,
    annotations: after,
    remark: { tone: "good", title, text: [] },
  };
}

export const choice: Kind<ChoiceQuestion, readonly number[]> = {
  gesture: () => "choice",
  name: ({ text, cells }) => `choice:${cells.join("")}:${text}`,
  prompt: ({ text }) => ({ tone: "neutral", title: written(text), text: [] }),
  start: [],
  respond({ right, labels }, tried, { at }) {
    if (tried.includes(at) || at > labels.length) return { state: tried };
    const isSolved = at === right;
    return { state: [...tried, at], reply: { marking: isSolved ? "right" : "wrong", isSolved, given: [at] } };
  },
  scenes: (question, tried) => [sceneOf(question, tried, true)],
  answer: (question, tried) => sceneOf(question, [...tried, question.right], tried.includes(question.right)),
  example: {
    kind: "choice",
    text: "3 + 3 + 2",
    hint: "6 + 2",
    labels: ["6", "8", "9"],
    right: 2,
    cells: EMPTY_CELLS,
    before: {},
    after: {},
  },
};
