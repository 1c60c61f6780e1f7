import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import game from "#messages/game";
import paste from "#messages/paste";
import { isOver } from "../../../lib/game/position.ts";
import { endOf } from "../../../lib/game/record.ts";
import { readPasted } from "../../../lib/input/paste/read.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import FORMS from "../../fixtures/pasted-forms.json";
import { text } from "../../support/positions.ts";

const { say } = speaker(game, paste);

function read(input, turn?) {
  const reading = readPasted(input, turn);
  if (!reading.ok) return { error: reading.error.code, message: say(reading.error.fact) };
  const end = endOf(reading.value.record);
  return { position: text(end), turn: isOver(end) ? null : end.turn, notes: reading.value.notes.map(say) };
}

test.each(FORMS)("$form", ({ text, position, turn, note, error }) => {
  const notes = expect.arrayContaining(note ? [expect.any(String)] : []);
  expect(read(text)).toEqual(error ? { error, message: expect.any(String) } : { position, turn, notes });
});

describe("XX--O----, with nothing assumed", () => {
  test.each([
    // Frames, rulers and labels
    "+---+---+---+\n| X | X |   |\n+---+---+---+\n|   | O |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
    "╔═╦═╦═╗\n║X║X║ ║\n╠═╬═╬═╣\n║ ║O║ ║\n╠═╬═╬═╣\n║ ║ ║ ║\n╚═╩═╩═╝",
    "---------\n| X X _ |\n| _ O _ |\n| _ _ _ |\n---------",
    "X|X| \n-+-+-\n |O| \n-+-+-\n | | ",
    "X|X|\n-|-|-\n|O|\n-|-|-\n||",
    "X|X|-\n-----\n-|O|-\n-----\n-|-|-",
    "X | X |\n- - - - -\n  | O |\n- - - - -\n  |   |",
    "X X .\n- - -\n. O .\n- - -\n. . .",
    "---\nXX-\n-O-\n---\n---",
    "XX-\n---\n-O-\n---\n---",
    "_X_|_X_|___\n___|_O_|___\n   |   |",
    "   |   |\n X | X |\n   |   |\n-----------\n   |   |\n   | O |\n   |   |\n-----------\n   |   |\n   |   |\n   |   |",
    "     |     |\n  X  |  X  |\n_____|_____|_____\n     |     |\n     |  O  |\n_____|_____|_____\n     |     |\n     |     |\n     |     |",
    "| X | X |   |\n|---|:-:|---|\n|   | O |   |\n|   |   |   |",
    "|X|X| |\n|-|-|-|\n| |O| |\n| | | |",
    "| | | |\n|---|---|---|\n| **X** | **X** | |\n| | **O** | |\n| | | |",
    "| | | |\n|-|-|-|\n|X|X| |\n| |O| |\n| | | |",
    "  1 2 3\n1 X X .\n2 . O .\n3 . . .",
    "    0   1   2\n0 | X | X |   |\n1 |   | O |   |\n2 |   |   |   |",
    "  A   B   C\n1 X | X |\n  --+---+--\n2   | O |\n  --+---+--\n3   |   |",
    "3 X X .\n2 . O .\n1 . . .\n  a b c",
    ",0,1,2\n0,X,X,\n1,,O,\n2,,,",
    "Row 1: X X -\nRow 2: - O -\nRow 3: - - -",
    "[X][X][ ]\n[ ][O][ ]\n[ ][ ][ ]",
    "X|X|9\n4|O|6\n1|2|3",
    "XX3\n4O6\n789",
    "(X)(X)( )\n( )(O)( )\n( )( )( )",
    "1|2|3   X|X|\n4|5|6    |O|\n7|8|9    | |",
    "X X . | 1 2 3\n. O . | 4 5 6\n. . . | 7 8 9",
    "X X .\n. O .\n. . . 🤔",
    "XX--O----\n---------",
    "X X - - O - - - - o",
    "X|X|3\n4|0|6\n7|8|9",
    // Quoting and titles
    "```\nXX.\n.O.\n...\n```",
    "```text\nXX--O----\n```",
    "```xx--o----```",
    "`XX--O----`",
    "“XX--O----”",
    "> X X -\n> - O -\n> - - -",
    "> > ```\n> > XX.\n> > .O.\n> > ...\n> > ```",
    "# X | X |\n#   | O |\n#   |   |",
    "// XX.\n// .O.\n// ...",
    "Puzzle 4\n========\n\nXX.\n.O.\n...",
    "25/12/2026\nXX.\n.O.\n...",
    "Board: XX--O----",
    "12. XX--O----",
    "Puzzle 3: XX./.O./...",
    ">>> print(board)\nXX.\n.O.\n...",
    "\u001b[31mX\u001b[0m X .\n. O .\n. . .",
    "XX.\\n.O.\\n...",
    "XX.\r.O.\r...",
    "X\u200bX--O----\u00a0",
    // Separators and spellings
    "XX- -O- ---",
    "XX-|-O-|---",
    "|XX-|-O-|---|",
    "XX-,-O-,---",
    "X X - - O - - - -",
    "X X - / - O - / - - -",
    "X|X| / |O| / | | ",
    "X,X,,,O,,,,",
    "X,X,-,-,O,-,-,-,-,",
    "X,X,;,O,;,,",
    "X\tX\t\t\tO\t\t\t\t",
    "X\nX\n-\n-\nO\n-\n-\n-\n-",
    '"X","X",""\r\n"","O",""\r\n"","",""\r\n',
    "sep=;\nX;X;\n;O;\n;;",
    "X,X,.,\n.,O,.,\n.,.,.,",
    "xxbbobbbb",
    "XX__O____",
    "XX*\n*O*\n***",
    "X X empty\nempty O empty\nempty empty empty",
    "ＸＸ－－Ｏ－－－－",
    "✖️✖️▫️\n▫️🅾️▫️\n▫️▫️▫️",
    "❌❌3️⃣\n4️⃣⭕6️⃣\n7️⃣8️⃣9️⃣",
    "× × ·\n· ○ ·\n· · ·",
    "X X –\n– O –\n– – –",
    "XX.\n.O.\n…",
    "ХХ--О----",
    // Programs
    '["X","X",null,null,"O",null,null,null,null]',
    "['X', 'X', ' ', ' ', 'O', ' ', ' ', ' ', ' ']",
    '["XX ", " O ", "   "]',
    "(('x','x',''),('','o',''),('','',''))",
    "['X', 'X', '-']\n['-', 'O', '-']\n['-', '-', '-']",
    "[X, X,  ]\n[ , O,  ]\n[ ,  ,  ]",
    "[['X' 'X' ' ']\n [' ' 'O' ' ']\n [' ' ' ' ' ']]",
    "array([['X', 'X', ''],\n       ['', 'O', ''],\n       ['', '', '']], dtype='<U1')",
    "board = [\n  ['X', 'X', EMPTY],\n  [EMPTY, 'O', EMPTY],\n  [EMPTY, EMPTY, EMPTY],\n]",
    'const board: string[] = ["X", "X", "", "", "O", "", "", "", ""];',
    "[Cell.X, Cell.X, Cell.Empty, Cell.Empty, Cell.O, Cell.Empty, Cell.Empty, Cell.Empty, Cell.Empty]",
    '{"position":"XX--O----","turn":"O"}',
    "{'board': ['X', 'X', None, None, 'O', None, None, None, None]}",
    "top left corner, centre square, top middle edge",
    "{1: 'X', 2: 'X', 3: ' ', 4: ' ', 5: 'O', 6: ' ', 7: ' ', 8: ' ', 9: ' '}",
    // Moves and links
    "Top Left -> middle -> upper centre",
    "1. top left\n2. centre\n3. top middle",
    "X plays top left, then O takes the centre and X plays in the top middle.",
    "left-top; center; top_mid",
    "X: top left, top middle\nO: centre",
    "<http://localhost:3000/explore/?position=XX--O----&turn=o>",
    "http://localhost:3000/explore/?position=X--------&amp;turn=o&amp;moves=52#tree.",
    "[http://localhost/explore/?moves=152](http://localhost/explore/?moves=152)",
    "/puzzles/?theme=block&position=XX--O----&turn=o",
  ])("%j", (input) => expect(read(input)).toEqual({ position: "XX--O----", turn: "O", notes: [] }));
});

