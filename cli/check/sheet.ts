import t from "#messages/check";
import verdicts from "#messages/verdict";
import { cellAt, squareAt } from "../../lib/game/board.ts";
import { emptyPosition } from "../../lib/game/position.ts";
import { playedMoves } from "../../lib/game/record.ts";
import type { LostGame } from "../../lib/players/examiner.ts";
import { visible } from "../output.ts";
import { wrap } from "../report.ts";
import type { Marking } from "./marking.ts";

const INDENT = "    ";
const THREE = [0, 1, 2];
const MISSING_A_LINE = 5;

/** A small board after each move, side by side. Each new mark is a capital, and the losing move's number is starred. */
function drawGame({ starter, moves }: LostGame, losingMove: number): string {
  const played = playedMoves({ start: emptyPosition(starter), moves });
  const numbers = played.map((_, index) => `${index + 1}${index + 1 === losingMove ? "*" : ""}`);
  const rows = THREE.map((row) =>
    played.map(({ after, move }) =>
      THREE.map((column) => {
        const square = squareAt(row, column) ?? 0;
        const cell = cellAt(after.cells, square);
        return cell === "-" ? "." : square === move ? cell : cell.toLowerCase();
      }).join(" "),
    ),
  );
  return [numbers, ...rows]
    .map((boards) => (INDENT + boards.map((board) => board.padEnd(8)).join("")).trimEnd())
    .join("\n");
}

function listMissing(missing: NonNullable<Marking["missing"]>): string[] {
  const questions = missing.map(({ position, turn }) => `${position} ${turn}`);
  return Array.from(
    { length: Math.ceil(questions.length / MISSING_A_LINE) },
    (_, line) => INDENT + questions.slice(line * MISSING_A_LINE, (line + 1) * MISSING_A_LINE).join("   "),
  );
}

/** One line for the file, however long, so that it can be searched for. Anything drawn is indented below it. */
export function markingText(marking: Marking): string {
  const { file, verdict, message, game, mistake, missing = [] } = marking;
  const line = visible(t("line", { file, verdict: verdicts(`name.${verdict}`), message }));
  if (!game || !mistake)
    return [line, ...(missing.length > MISSING_A_LINE ? listMissing(missing) : [])].join("\n");
  const reason = t("mistake", {
    number: mistake.move,
    mark: mistake.turn,
    square: mistake.square,
    reason: mistake.text,
  });
  return [line, "", drawGame(game, mistake.move), "", wrap(reason, INDENT), ""].join("\n");
}
