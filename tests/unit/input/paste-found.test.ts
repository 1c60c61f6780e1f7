// Positions as people post them: inside reports, chats and programs' output.
import fc from "fast-check";
import { expect, test } from "vitest";
import { analysisOf } from "../../../lib/explore/analysis.ts";
import { editorFor, editorView, withText } from "../../../lib/explore/editor.ts";
import { endOf } from "../../../lib/game/record.ts";
import { headingKind } from "../../../cli/heading.ts";
import { readPasted } from "../../../lib/input/paste/read.ts";
import { BOARD_FORMS, SURROUNDINGS, WRAPPINGS } from "../../support/forms.ts";
import { EVERY_POSITION, position, text } from "../../support/positions.ts";

const read = (input, turn?) => readPasted(input, turn);
const shown = ({ record }) => `${text(endOf(record))} ${endOf(record).turn}`;
function outcome(input) {
  const reading = read(input);
  return reading.ok ? shown(reading.value) : reading.error.code;
}

test.each([
  "(3) [1, 5, 6]",
  "Array(3) [ 1, 5, 6 ]",
  "It crashes after [1, 5, 6] every time",
  "I typed 1, 5, 6 and it froze",
  "we played 1, 5, 6 and it froze",
  "Steps to reproduce:\n1 5 6\nThanks!",
  "log: moves = [[0,0],[1,1],[1,2]]",
  "X(1,1) > O(2,2) > X(2,3)",
  "[10:02] Ann: 1\n[10:02] Ben: 5\n[10:03] Ann: 6",
  '{"game":{"history":[1,5,6]}}',
  '[{"player":"X","row":0,"col":0},{"player":"O","row":1,"col":1},{"player":"X","row":1,"col":2}]',
  '{"board":"X---OX---","moves":[1,5,6]}',
  "(9) ['X', '', '', '', 'O', 'X', '', '', '']",
  "assert best([[X, EMPTY, EMPTY], [EMPTY, O, X], [EMPTY, EMPTY, EMPTY]]) fails",
  "my board (it is ['x','','','','o','x','','','']) loses",
  "{ state: { cells: [1,0,0,0,2,1,0,0,0], }, // after lunch\n}",
  "{'7':'X','8':' ','9':' ','4':' ','5':'O','6':'X','1':' ','2':' ','3':' '}",
  "{topLeft:'X', centre:'O', middleRight:'X'}",
  "{1: 'X', 5: 'O', 6: 'X'}",
  "{'top-L':'X','top-M':'','top-R':'','mid-L':'','mid-M':'O','mid-R':'X','low-L':'','low-M':'','low-R':''}",
  "X..\n.OX\n...\nAvailable moves: [2, 3, 4, 7, 8, 9]",
  "Score: 1 0 0\nX..\n.OX\n...",
  "Computer chose 6\nX..\n.OX\n...\nEnter a number (1-9):",
  "1|2|3\n4|5|6\n7|8|9\n\nX| | \n |O|X\n | | ",
  "X . .    1 2 3\n. O X    4 5 6\n. . .    7 8 9",
  "X---OX---, o",
  "3,O,X---OX---",
  '"X . .\n. O X\n. . ."',
  "Board: X: 1, 6  O: 5",
  "X++\n+OX\n+++",
  "Ann: X..\nAnn: .OX\nAnn: ...",
  "3/4/26, 18:01 - Dad: X - -\n- O X\n- - -",
  "X--\n-OX\n--- what now?",
  "Lesson,,\n,,\n\nX,,\n,O,X\n,,",
  "Week 3,,\nX,,\n,O,X\n,,",
  "1E+00,0,0\n0E+00,2,1\n0E+00,0,0",
  "X ||   ||  \n  || O || X\n  ||   ||  ",
  "is X../.OX/... lost?",
  "X---OX---\nagain: X../.OX/...",
  "see (http://localhost/explore/?POSITION=X--------&amp;Moves=56?authuser=0).",
])("%j is found", (input) => expect(outcome(input)).toBe("X---OX--- O"));

test.each([
  "'X..\n.OX\n...'",
  "[[1; 0; 0]; [0; -1; 1]; [0; 0; 0]]",
  "{1: 'X'; 5: 'O'; 6: 'X'}",
  "Puzzle 3: X: 1, 6  O: 5",
  "board = X: 1, 6  O: 5",
  'board = "X..\n.OX\n..."',
  "my homework: X---OX--- (o)",
  "Here is the board: X: 1, 6  O: 5",
  "Moves: 1\n5\n6",
  "Player X's move: 1, Player O's move: 5, Player X's move: 6",
  "X move = 1 then O move = 5 then X move = 6",
  "Example: X: 1, 6  O: 5",
  "X moves to 1, O moves to 5, X moves to 6",
  "X moves: 1\nO moves: 5\nX moves: 6",
  '{"board": "156"}',
  '{"position": "top left, centre, middle right", "turn": "O"}',
])("%j is read, as it was released", (input) => expect(outcome(input)).toBe("X---OX--- O"));