describe("XX--O----, with the assumption stated", () => {
  test.each([
    ["XX \n O \n   ", "each space"],
    ["XX  O    ", "each space"],
    ["X X  \n  O  \n     \n", "each space"],
    ["XX—O——", "long dash"],
    ["XX0\n0O0\n000", "0 as an empty"],
    ["XX*\n.O.\n...", "“*” and “.”"],
    ["110020000", "2 as O"],
    ["[1 1 0; 0 -1 0; 0 0 0]", "-1 as O"],
    ["[[ 1.  1.  0.]\n [ 0. -1.  0.]\n [ 0.  0.  0.]]", "-1 as O"],
    ["[1, 1, None, None, 0, None, None, None, None]", "0 as O"],
    ["XX.\n.O.\n...\n\nGood luck!", "Ignored “Good luck!”"],
    ["What is best in XX--O----?", "Ignored “What is best in”"],
    ["Look at XX--O----.", "Ignored “Look at”"],
    ["XX--O---- # must block", "Ignored “must block”"],
    ["x,x,b,b,o,b,b,b,b,positive", "Ignored “positive”"],
    ["['X','X','',  # top\n'','O','','','','']", "Ignored “top”"],
    ["Can O win this one? /explore/?moves=152.", "Ignored “Can O win"],
    ["Player 2 to move\nXX--O----", "Ignored “Player 2 to move”"],
    ["XX1/1O1/3", "that many empty squares"],
    ["XX.\n.O.\n...\nYou are: X", "Ignored “You are: X”"],
    ['{"board":"XX--O----","level":3}', "Ignored “level: 3”"],
    ["1.0,1.0,0.0\n0.0,-1.000e+00,0.0\n0.0,0.0,0.0", "-1 as O"],
    ['"XX  O    "', "each space"],
    ["---------\n| X X   |\n|   O   |\n|       |\n---------", "each space"],
    ["XX🟦\n🟦O🟦\n🟦🟦🟦", "“🟦” as empty"],
    ["XX.\n.O.\n...\n...", "more than three rows"],
    ["['#','X','X',' ',' ','O',' ',' ',' ',' ']", "ten items"],
    ["char[][] b = new char[][] {{'X','X',' '},{' ','O',' '},{' ',' ',' '}};", "Ignored “char[][] b”"],
    ["top: XX.\nmiddle: .O.\nbottom: ...", "Ignored “top” and"],
    // Words beside a complete board never spoil it.
    ["XX.\n.O.\n...\nthen O takes top right", "Ignored “then O takes"],
    ['{"board":"XX--O----","moves":[3]}', "Ignored “moves: [3"],
    ["column-major\nXX--O----", "Ignored “column-major”"],
    ["Misère\nXX--O----", "Ignored “Misère”"],
    ["Enter move (x, y):\nXX.\n.O.\n...", "Ignored “Enter move (x, y)”"],
    ["Player X's turn\nXX.\n.O.\n...\nPlayer O's turn", "Ignored “Player X's turn” and"],
    ["X | X |      X is the computer\n  | O |      O is you\n  |   |", "Ignored “X is the computer” and"],
    ["X X .    X: 1\n. O .    O: 0\n. . .", "Ignored “X: 1” and"],
    ["XX--O----\nsee https://example.com/post/123", "Ignored “see https"],
    // A plain legend is followed.
    ["[2,2,0,0,1,0,0,0,0] # 1 is O", "as the words beside them say"],
    ['{"board":[-1,-1,0,0,1,0,0,0,0],"X":-1}', "as the words beside them say"],
    ["0 = O, 1 = X, 2 = empty\n1 1 2\n2 0 2\n2 2 2", "as the words beside them say"],
    [
      "2 2 0\n0 1 0\n0 0 0\n(0 means an empty cell, 1 represents O, and 2 represents X)",
      "as the words beside",
    ],
    ["moves=152", "from 1"],
    ["1, 5 and 2", "from 1"],
    ["col,row\nrow 0 col 0, row 1 col 1, row 0 col 1", "row, then column"],
    ["152", "from 1"],
    ["041", "from 0"],
    ["1-5-2", "from 1"],
    ["1.5.2", "from 1"],
    ["1. 5. 2.", "from 1"],
    ["[1, 5, 2]", "from 1"],
    ["1\n5\n2\n", "from 1"],
    ["- 1\n- 5\n- 2", "from 1"],
    ["Moves: 1, 5, 2", "from 1"],
    ["Our game\n1 5 2", "from 1"],
    ["1. X1 O5 2. X2", "from 1"],
    ["1) 1\n2) 5\n3) 2", "from 1"],
    ["Move 1: X at 1\nMove 2: O at 5\nMove 3: X at 2", "from 1"],
    ["1X 5O 2X", "from 1"],
    ["x1o5x2", "from 1"],
    ["X-1 O-5 X-2", "from 1"],
    ["X: 1\nO: 5\nX: 2", "from 1"],
    ["X's move: 1\nO's move: 5\nX's move: 2", "from 1"],
    ["X: 1, 2  O: 5", "from 1"],
    ["1 5 2 o", "from 1"],
    ["0-based\nX: 0, 1  O: 4", "from 0"],
    ["[[0,0],[1,1],[0,1]]", "row, then column"],
    ["0,0 1,1 0,1", "row, then column"],
    ["0 0\n1 1\n0 1", "row, then column"],
    ["00 11 01", "row, then column"],
    ["X(0,0) O(1,1) X(0,1)", "row, then column"],
    ["X,0,0\nO,1,1\nX,0,1", "row, then column"],
    ["row 0 col 0, row 1 col 1, row 0 col 1", "row, then column"],
  ])("%j", (input, note) => {
    expect(read(input)).toEqual({ position: "XX--O----", turn: "O", notes: [expect.stringContaining(note)] });
  });
});

