// Ways to write position text, for testing that each is read back.
const rowsOf = (board) => [0, 3, 6].map((first) => [...board.slice(first, first + 3)]);
const grid =
  (empty, between, ruler = "\n", edge = (row) => row) =>
  (board) =>
    rowsOf(board)
      .map((row) => edge(row.map((cell) => (cell === "-" ? empty : cell)).join(between)))
      .join(ruler);
const nested = (board, values) => rowsOf(board).map((row) => row.map((cell) => values["XO-".indexOf(cell)]));
const numbered = (board, from) => [...board].map((cell, index) => (cell === "-" ? index + from : cell));

export const BOARD_FORMS = {
  "position text": (board) => board.toLowerCase(),
  slashes: grid(".", "", "/"),
  "rows of dashes": grid("-", ""),
  "spaced dashes": grid("-", " "),
  underscores: grid("_", " "),
  "ruled, trimmed": grid(" ", " | ", "\n---+---+---\n", (row) => ` ${row}`.trimEnd()),
  "ruled, with dashes": grid("-", " | ", "\n---------\n"),
  "ruled with bars": grid(" ", "|", "\n-|-|-\n"),
  box: (board) => `┌─┬─┬─┐\n${grid(" ", "│", "\n├─┼─┼─┤\n", (row) => `│${row}│`)(board)}\n└─┴─┴─┘`,
  markdown: (board) => `| | | |\n|---|---|---|\n${grid(" ", " | ", "\n", (row) => `| ${row} |`)(board)}`,
  labelled: (board) =>
    `  0 1 2\n${grid(
      ".",
      " ",
    )(board)
      .split("\n")
      .map((row, index) => `${index} ${row}`)
      .join("\n")}`,
  numbered: (board) => grid("", "|")(numbered(board, 1).join("")),
  tabs: grid("", "\t"),
  commas: grid("", ","),
  semicolons: grid("", ";"),
  "one line of commas": grid("", ",", ","),
  "b for blank": grid("b", ",", ","),
  emoji: (board) => grid("⬜", "")(board).replaceAll("X", "❌").replaceAll("O", "⭕"),
  "zero for O": (board) => (board.includes("-") ? grid(".", "")(board).replaceAll("O", "0") : board),
  json: (board) => JSON.stringify(nested(board, ["X", "O", null])),
  "indented json": (board) => JSON.stringify(nested(board, ["X", "O", ""]), null, 2),
  python: (board) =>
    `board = ${JSON.stringify(nested(board, ["X", "O", " "]))
      .replaceAll('"', "'")
      .replaceAll(",", ", ")}`,
  "array of indexes": (board) =>
    JSON.stringify(
      board.startsWith("-") && !board.includes("-", 1) ? numbered(board, 1) : numbered(board, 0),
    ),
  "1, -1 and 0": (board) => JSON.stringify(nested(board, [1, -1, 0])),
  "1, 2 and 0": (board) =>
    nested(board, [1, 2, 0])
      .map((row) => row.join(" "))
      .join("\n"),
};

export const WRAPPINGS = {
  bare: (text) => text,
  windows: (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
  fenced: (text) => `\`\`\`text\n${text}\n\`\`\``,
  quoted: (text) => text.replace(/^/gm, "> "),
  titled: (text) => `Homework 3\n\n${text}\n\nThanks!`,
};

export const SURROUNDINGS = {
  report: (text) => `My bot fails here:\n\n${text}\n\nAny ideas?`,
  chat: (text) => `[18:40, 02/03/2026] Sam: ${text}`,
  output: (text) => `Computer chose (1, 2)\n${text}\nEnter a square:`,
  twice: (text) => `Mine:\n${text}\nHers is the same:\n${text}`,
  spanish: (text) => `¿Quién gana aquí?\n${text}\nGracias`,
};
