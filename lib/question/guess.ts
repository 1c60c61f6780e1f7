// A prediction. There is one guess, and by default she learns how it went only when the answer is revealed.
import { EMPTY_CELLS } from "../game/board.ts";
import { written, type Kind, type Scene } from "./kind.ts";

interface GuessQuestion {
  readonly kind: "guess";
  readonly text: string;
  readonly labels: readonly string[];
  /** The right choice's place, counting from 1. */
  readonly right: number;
  /** The answer follows the guess at once. */
  readonly isTold?: boolean;
}

function sceneOf({ labels }: GuessQuestion, guessed: number | null): Scene {
  return {
    phase: "asking",
    isClosed: guessed !== null,
    cells: EMPTY_CELLS,
    annotations: {},
    choices: labels.map((label, index) => ({
      label: written(label),
      state: index + 1 === guessed ? "picked" : "open",
    })),
  };
}

function answerTo(question: GuessQuestion, guessed: number | null): Scene {
  const [isRight, label] = [guessed === question.right, question.labels[question.right - 1] ?? ""];
  const title = { tag: isRight ? "tasks.predict.right" : "tasks.predict.answer", label } as const;
  const remark = { tone: isRight ? "good" : "neutral", title, text: [] } as const;
  return { ...sceneOf(question, guessed), phase: "solved", isClosed: true, remark };
}

export const guess: Kind<GuessQuestion, number | null> = {
  gesture: () => "choice",
  name: ({ text, labels }) => `guess:${text}:${labels.join()}`,
  prompt: ({ text }) => ({ tone: "neutral", title: written(text), text: [] }),
  start: null,
  respond: ({ right, labels }, guessed, { at }) =>
    at > labels.length
      ? { state: guessed }
      : {
          state: at,
          reply: { marking: at === right ? "right" : "wrong", isSolved: false, given: [at], isSecret: true },
        },
  scenes: (question, guessed) => [(guessed && question.isTold ? answerTo : sceneOf)(question, guessed)],
  answer: answerTo,
  example: { kind: "guess", text: "3 + 3 + 2", labels: ["8", "9"], right: 1 },
};
