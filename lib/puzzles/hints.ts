import type { PuzzlesFact } from "#messages/puzzles";
import { highlightLines } from "../coach/highlights.ts";
import { hintFor, hintOf, type CoachHint, type HintStep } from "../coach/hints.ts";
import type { Annotations } from "../game/annotations.ts";
import { MARKS, other } from "../game/board.ts";
import { firstIdeaOf } from "../game/facts.ts";
import { completedLines, countOnLine, LINES, type Line } from "../game/lines.ts";
import type { Position } from "../game/position.ts";
import { linesOf, threatsOf } from "../game/tactics.ts";
import type { Puzzle } from "./puzzle.ts";
import { whyRight, type PuzzleSaid } from "./quiz.ts";
import { isQuiz } from "./themes.ts";

/** A finished line or, failing that, the nearest thing to one. */
function likeliestLine({ cells, turn }: Position): Line {
  const nearly = LINES.filter((line) => countOnLine(cells, line, other(turn)) === 2);
  const [line] = [...MARKS.flatMap((mark) => completedLines(cells, mark)), ...nearly, ...LINES];
  if (!line) throw new Error("The board has no lines");
  return line;
}

/** For a quiz, the steps are the idea, where to look, and then the answer. */
export function puzzleHint({ theme, position }: Puzzle, step: HintStep): CoachHint<PuzzlesFact> {
  if (!isQuiz(theme)) return hintFor(position, step);
  const hint = (text: readonly PuzzleSaid[], annotations?: Annotations): CoachHint<PuzzlesFact> =>
    hintOf<PuzzlesFact>(step, text, annotations);
  if (step === 3) {
    const { text, annotations } = whyRight(theme, position);
    const brief = firstIdeaOf(text);
    return hintOf<PuzzlesFact>(step, brief.text, annotations, brief.more);
  }
  if (theme === "spot-the-line") {
    if (step === 1) return hint([{ tag: "puzzles.hint.what-wins" }]);
    const look = likeliestLine(position);
    return hint([{ tag: "puzzles.hint.check-line", look }], { highlights: highlightLines([look]) });
  }
  const { cells, turn } = position;
  if (step === 1) return hint([{ tag: "puzzles.hint.what-to-ask", turn }]);
  // The mover's threat comes first, and two of the other side's are enough to decide the game.
  const [own, theirs] = [linesOf(threatsOf(cells, turn)), linesOf(threatsOf(cells, other(turn)))];
  const threat = own.length > 0 ? own.slice(0, 1) : theirs.slice(0, 2);
  return threat.length > 0
    ? hint([{ tag: "puzzles.hint.check-threats", threat, turn }], {
        highlights: highlightLines(threat),
      })
    : hintFor(position, step);
}