describe("who moves", () => {
  test.each([
    "XX-OO----,o",
    "XX-OO----\tO",
    "XX-OO---- (O)",
    "XX-OO---- o # a win",
    "7;XX-OO----;o;win",
    "Ann,XX-OO----,Tuesday,o",
    "X just moved\nXX-OO----",
    "XX-OO----\nLast move: X",
    "XX./OO./... o",
    "XX.\nOO.\n...\nO",
    "XX-OO----, O to play",
    "XX-OO---- (O to move)",
    "O to move: XX-OO----",
    "O to play and win.\nXX.\nOO.\n...",
    "It’s O’s turn\nXX.\nOO.\n...",
    "XX.\nOO.\n...\nNext player: O",
    "Turn: O\nXX-OO----",
    "Noughts to play\nXX-OO----",
    "O went first\nXX-OO----",
    "XX-OO---- turn=o",
    "After X's move:\nXX.\nOO.\n...",
    "Board after X's turn\nXX.\nOO.\n...",
    "After X has moved: XX-OO----",
    "O to move and win in 1\nXX-OO----",
    "Previous turn: X\nXX-OO----",
    "Puzzle 3 - O to move\nXX-OO----",
    "XX-OO----\nxIsNext = false",
    '{"squares":["X","X",null,"O","O",null,null,null,null],"xIsNext":false}',
    '{"board":"XX-OO----","is_o_turn":true}',
    '{"board":"XX-OO----","lastPlayer":"X"}',
    '{"board":[1,1,0,-1,-1,0,0,0,0],"turn":-1}',
    "{'board': [1,1,0,-1,-1,0,0,0,0], 'turn': -1}",
    '{"moves":[4,1,5,2],"first":"O"}',
    "XX1/OO1/3 o",
    "O first: 4 1 5 2",
    "O starts: 4, 1, 5 and 2",
    "4 1 5 2 o",
    '{"board": [["X","X",""],["O","O",""],["","",""]], "currentPlayer": "O"}',
    "http://localhost/explore/?position=XX-OO---- o",
    "http://localhost/explore/?turn=o&moves=4152",
  ])("%j", (input) => expect(read(input)).toMatchObject({ position: "XX-OO----", turn: "O" }));

  test.each([
    "Board after O's turn\nXX.\nOO.\n...",
    '{"board":"XX-OO----","xIsNext":true}',
    '{"board":[1,1,0,-1,-1,0,0,0,0],"turn":1}',
  ])("%j is X's, without assuming so", (input) => {
    expect(read(input)).toMatchObject({ position: "XX-OO----", turn: "X" });
    expect(read(input, "O").error).toBe("wrong-turn");
  });

  test.each([
    ...[
      "Here is X's move:",
      "Not X's turn",
      "X's turn is over",
      "X's last move",
      "X's turn? No",
      "Where should O play?",
      "If it is O's turn, who wins",
      "X next to O",
      "Last move, O's turn",
      "After move 4 (O's move)",
      "After O's move and X's reply",
      "Player 2 to move",
      "You are O",
      "the second player moves now",
      "player = -1",
      "turn = -1",
    ].map((words) => `${words}\nXX.\nOO.\n...`),
    ...['"turn":0', '"player":"O"', '"previous":{"turn":"O"}', '"previous":"O to move"'].map(
      (field) => `{"board":"XX-OO----",${field}}`,
    ),
    "[1,1,0,2,2,0,0,0,0] // player 2's turn",
    "minimax([[1,0,0],[0,-1,0],[0,0,0]], -1)",
    "O went second\n1 5 2",
  ])("%j is not guessed at", (input) =>
    expect(read(input)).toEqual({ error: "ambiguous", message: expect.stringContaining("whose turn") }),
  );

  test("a turn given apart from the text is the side to move after any moves", () => {
    expect(read("XX-OO----", "O")).toEqual({ position: "XX-OO----", turn: "O", notes: [] });
    expect(read("centre", "O")).toEqual({ position: "----X----", turn: "O", notes: [] });
    expect(read("centre", "X")).toEqual({
      position: "----O----",
      turn: "X",
      notes: [expect.stringContaining("first move")],
    });
    expect(read("X5", "X").error).toBe("wrong-turn");
    expect(read("XX-OO---- x", "O").error).toBe("wrong-turn");
  });
});

