// "Who has won?" and "Who will win?", in a lesson or as a puzzle.
import { framesOf, modelLine } from "../coach/demo.ts";
import { firstIdeaOf, type Remark } from "../game/facts.ts";
import { emptyPosition, playAll } from "../game/position.ts";
import { puzzleHint } from "../puzzles/hints.ts";
import { questionKey, type Puzzle } from "../puzzles/puzzle.ts";
import { choiceFact, CHOICES, rightChoice, whyRight, whyWrong } from "../puzzles/quiz.ts";
import type { QuizTheme } from "../puzzles/themes.ts";
import { choiceState, type Choice, type Kind, type Said, type Scene } from "./kind.ts";

interface WinnerQuestion extends Puzzle {
  readonly kind: "winner";
  readonly theme: QuizTheme;
  readonly prompt?: Said;
}

function rightPlace({ theme, position }: WinnerQuestion): number {
  return CHOICES.indexOf(rightChoice(theme, position)) + 1;
}

/** An L shape is the point of its board, and the picture shows where it is. */
function inBrief(text: readonly Said[]): Pick<Remark<Said>, "text" | "more"> {
  const bend = text.find((fact) => fact.tag === "puzzles.l-shape-in-full");
  return bend ? { text: [{ tag: "puzzles.l-shape", mark: bend.mark }] } : firstIdeaOf(text);
}

function sceneOf(question: WinnerQuestion, tried: readonly number[], isHers: boolean): Scene {
  const { theme, position } = question;
  const { cells } = position;
  const [right, last] = [rightPlace(question), CHOICES[(tried.at(-1) ?? 0) - 1]];
  const nobody = cells.includes("-") ? "nobody" : "cat";
  const choices = CHOICES.map((each, index): Choice => ({
    label: choiceFact(theme, each),
    picture: theme === "who-wins" ? undefined : each === "neither" ? nobody : each,
    state: choiceState(index + 1, right, tried),
  }));
  if (!last) return { phase: "asking", cells, annotations: {}, choices };
  if (!tried.includes(right)) {
    const { text, annotations } = whyWrong(theme, position, last);
    const remark = { tone: "fair", title: { tag: "tasks.who.wrong" }, ...inBrief(text) } as const;
    return { phase: "missed", cells, annotations, choices, remark };
  }
  const { text, annotations } = whyRight(theme, position);
  const title: Said = isHers ? { tag: "tasks.who.right" } : choiceFact(theme, last);
  return {
    phase: "solved",
    isClosed: true,
    cells,
    annotations,
    choices,
    remark: { tone: "good", title, ...inBrief(text) },
    film: theme === "who-wins" ? () => framesOf(position, modelLine(position)) : undefined,
  };
}

export const winner: Kind<WinnerQuestion, readonly number[]> = {
  gesture: () => "choice",
  name: questionKey,
  prompt: ({ theme, prompt }) => ({
    tone: "neutral",
    title: { tag: theme === "who-wins" ? "puzzles.prompt.who-wins" : "tasks.who.question" },
    text: prompt ? [prompt] : [],
  }),
  start: [],
  respond(question, tried, { at }) {
    if (tried.includes(at) || at > CHOICES.length) return { state: tried };
    const { theme, position } = question;
    const isSolved = at === rightPlace(question);
    return {
      state: [...tried, at],
      reply: { marking: isSolved ? "right" : "wrong", isSolved, given: [at], position, theme },
    };
  },
  scenes: (question, tried) => [sceneOf(question, tried, true)],
  answer(question, tried) {
    const right = rightPlace(question);
    return sceneOf(question, [...tried, right], tried.includes(right));
  },
  hint: (question, _, step) => puzzleHint(question, step),
  example: { kind: "winner", theme: "who-wins", position: playAll(emptyPosition(), [5, 2]) },
};
