import { countsFromZero, isStartedByO, questionOf, type Given } from "../../lib/code/answers.ts";
import { factsOf } from "../../lib/game/facts.ts";
import { legalMoves, positionKey, type Position } from "../../lib/game/position.ts";
import { examine, type Seat } from "../../lib/players/examiner.ts";
import { readPieces, wholeText } from "../input.ts";
import { excerpt } from "../output.ts";
import { brokenBy, type Answered, type Broken, type Finding } from "./player.ts";
import { readTable, type Table, type TableRow } from "./rows.ts";

/** Every filling of the grid, with each side to move, takes under a third of this. */
const MAX_TABLE_LENGTH = 2_000_000;
const MISSING_NAMED = 5;

/** Why the table gave no move in these positions, all of which its own play reaches. */
function whyUnanswered(table: Table, met: readonly Position[], open: readonly Position[]): Broken {
  const rowsFor = (position: Position): readonly TableRow[] => table.answers.get(positionKey(position)) ?? [];
  const missing = open.filter((position) => rowsFor(position).length === 0);
  const gaps = factsOf<Finding>(
    missing.length > 0 && {
      tag: "check.table.missing",
      count: missing.length,
      questions: missing.slice(0, MISSING_NAMED).map(questionOf),
      isCut: missing.length > MISSING_NAMED,
    },
  );
  const faulty = open.find((position) => rowsFor(position).length > 0);
  const [row, rival] = faulty ? rowsFor(faulty) : [];
  if (!faulty || !row) {
    const { unreadable } = table;
    const hasOnlyX = met.every((position) => isStartedByO(position) === missing.includes(position));
    const hints = factsOf<Finding>(
      unreadable && { tag: "check.table.unreadable", line: unreadable.line, text: excerpt(unreadable.text) },
      hasOnlyX && { tag: "check.table.only-x-starts" },
    );
    return { cause: [...gaps, ...hints], missing };
  }
  const about = { question: questionOf(faulty), line: row.line, text: excerpt(row.text) };
  const numbered = met.flatMap((position) =>
    rowsFor(position).map(({ text }) => [position, Number(text)] as const),
  );
  const faults = factsOf<Finding>(
    rival
      ? { tag: "check.table.disagrees", ...about, otherLine: rival.line, otherText: excerpt(rival.text) }
      : { tag: /^[1-9]$/.test(row.text) ? "check.table.taken" : "check.table.no-square", ...about },
    !rival && countsFromZero(numbered) && { tag: "verdict.from-zero" },
  );
  return { cause: [...faults, ...gaps], missing };
}

/** As with a program, only the rows that its own play reaches are judged. */
export async function examineTable(file: string, seats: readonly Seat[]): Promise<Answered | Broken> {
  const text = await wholeText(readPieces(file), MAX_TABLE_LENGTH);
  if (text.startsWith("PK\u0003\u0004") || text.includes("\0"))
    return brokenBy({ tag: "check.table.not-text" });
  if (text.length > MAX_TABLE_LENGTH)
    return brokenBy({ tag: "check.table.too-long", limit: MAX_TABLE_LENGTH });
  const table = readTable(text);
  if (table.rivals)
    return brokenBy({ tag: "check.table.rivals", headings: table.rivals.slice(0, MISSING_NAMED) });
  if (table.answers.size === 0 && !table.unreadable) return brokenBy({ tag: "check.table.empty" });

  const given: Given = new Map();
  const examination = examine((position) => {
    const [row, rival] = table.answers.get(positionKey(position)) ?? [];
    const square = legalMoves(position).find((each) => String(each) === row?.text);
    if (square === undefined || rival) return null;
    given.set(positionKey(position), [square]);
    return [square];
  }, seats);
  const { met, toAsk } = examination;
  return toAsk.length > 0 ? whyUnanswered(table, met, toAsk) : { examination, given, notes: [] };
}
