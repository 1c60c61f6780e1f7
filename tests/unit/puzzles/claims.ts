// Reads a puzzle's sentences as a person would, and checks each against the naive oracle.
import { PLACES } from "../../support/readings/en.ts";
import { empties, flip, hasLine, put, solved, TRIPLES, winningSquares } from "../../support/naive.ts";

const LINES = [
  "top row",
  "middle row",
  "bottom row",
  "left column",
  "middle column",
  "right column",
  "diagonal from top left",
  "diagonal from top right",
];
const NUMBERS = { one: 1, two: 2, three: 3, four: 4 };
const CORNER_BLOCKS = ["1245", "2356", "4578", "5689"];

const squaresIn = (text) => PLACES.flatMap((name, index) => (text.includes(name) ? index + 1 : []));
const linesIn = (text) =>
  TRIPLES.filter((_, index) => text.includes(LINES[index]) || (index > 5 && text.includes("both diagonals")));
const names = (text, lines) => lines.length > 0 && linesIn(text).join(" ") === lines.join(" ");

const count = (board, line, cell) => line.filter((square) => board[square - 1] === cell).length;
const finished = (board, mark) => TRIPLES.filter((line) => count(board, line, mark) === 3);
const isThreat = (board, line, mark) => count(board, line, mark) === 2 && count(board, line, "-") === 1;
const threats = (board, ...marks) =>
  TRIPLES.filter((line) => marks.some((mark) => isThreat(board, line, mark)));
const nobodyHasWon = ({ board }) => !hasLine(board, "X") && !hasLine(board, "O");
const resultOf = ({ board, turn }) => solved(board, turn).result;

function isBest({ board, turn }, square) {
  if (!empties(board).includes(square)) return false;
  const [now, next] = [solved(board, turn), solved(put(board, square, turn), flip(turn))];
  return next.result === now.result && next.plies === now.plies - 1;
}

const IMAGINED = /^(Say|Then) ([XO]) (blocks|takes) (.+?)(?: and threatens (.+))?\.$/;

/** Each takes the scene, and then what its pattern captured. */
const CLAIMS = [
  [/^([XO]) to move$/, ({ turn }, mark) => mark === turn],
  [/^([XO]) has won$/, ({ board }, mark) => hasLine(board, mark)],
  [/^([XO]) wins$/, (scene, mark) => resultOf(scene) === mark],
  [/^Nobody$/, nobodyHasWon],
  [/^(?:A draw|With best play it is a draw\.)$/, (scene) => resultOf(scene) === "draw"],

  [/^([XO]) has won with (.+)\.$/, ({ board }, mark, lines) => names(lines, finished(board, mark))],
  [
    /^Full, with no line: a draw\. We call it the cat’s game\.$/,
    (scene) => nobodyHasWon(scene) && empties(scene.board).length === 0,
  ],
  [/^Nobody has three in a line yet\.$/, (scene) => nobodyHasWon(scene) && empties(scene.board).length > 0],
  [
    /^([XO]) has (.+), but that is an L shape, and a line must be straight\.$/,
    ({ board, choice }, mark, places) => {
      const squares = squaresIn(places);
      const isL = CORNER_BLOCKS.some((block) => squares.every((square) => block.includes(square)));
      return isL && count(board, squares, mark) === 3 && mark === (choice ?? mark);
    },
  ],
  [
    /^([XO]) has an L shape\. It bends, so it is no line\.$/,
    ({ board, turn, choice }, mark) =>
      mark === (choice ?? flip(turn)) &&
      CORNER_BLOCKS.some((block) => count(board, [...block].map(Number), mark) >= 3),
  ],
  [
    /^With best play ([XO]) wins in (\w+) moves?\.$/,
    ({ board, turn }, mark, moves) => {
      const { result, plies } = solved(board, turn);
      return result === mark && NUMBERS[moves] === Math.ceil(plies / 2);
    },
  ],
  [
    /^([XO]) can take (.+)\.$/,
    (scene, mark, place) => mark === scene.turn && isBest(scene, squaresIn(place)[0]),
  ],
  [
    /^([XO]) threatens (.+), and ([XO]) can stop only one\.$/,
    ({ board, turn }, them, lines, me) =>
      me === turn &&
      them === flip(turn) &&
      winningSquares(board, them).length > 1 &&
      names(lines, threats(board, them)),
  ],
  [/^Nothing saves ([XO])\.$/, (scene, mark) => resultOf(scene) === flip(mark)],
  [
    IMAGINED,
    (scene, order, mark, verb, place, lines) => {
      const [square] = squaresIn(place);
      const made = threats(put(scene.board, square, mark), mark).filter((line) => line.includes(square));
      return (
        mark === scene.turn &&
        (order === "Then") === Boolean(scene.isImagined) &&
        isBest(scene, square) &&
        (verb === "blocks") === winningSquares(scene.board, flip(mark)).includes(square) &&
        (lines ? names(lines, made) : made.length !== 1)
      );
    },
  ],
  [/^That is a fork\.$/, ({ board, turn }) => winningSquares(board, flip(turn)).length > 1],

  [/^One player can force a win here\.$/, (scene) => resultOf(scene) !== "draw"],
  [/^([XO]) cannot force a win here\.$/, (scene, mark) => mark === scene.choice && resultOf(scene) !== mark],
  [/^It is ([XO])’s turn: look for threats first, and then for forks\.$/, ({ turn }, mark) => mark === turn],
  [
    /^([XO]) does not have three in a straight line\.$/,
    ({ board, choice }, mark) => mark === choice && !hasLine(board, mark),
  ],
  [
    /^There (?:is a line|are (\w+) lines) here\. Can you find (?:it|them)\?$/,
    ({ board, turn }, lines = "one") => finished(board, flip(turn)).length === NUMBERS[lines],
  ],

  [/^Can you find three the same in a line\?$/, () => true],
  [
    /^Look along (.+)\. Are all three the same\?$/,
    ({ board, turn }, name) => {
      const held = (line) => count(board, line, flip(turn));
      const lines = linesIn(name);
      return lines.length === 1 && held(lines[0]) === Math.max(...TRIPLES.map(held));
    },
  ],
  [
    /^Can you see a win, block or fork for ([XO])\?$/,
    ({ turn }, ...marks) => marks.every((mark) => mark === turn),
  ],
  [
    /^Look along (.+)\. ([XO]) moves next\.$/,
    ({ board, turn }, lines, mark) => {
      const own = threats(board, turn);
      const [open, most] = own.length > 0 ? [own, 1] : [threats(board, flip(turn)), 2];
      const named = linesIn(lines);
      return (
        mark === turn &&
        named.length === Math.min(most, open.length) &&
        named.every((line) => open.includes(line))
      );
    },
  ],
];

/**
 * The sentences that are false or unknown. The scene is the board, the turn and any `choice` being
 * answered. It moves on with each move that a sentence imagines.
 */
export function untrue(sentences, start) {
  let scene = start;
  return sentences.filter((sentence) => {
    const [pattern, holds] = CLAIMS.find(([each]) => each.test(sentence)) ?? [];
    const captured = pattern?.exec(sentence).slice(1);
    if (!holds?.(scene, ...captured)) return true;
    if (pattern === IMAGINED) {
      const board = put(scene.board, squaresIn(captured[3])[0], scene.turn);
      scene = { board, turn: flip(scene.turn), isImagined: true };
    }
    return false;
  });
}
