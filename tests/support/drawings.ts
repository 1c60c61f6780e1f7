// Boards as programs and people draw them, made from parts that are chosen independently.
import fc from "fast-check";

const oneOf = (...values) => fc.constantFrom(...values);

const MARKS = [
  ["X", "O"],
  ["x", "o"],
  ["❌", "⭕"],
  ["×", "○"],
];
const EMPTY_SIGNS = [" ", " ", " ", "-", "-", ".", "_", "*", "·", "⬜", "🟦", "~", "numbers"];
/** What stands between two squares, and the sign that rules off one row from the next, if any. */
const INNER_LINES = [
  ["", ""],
  [" ", ""],
  [" ", ""],
  ["  ", ""],
  ["   ", ""],
  [" ", "-"],
  ["|", ""],
  ["|", "-"],
  ["|", "-+"],
  [" | ", ""],
  [" | ", "-"],
  [" | ", "-+"],
  [" | ", "-|"],
  [" | ", "=+"],
  ["  |  ", "_|"],
  [" │ ", "─┼"],
  [" ║ ", "═╬"],
  [" || ", "="],
  [" : ", ""],
];
/** The left side, the right side, the top's sign and its corner. */
const FRAMES = [
  null,
  null,
  ["|", "|", "-", "-"],
  ["|", "|", "-", "+"],
  ["|", "|", "", ""],
  ["│", "│", "─", "┼"],
  ["║", "║", "═", "╬"],
  ["#", "#", "#", "#"],
  ["[", "]", "", ""],
  ["", "", "-", "-"],
  ["", "", "=", "="],
];

export const CHATTER = [
  "Who wins?",
  "Pick a cell (1 - 9): ",
  "Enter row and column (e.g. 1 2):",
  "Computer chose (1, 2)",
  "Available moves: [1, 3, 6, 8]",
  "Score: 1 - 0",
  "Round 2 of 3",
  "My bot loses here... any ideas???",
  "¿Dónde juego ahora?",
  "Año 5, reto nº 3",
  "这一步怎么走",
  "10:42",
  "12/03/2026",
  "🤔",
  "🤔🤔🤔",
  "??",
  "!!!",
  ":)",
  "+1",
  "100",
  "=========",
  "see https://example.com/post/123",
  "$ python game.py",
  "Not sure this is right, is it the last move?",
  "",
  "",
  "",
  // Beside level marks, these leave the turn open.
  "Where should O play?",
  "You are X, the computer is O.",
  "Enter your move (x, y):",
  "X: Ann   O: Ben",
  "¿Dónde juega la O?",
];

export const anyStyle = fc.record({
  marks: oneOf(...MARKS),
  empty: oneOf(...EMPTY_SIGNS),
  inner: oneOf(...INNER_LINES),
  frame: oneOf(...FRAMES),
  margin: oneOf(0, 1, 1, 2),
  isTall: oneOf(false, false, false, true),
  indent: oneOf(0, 0, 0, 2, 4),
  isTrimmed: fc.boolean(),
  lineEnd: oneOf("\n", "\n", "\n", "\r\n", "\n\n"),
});

/** With nothing but spaces round its marks, a board that is indented or trimmed does not show where they stand. */
export const showsItsColumns = ({ empty, inner: [wall], frame, margin, indent, isTrimmed }) =>
  empty !== " " || wall.trim() !== "" || Boolean(frame?.[0]) || (indent + margin === 0 && !isTrimmed);

export function drawn(
  board,
  { marks, empty, inner: [wall, ruling], frame, margin, isTall, indent, isTrimmed, lineEnd },
) {
  const [left, right, top, corner] = frame ?? ["", "", "", ""];
  const pad = " ".repeat(wall.trim() ? wall.indexOf(wall.trim()) : margin);
  const line = (cells) => left + pad + cells.join(wall) + pad + right;
  const width = line([..."   "]).length;
  const signs = [...board].map(
    (cell, at) => marks["XO".indexOf(cell)] ?? (empty === "numbers" ? at + 1 : empty),
  );
  const padding = isTall && wall.trim() ? [line([..."   "])] : [];
  const ruler = ruling
    ? [[...line([..."   "])].map((sign) => (sign !== " " && ruling[1]) || ruling[0]).join("")]
    : [];
  const edge = top ? [corner + top.repeat(width - 2) + corner] : [];
  const rows = [0, 3, 6].flatMap((first) => [
    ...(first > 0 ? ruler : []),
    ...padding,
    line(signs.slice(first, first + 3)),
    ...padding,
  ]);
  return [...edge, ...rows, ...edge]
    .map((row) => " ".repeat(indent) + (isTrimmed ? row.trimEnd() : row))
    .join(lineEnd);
}