// The board may end in a mark or a separator, and neither belongs to the phrase.
test.each(["X-------O", "O-------X", "XO-------"])(
  "the turn may follow any form of %s on its line",
  (board) => {
    const inputs = Object.values(BOARD_FORMS).flatMap((write) =>
      [" O to move", ", O to move", "; O's turn"]
        // One more of the board's own separators would be one more square.
        .filter((phrase) => phrase[0] === " " || !write(board).endsWith(phrase[0]))
        .map((phrase) => write(board) + phrase),
    );
    for (const input of [...inputs, `[${board} O to move]`, `Turn: O ${[...board].join()}`])
      expect(outcome(input), input).toBe(`${board} O`);
  },
);

test.each(["Turn: X/O", "X/O to move", "Turn: X O", "X or O to move"])("%j gives nobody the turn", (phrase) =>
  expect(outcome(`XX-OO----\n${phrase}`)).toBe("ambiguous"),
);

test.each([
  "Free squares: 2 7 4",
  "unplayed: 2 4 6",
  "These can be played: 2, 4, 6, 8",
  "nobody has clicked 2, 4, 6, 8",
  "O played 1, 5, 6",
  '1,"5 2 9"',
  "2\t1 5 9",
  "1,5 2",
  "X is 1, O is 2",
  "not yet played: 7 2 4",
  "Best move: 7",
  "newest first\n7 2 4",
  '"5,2,9";1',
  "validMoves = [4, 2]",
  "legal_moves = [2, 3, 4]",
  "Casillas: [2, 3, 4, 7, 8]",
  '{"validMoves":[2,3,4]}',
  "[7, 2, 4] are still open",
  "XX.\n.O.\n...\n.X.",
  "Ann: X..\n.OX\n...\n..O",
  "{1: 'X', 5: 'Q'}",
])("%j is not answered", (input) => expect(read(input).ok).toBe(false));

test.each([
  ["Got:\nX..\n...\n...\nExpected:\nX..\n.O.\n..X", ["X-------- O", "X---O---X O"]],
  ['["X--------", "X---O---X"]', ["X-------- O", "X---O---X O"]],
  ["the computer (O) is 1\n100020001", ["X---O---X O", "O---X---O X"]],
  ["X O\n  X\n  O", ["X-O--X--O X", "XO--X--O- X"]],
  ["1|2|3\n4|5|6\n7|8|9\n\n1 5", ["--------- X", "X---O---- X"]],
  ["(1,1) (2,2)", ["----X---O X", "X---O---- X"]],
  ["XX-OO----\nwhere can O go?", ["XX-OO---- X", "XX-OO---- O"]],
  [",,\nX,,\n,O,X\n,,", ["---X---OX O", "X---OX--- O"]],
])("%j offers its readings", (input, choices) => {
  expect(outcome(input)).toBe("ambiguous");
  expect(read(input).choices.map(shown)).toEqual(choices);
});

test.each(["Move history: [0, 1, 4, 8]", "we played 1, 2, 5, 9 and it froze", "bug after moves 1 2 5 9"])(
  "%j is a game, though its squares rise",
  (input) => expect(outcome(input)).toBe("XO--X---O X"),
);

test.each([
  ["Here is the board:\nXX--O----", []],
  ["turn,board\nO,XX-OO----", []],
  [
    "Here is the board:\nXX--O----\nit froze",
    [{ tag: "paste.note.ignored", text: "it froze", hasMore: false }],
  ],
])("%j has a note only for words that say something", (input, notes) =>
  expect(read(input).value.notes).toEqual(notes),
);

test("only a board that no game reaches is called so", () => {
  const title = (input) =>
    editorView(withText(editorFor(analysisOf(position("---------"), [], [])), input)).remark.title.tag;
  expect(["XX-OO----\nwhere can O go?", "XX--O---- x", "XXXX-----"].map(title)).toEqual([
    "editor.unchanged",
    "editor.unchanged",
    "editor.impossible",
  ]);
});

test.each([
  ["Week 3 puzzles", "plain"],
  ["position;turn", "plain"],
  ["sep=;", "plain"],
  ["1,2,3,4,5,6,7,8,9", "plain"],
  [
    "top-left,top-middle,top-right,middle-left,centre,middle-right,bottom-left,bottom-middle,bottom-right",
    "plain",
  ],
  ["turn,board", "plain"],
  ["id,moves", "numbered"],
  ["#;moves", "numbered"],
  ["Game,Moves", "numbered"],
  ["XX--Q----", null],
  ["xxbbobbbq", null],
  ["Ann,XX--O---", null],
  ["absent,O", null],
  ["O to move", "matters"],
  ["board,winner", "matters"],
  ["XX--O--- oops", null],
  ["top left, centr", null],
  ["5,1,9,3,2,8,4,6,7", null],
])("as a file's first line, %j is %s", (line, kind) => expect(headingKind(line)).toBe(kind));

test("any board, in any form and any surroundings, is read back", () => {
  const anyOf = (table) => fc.constantFrom(...Object.values(table));
  const anyPosition = fc.nat(EVERY_POSITION.length - 1).map((index) => EVERY_POSITION[index]);
  fc.assert(
    fc.property(
      anyPosition,
      anyOf(BOARD_FORMS),
      anyOf(SURROUNDINGS),
      anyOf(WRAPPINGS),
      (start, write, surround, wrap) => {
        const written = wrap(surround(write(text(start))));
        expect(read(written, start.turn).value?.record, JSON.stringify(written)).toEqual({
          start,
          moves: [],
        });
      },
    ),
    { seed: 18, numRuns: 2000 },
  );
});