test.each([
  ["---------", "---------"],
  ["---\n---\n---", "---------"],
  ["\t\t\n\t\t\n\t\t", "---------"],
  ["1|2|3\n4|5|6\n7|8|9", "---------"],
  ["[0,1,2,3,4,5,6,7,8]", "---------"],
  ["0 0 0\n0 0 0\n0 0 0", "---------"],
  ["http://localhost/explore/", "---------"],
  ["---\n---\nX--", "------X--"],
  ["\t\t\n\tO\t\nX\t\t\n", "----O-X--"],
  ["- - X\n- O -\n- - -", "--X-O----"],
  ["-1 0 0\n0 1 0\n0 0 1", "O---X---X"],
  ["X0X\n0X0\n0X0", "XOXOXOOXO"],
  ["0000X0000", "----X----"],
  ["1-5-2-3-9", "XXO-O---X"],
  ["1 2 0\n2 1 0\n0 0 0", "XO-OX----"],
  ["0 1 2\n1 0 0\n2 0 0", "-XOX--O--"],
  ["1|2|X\n4|O|6\n7|8|9", "--X-O----"],
  ["5 o", "----X----"],
  ["5O", "----O----"],
  ["1. 5", "----X----"],
  ["1,3", "X-O------"],
  ["(1,3)", "--X------"],
  ["(1,1) (2,2) (1,3)", "X-X-O----"],
  ["5 1 9 3 2 8 4 6 7", "OXOXXOXOX"],
  ["519328467", "OXOXXOXOX"],
  ["centre, middle left", "---OX----"],
  ["X: 1 3  O: 2 5", "XOX-O----"],
  ["col,row\n(1,0) (2,2)", "-X------O"],
  ["col,row\n1,0", "-X-------"],
  ["player,column,row\nX,1,0\nO,2,2", "-X------O"],
  ["row,col\n1,0\n2,2", "---X----O"],
  ["0-indexed col,row: (1,1) (2,1)", "----XO---"],
  ["1-based\n(1,1) (2,1)", "X--O-----"],
  ["0-indexed\n4 1 8", "-O--X---X"],
  ["4 1 8 (zero-based)", "-O--X---X"],
  ["[4,1,8] # counting from 0", "-O--X---X"],
  ["X2/1O1/3", "X---O----"],
  ["X1/O2/X3", "XOX------"],
  ["Move\tPlayer\tSquare\n1\tX\t5\n2\tO\t1\n3\tX\t9", "O---X---X"],
  ["X - -\n- X -\n- - O\nX - 1 win\nO - 0 wins", "X---X---O"],
  ["1 = O, 2 = X\n[[1,0,2],[0,1,0],[0,0,2]]", "O-X-O---X"],
  ["(9) ['X', empty × 3, 'O', empty × 3, 'X']", "X---O---X"],
  ["[ 'X', <3 empty items>, 'O', <3 empty items>, 'X' ]", "X---O---X"],
  ["| | | |\n|-|-|-|\n|X|-|-|\n|-|-|-|\n|-|O|-|", "X------O-"],
  ["---------\n| X     |\n| O     |\n|       |\n---------", "X--O-----"],
  ["X   O\n  X\nO", "X-O-X-O--"],
  ["1|2|3\n4|5|6\n7|8|9\nPick a cell (1 - 9):", "---------"],
])("%j is %s", (input, position) => expect(read(input).position).toBe(position));

