import { MARKS, other, squaresHolding, type Cells, type Mark } from "./board.ts";
import { completedLines, type Line } from "./lines.ts";
import { accept, refuse, type Parsed } from "./parsed.ts";
import type { Position } from "./position.ts";
import { STANDARD_RULES, type Rules } from "./rules.ts";

/** Turns any filling of the grid into a legal position, or says why no game reaches it. */
export function checkSetup(cells: Cells, statedTurn?: Mark, rules: Rules = STANDARD_RULES): Parsed<Position> {
  const count = (mark: Mark): number => squaresHolding(cells, mark).length;
  const { pieces = Infinity } = rules;
  const mark = MARKS.find((each) => count(each) > pieces);
  if (mark) return refuse("mark-count", { tag: "game.too-many-pieces", mark, count: count(mark), pieces });

  const leader = MARKS.find((each) => count(each) > count(other(each)));
  const lead = Math.abs(count("X") - count("O"));
  if (leader && lead > 1)
    return refuse("mark-count", { tag: "game.missed-turn", leader, lead, them: other(leader) });

  const [maker, secondMaker] = MARKS.filter((each) => completedLines(cells, each, rules.lines).length > 0);
  if (secondMaker) return refuse("play-after-win", { tag: "game.two-winners" });
  if (maker && leader && leader !== maker)
    return refuse("play-after-win", { tag: "game.played-on", mark: maker, leader });
  if (maker && !isOneMove(completedLines(cells, maker, rules.lines)))
    return refuse("play-after-win", { tag: "game.separate-lines" });

  const lastMover = leader ?? maker;
  if (!lastMover) return accept({ cells, turn: statedTurn ?? "X" });
  const position = { cells, turn: other(lastMover) };
  if (statedTurn !== lastMover) return accept(position);
  if (!maker)
    return refuse("wrong-turn", { tag: "game.turn-with-lead", mark: lastMover, them: position.turn });
  const hasWon = rules.endingOf(position) === maker;
  return refuse("wrong-turn", { tag: hasWon ? "game.turn-after-win" : "game.turn-after-line", mark: maker });
}

/** Whether one mark could have finished all these lines. */
function isOneMove(lines: readonly Line[]): boolean {
  return lines[0]?.squares.some((square) => lines.every(({ squares }) => squares.includes(square))) ?? true;
}
