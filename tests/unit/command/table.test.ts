import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { markingOf } from "../../../cli/check/marking.ts";
import { repliesOf } from "../../../cli/check/replies.ts";
import { markingText } from "../../../cli/check/sheet.ts";
import { examineTable } from "../../../cli/check/table.ts";
import { EVERY_SEAT } from "../../../lib/players/examiner.ts";
import { empties, flip, hasLine, put, winningSquares } from "../../support/naive.ts";
import { position } from "../../support/positions.ts";

const folder = mkdtempSync(join(tmpdir(), "tables-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Win, block, centre, corner, edge, in every position that it reaches. */
function naiveRows(starters) {
  const rows = new Map();
  function walk(board, turn, me) {
    if (hasLine(board, flip(turn)) || !board.includes("-")) return;
    const free = [5, 1, 3, 7, 9, 2, 4, 6, 8].filter((square) => board[square - 1] === "-");
    const [choice] = [...winningSquares(board, me), ...winningSquares(board, flip(me)), ...free];
    if (turn === me) rows.set(board + turn, [board, turn, choice]);
    for (const square of turn === me ? [choice] : empties(board))
      walk(put(board, square, turn), flip(turn), me);
  }
  for (const starter of starters) for (const me of "XO") walk("---------", starter, me);
  return [...rows.values()];
}
const ROWS = naiveRows("XO");
const lines = (write, rows = ROWS) => rows.map(write).join("\n");
const PLAIN = lines(String);

async function mark(content) {
  writeFileSync(join(folder, "table.csv"), content);
  return markingOf("table.csv", await examineTable(join(folder, "table.csv"), EVERY_SEAT));
}

test.each(
  Object.entries({
    plain: PLAIN,
    "semicolons under a title": `Ana, 9B;;\r\n\r\nBoard;Side;Square\r\n${lines((row) => `${row.join(";")}\r\n;;\r`)}`,
    "UTF-16 with tabs": Buffer.from(`\ufeff${lines((row) => row.join("\t"))}`, "utf16le"),
    "quotes, a byte-order mark and lower case": `\ufeff${lines((row) => `"${row.join('","')}"`).toLowerCase()}`,
    "guarded positions": lines(([board, ...rest], index) => [
      index % 2 ? `'${board}` : `="${board}"`,
      ...rest,
    ]),
    "numbered rows with notes": lines((row, index) => `${index},${row}.0,"good, I think"`),
    "a quotation mark that is never closed": lines((row, index) => (index === 3 ? `${row},"hmm` : row)),
    "notes that begin with a quotation": lines((row) => `${row},"best" I think`),
    "the question in one cell": lines(([board, side, square]) => `${board} ${side};${square}`),
    "the square first": lines((row) => [...row].reverse()),
    "the square first and the row's number last": lines((row, index) => [...[...row].reverse(), index + 1]),
    "the row's number before the square": lines(([board, side, square], index) => [
      board,
      side,
      index,
      square,
    ]),
    "a key before the square": `Position,Side,Best,Square\n${lines(([board, side, square]) => [board, side, empties(board)[0], square])}`,
    "a key after a Spanish move": `Posición;Turno;Jugada;Mejor jugada\n${lines((row) => [...row, empties(row[0])[0]].join(";"))}`,
    "notes before the square": `Position,Side,Notes,Square\n${lines(([board, side, square]) => [board, side, "I think", square])}`,
    "a move number": `Ana,9B,Homework\nMove number,Board,Turn,Move\n${lines((row) => [10 - empties(row[0]).length, ...row])}`,
    "a column of crosses for done": `Done,Position,Side,Square\n${lines((row) => ["x", ...row])}`,
    "a header in another language": `Plateau,Camp,Case,Idée\n${lines((row) => [...row, "oui"])}`,
    "the question in one cell, under a header": `Position,Score,Square number\n${lines(([board, side, square]) => [`${board} ${side}`, 1, square])}`,
    "the same squares twice": `Position,Side,Move,Answer\n${lines((row) => [...row, row[2]])}`,
    spaces: lines((row) => row.join(" ")),
    "full-width digits": PLAIN.replaceAll("5", "５"),
    "repeats, and rows that it never reaches": `${PLAIN}\n${PLAIN}\nXXXXXXXXX,O,1\nXX-OO----,X,1`,
  }),
)("reads a table with %s", async (_, content) => {
  expect(await mark(content)).toMatchObject({
    verdict: "beatable",
    game: { starter: "X", player: "O", moves: [1, 5, 8, 3, 7, 4, 9] },
    missedWin: null,
  });
});

test.each([
  ["missing: X---O---X O.", PLAIN.replace("X---O---X,O,3", "X---O---X,O,")],
  ["Line 1, “#NAME? X 5”", PLAIN.replace("---------", "#NAME?")],
  ["line 1 gives 7, and line", `X---O---X,O,7\n${PLAIN}`],
  ["line 1 gives 5, and line 4 gives 1", '---------,X,5,"two\nlines"\n\n---------,X,1'],
  ["square 5, which is taken", PLAIN.replace("X---O---X,O,3", "X---O---X,O,5")],
  ["“3,5”, which is not a square", lines((row) => row.join(";")).replace("X---O---X;O;3", "X---O---X;O;3,5")],
  ["from 0 to 8", lines(([board, turn, square]) => [board, turn, square - 1])],
  ["“55”, which is not a square", lines(([board, turn, square]) => [board, turn, square * 11, 1])],
  ["“10”, which is not a square", lines(([board, turn], index) => [board, turn, index + 10])],
  [
    "“Move” and “Answer” could each",
    `Position,Side,Move,Answer\n${lines((row) => [...row, empties(row[0])[0]])}`,
  ],
  [
    "“Meilleur” and “Case” could each",
    `Plateau,Camp,Meilleur,Case\n${lines((row) => [...row, empties(row[0])[0]])}`,
  ],
  [
    "positions that its own play reaches are missing",
    `Position,Side,Best,Square\n${lines((row) => [...row, ""])}\n---------,X,5,5`,
  ],
  ["--first x", lines(String, naiveRows("X"))],
  ["add --run", "import sys\n"],
  ["Save the sheet as CSV", "PK\u0003\u0004"],
  ["2,000,000", "-".repeat(2_000_001)],
])("a broken table is told: %s", async (cause, content) => {
  expect(await mark(content)).toMatchObject({ verdict: "broken", message: expect.stringContaining(cause) });
});

test("every missing position is named, however many", async () => {
  const marking = await mark(
    lines(
      String,
      ROWS.filter(([board]) => empties(board).length !== 8),
    ),
  );
  expect(marking.missing).toHaveLength(18);
  for (const { position, turn } of marking.missing)
    expect(markingText(marking)).toContain(`${position} ${turn}`);
});

test("a program may stop by reading past the end of its input, but only once it has answered", () => {
  const run = {
    file: "ana.py",
    output: "5\n",
    errors: "EOFError: EOF when reading a line",
    stopped: null,
    status: 1,
  };
  const empty = position("---------");
  expect(repliesOf(run, [empty], 20)).toEqual({ answers: [[empty, 5]], hasOverrun: true });
  expect(repliesOf(run, [empty, empty], 20).cause[0].tag).toBe("check.crashed");
  expect(repliesOf({ ...run, errors: "KeyError" }, [empty], 20).cause[0].tag).toBe("check.crashed");
});

test.each([
  'File "/c/ana.py", line 9, in <module>\n File "/c/ana.py", line 4, in choose\n File "/lib/random.py", line 347\nIndexError',
  "TypeError: oops\n at choose (/c/ana.py:4:11)\n at main (/c/ana.py:9:1)\n at node:internal/main:33:47",
])("a crash names the innermost line of the pupil's own file: %#", (errors) => {
  const run = { file: "c/ana.py", output: "", errors, stopped: null, status: 1 };
  expect(repliesOf(run, [position("---------")], 20).cause).toContainEqual({
    tag: "check.error-line",
    line: "4",
  });
});