describe("refusals name the cause", () => {
  test.each([
    ["XX--O-----", "unreadable", "has 10"],
    ["XX-OO----o", "unreadable", "has 10"],
    ["XX--O--- o", "unreadable", "nine squares"],
    ["XX/.O../...", "unreadable", "Row 1 has two squares"],
    ["XX\n O\n", "unreadable", "has 2"],
    ["X O X O X", "unreadable", "has 5"],
    ["X . 0\n. . .", "unreadable", "has 2"],
    ["X,0,\n,,", "unreadable", "has 2"],
    ["X|X|\n-----\n|O|", "unreadable", "has 2"],
    ["X\tX\n\tO\n\t\t", "unreadable", "Row 1"],
    ["|X|O|\n|O|X|\n|X| |", "ambiguous", "two ways"],
    ["XX..\n.O..\n....\n....", "unreadable", "has 4"],
    ["XX.\n.Q.\n...", "unreadable", "“Q”"],
    ["XX.\nhello\n.O.\n...", "unreadable", "“hello”"],
    ["X|X|5\n4|O|6\n7|8|9", "unreadable", "numbers"],
    ["1 2 3\nX O .\n. . .", "unreadable", "numbers"],
    ["1 -1 2\n0 0 0\n0 0 0", "unreadable", "numbers"],
    ["1 1 0 0 2 0 0 0", "unreadable", "has 8"],
    ["X O\n  X\n  O", "ambiguous", "two ways"],
    ["XOX\nO0X\nOXO", "ambiguous", "letter O"],
    ["XX--O----\nX---O----", "ambiguous", "more than one board"],
    ["X..\n...\n...\n\nX..\n.O.\n...", "ambiguous", "more than one board"],
    ['{"position":"X--------","board":"XX--O----"}', "ambiguous", "more than one board"],
    ["/explore/?moves=15 XX--O----", "ambiguous", "more than one board"],
    ["1-indexed\n0 4 1", "ambiguous", "both from 0 and from 1"],
    ["0-indexed\n4 1 9", "ambiguous", "both from 0 and from 1"],
    ["not 0-indexed\n4 1 8", "ambiguous", "“not”"],
    ['{"moves":[4,1,8],"zeroIndexed":false}', "ambiguous", "false”"],
    ["squares 0-8\n4 1 8", "ambiguous", "gaps between"],
    ["numpad\n7 5 3", "ambiguous", "“numpad”"],
    ["most recent first\n1 5 2", "ambiguous", "“most recent first”"],
    ["3 moves\n5 1 9", "ambiguous", "gaps between"],
    ["five\n1\n9", "ambiguous", "“five”"],
    ["col,row\n4 1 8", "ambiguous", "order given"],
    ["board,winner\nXX-OO----,O", "ambiguous", "whose turn"],
    ["⬛⬜.\n.⬛.\n...", "ambiguous", "not clear what"],
    ["X2/1O1/2", "ambiguous", "every move"],
    ["X2 1O1 3", "ambiguous", "every move"],
    ["Player 1 plays 5, player 2 plays 9", "unreadable", "“Player”"],
    ["middle edge", "unreadable", "“edge”"],
    ["a1 b2 c3", "ambiguous", "a1"],
    ["X: 1 5 2", "ambiguous", "every move"],
    ["X 2 3\nO 5 6", "ambiguous", "every move"],
    ["1 5\n2 9", "ambiguous", "gaps between"],
    ["1. 5\n3. 9", "ambiguous", "gaps between"],
    ["(1,1)", "ambiguous", "from 0 or from 1"],
    ["(0,0) (3,3)", "unreadable", "both 0 and 3"],
    ["(1,5) (2,4)", "ambiguous", "gaps between"],
    ["0 9", "unreadable", "both 0 and 9"],
    ["5 10", "unreadable", "“10”"],
    ['"turn": -1', "unreadable", "“turn:”"],
    ["5 -1", "unreadable", "nine squares"],
    ["top left, centr", "unreadable", "“centr”"],
    ["top, centre", "unreadable", "“top”"],
    ["5\n1\nnine", "ambiguous", "“nine”"],
    ["1 5 not 2", "unreadable", "“not”"],
    ["top\ncentre\nbottom right", "ambiguous", "“top” may be another move"],
    ["cnetre\ntop left\nbottom right", "ambiguous", "“cnetre”"],
    ["centre\ntop left\nbotom right", "ambiguous", "“botom right”"],
    ["Me: 5 9\nHer: 1 3", "ambiguous", "“Her: 1 3”"],
    ["---\nXOO\nO\nX\n---", "unreadable", "has 5"],
    ["  x\n---------\n\n---------\n  o", "unreadable", "has 2"],
    ["hello", "unreadable", "“hello”"],
    ["X5 X1", "wrong-turn", "Move 2"],
    ["X to move\nXX-OO----\nO to move", "ambiguous", "whose turn"],
    ["X| | | \n |O| | \n | | | \n | | | ", "unreadable", "has 4"],
    ["XX\n-O-\n---\n---", "unreadable", "has 4"],
    ["X O X\nO\nX", "unreadable", "Row 2"],
    ["X..\n.O.\n...\nX..\n.O.\n..X", "ambiguous", "more than one board"],
    ["X @ .\n. X .\n. . .", "ambiguous", "not clear what"],
    ["x_winning = [1,1,0,0,2,0,0,0,0]", "ambiguous", "what the numbers mean"],
    ["board = [' '] * 9", "unreadable", "“board”"],
    ["Pick a cell (1 - 9)", "unreadable", "“Pick”"],
    ["O started\nXX--O----", "wrong-turn", "cannot have started"],
    ["1 2 3 4 5 6 7 8 9", "play-after-win", "Move 8"],
    ["X: 1 5  O: 5", "square-taken", "centre"],
    ["[1,1,-1,-1,0,-1,-1,-1,-1]", "mark-count", "-1 as O"],
    ["http://localhost/play/?opponent=random", "unreadable", "no position"],
    ["http://localhost/explore/?game=misere&moves=15", "unreadable", "another game"],
    ["http://localhost/explore/?position=XX--O", "unreadable", "cut off"],
    ["/explore/?moves=1 or /explore/?moves=2", "ambiguous", "more than one board"],
  ])("%j", (input, error, cause) =>
    expect(read(input)).toEqual({ error, message: expect.stringContaining(cause) }),
  );

  test("the limit is 10,000 characters", () => {
    expect(read("XX--O----".padEnd(10_000)).position).toBe("XX--O----");
    expect(read("XX--O----".padEnd(10_001)).error).toBe("too-long");
  });
});

test("the examples in the docs are read as they say", () => {
  const rows = readFileSync("docs/positions.md", "utf8").match(/^\|.*`.*/gm);
  expect(rows.length).toBeGreaterThan(20);
  for (const row of rows) {
    const error = /^\| `([a-z-]+)`/.exec(row)?.[1];
    for (const [, example] of row
      .split("|")
      .at(-2)
      .matchAll(/`([^`]+)`/g)) {
      expect(read(example), example).toMatchObject(error ? { error } : { position: "XX--O----", turn: "O" });
    }
  }
});
