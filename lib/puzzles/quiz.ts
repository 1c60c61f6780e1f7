import type { CoachFact } from "#messages/coach";
import type { PuzzlesFact } from "#messages/puzzles";
import { captionFacts } from "../coach/demo.ts";
import { explainMove } from "../coach/explain.ts";
import { reasonFacts } from "../coach/facts.ts";
import { highlightLines, reasonHighlights } from "../coach/highlights.ts";
import { modelMove } from "../coach/model-move.ts";
import { finishedLines } from "../coach/overlays.ts";
import { outlookFact, stateFact } from "../coach/remarks.ts";
import type { Annotations } from "../game/annotations.ts";
import { MARKS, other, type Mark } from "../game/board.ts";
import { completedLines } from "../game/lines.ts";
import { isOver, play, winnerOf, type Position } from "../game/position.ts";
import { linesOf, threatsOf } from "../game/tactics.ts";
import { outlookOf, valueOf } from "../solver/solver.ts";
import { lShapeOf, type QuizTheme } from "./themes.ts";

export type Choice = Mark | "neither";
export const CHOICES: readonly Choice[] = ["X", "O", "neither"];

export type PuzzleSaid = PuzzlesFact | CoachFact;

export function choiceFact(theme: QuizTheme, winner: Choice): PuzzlesFact {
  const isOverAlready = theme === "spot-the-line";
  if (winner === "neither") return { tag: isOverAlready ? "puzzles.choice.nobody" : "puzzles.choice.draw" };
  return { tag: isOverAlready ? "puzzles.choice.has-won" : "puzzles.choice.wins", winner };
}

export function rightChoice(theme: QuizTheme, position: Position): Choice {
  const result = theme === "spot-the-line" ? winnerOf(position.cells) : valueOf(position).result;
  return result === null || result === "draw" ? "neither" : result;
}

/** What to say, and the drawing that goes with it. */
interface Reasoning {
  readonly text: readonly PuzzleSaid[];
  readonly annotations: Annotations;
}

function undrawn(...text: PuzzleSaid[]): Reasoning {
  return { text, annotations: {} };
}

function aboutLShape({ cells }: Position, mark: Mark): Reasoning | null {
  const squares = lShapeOf(cells, mark);
  return (
    squares && {
      text: [{ tag: "puzzles.l-shape-in-full", mark, squares }],
      annotations: { highlights: squares.map((square) => ({ squares: [square], mark })) },
    }
  );
}

function whoHasWon(position: Position): Reasoning {
  const { cells, turn } = position;
  if (winnerOf(cells)) return { text: [stateFact(position)], annotations: finishedLines(cells) };
  if (isOver(position)) return undrawn({ tag: "puzzles.full-board" });
  const { text, annotations } = aboutLShape(position, other(turn)) ?? undrawn();
  return { text: [{ tag: "puzzles.no-line-yet" }, ...text], annotations };
}

/** The coach's move, told as the first or the second of an imagined pair. */
function imagined(order: "suppose" | "then", position: Position): PuzzleSaid[] {
  return captionFacts(position, modelMove(position)).map((fact) => {
    if (fact.tag === "coach.caption.moves") return { ...fact, tag: `puzzles.${order}.moves` };
    return fact.tag === "coach.caption.threatens" ? { ...fact, tag: `puzzles.${order}.threatens` } : fact;
  });
}

function whoWillWin(position: Position): Reasoning {
  const { cells, turn: me } = position;
  const them = other(me);
  const square = modelMove(position);
  const explanation = explainMove(position, square);
  const annotations = { highlights: reasonHighlights(explanation) };
  const outlook = outlookFact(position);
  if (outlookOf(position) !== "loss") {
    return {
      text: [outlook, { tag: "puzzles.can-take", me, square }, ...reasonFacts(explanation)],
      annotations,
    };
  }
  const threats = threatsOf(cells, them);
  if (threats.length > 1) {
    const threat = linesOf(threats);
    return {
      text: [outlook, { tag: "puzzles.too-many-threats", me, them, threat }],
      annotations: { highlights: highlightLines(threat, them) },
    };
  }
  const line = [...imagined("suppose", position), ...imagined("then", play(position, square))];
  return { text: [outlook, { tag: "puzzles.nothing-saves", me }, ...line], annotations };
}

export function whyRight(theme: QuizTheme, position: Position): Reasoning {
  return theme === "spot-the-line" ? whoHasWon(position) : whoWillWin(position);
}

/** Why a choice is wrong, without naming the right one. */
export function whyWrong(theme: QuizTheme, position: Position, choice: Choice): Reasoning {
  if (theme === "who-wins") {
    return undrawn(
      choice === "neither"
        ? { tag: "puzzles.wrong.not-drawn" }
        : { tag: "puzzles.wrong.cannot-win", mark: choice },
      { tag: "puzzles.wrong.look-again", turn: position.turn },
    );
  }
  if (choice !== "neither") {
    return aboutLShape(position, choice) ?? undrawn({ tag: "puzzles.wrong.no-line", mark: choice });
  }
  const lines = MARKS.flatMap((mark) => completedLines(position.cells, mark));
  return undrawn({ tag: "puzzles.wrong.missed-line", count: lines.length });
}
