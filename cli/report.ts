import t from "#messages/command";
import { explainEveryMove } from "../lib/coach/explain.ts";
import { reasonFacts } from "../lib/coach/facts.ts";
import type { Explanation } from "../lib/coach/reasons.ts";
import { outlookFact, stateFact, verdictFact } from "../lib/coach/remarks.ts";
import { cellAt, SQUARES, type Cells } from "../lib/game/board.ts";
import { isOver, type Position } from "../lib/game/position.ts";
import { winnersMoves } from "../lib/solver/ranking.ts";
import { coachVoice } from "../lib/text/coach.ts";
import { moveName } from "../lib/text/forms.ts";

const WIDTH = 78;
const NAME_WIDTH: number = Math.max(...SQUARES.map((square) => moveName(square).length));
const { say } = coachVoice;

/** Empty squares show their numbers, which the list of moves uses. */
function drawBoard(cells: Cells): string {
  const signs = SQUARES.map((square) => (cellAt(cells, square) === "-" ? square : cellAt(cells, square)));
  return [0, 3, 6].map((first) => ` ${signs.slice(first, first + 3).join(" | ")}`).join("\n---+---+---\n");
}

export function wrap(text: string, indent = ""): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent.length - 1}}(?= |$)|\\S+`, "g")) ?? [];
  return lines.map((line) => indent + line).join("\n");
}

function describeMove(move: Explanation): string {
  const value = { outcome: move.outcome, moves: winnersMoves(move) };
  const verdict = t("answer.verdict", { verdict: say(verdictFact(move)), value });
  const heading = `${move.square}  ${moveName(move.square).padEnd(NAME_WIDTH)}  ${verdict}`;
  return `${heading}\n${wrap(say(reasonFacts(move)), "   ")}`;
}

/** The board, the result and every move with its reason, best first, for a terminal. */
export function answerText(position: Position, notes: readonly string[] = []): string {
  const moves = explainEveryMove(position);
  const result = say(isOver(position) ? stateFact(position) : [stateFact(position), outlookFact(position)]);
  return [
    drawBoard(position.cells),
    [result, ...notes.map((note) => t("answer.note", { note }))].map((line) => wrap(line)).join("\n"),
    moves.map(describeMove).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
