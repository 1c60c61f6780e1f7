// The shapes that courses give a player: what it is called, how it sees the board, and how it names a square.
import {
  columnOf,
  other,
  rowOf,
  squareAt,
  SQUARES,
  type Cell,
  type Mark,
  type Square,
} from "../game/board.ts";
import { formatCells } from "../game/notation.ts";
import type { Position } from "../game/position.ts";
import { EVERY_SEAT, X_STARTS, type Seat } from "../players/examiner.ts";
import type { Outcome, Question } from "./protocol.ts";

export const EXERCISE_IDS = [
  "ours",
  "cs50",
  "codecademy",
  "sweigart",
  "cisco",
  "freecodecamp",
  "adapter",
] as const;
export type ExerciseId = (typeof EXERCISE_IDS)[number];

export interface Exercise {
  readonly entry: string;
  readonly parameters: readonly string[];
  readonly seats: readonly Seat[];
  /** A first move that the course makes for the player. */
  readonly opening?: Square;
  /** The course's globals for the two marks, which a person may be asked to choose. */
  readonly marksFor?: (position: Position) => Readonly<Record<string, Mark>>;
  readonly argsFor: (position: Position) => unknown[];
  /** A number from 1 to 9 is a square. Any other is a number that names none. */
  readonly squareIn: (outcome: Outcome, position: Position) => number | null;
}

/** Where learners keep the board, when their helpers do not take it as an argument. */
export const BOARD_NAMES = [
  "board",
  "theBoard",
  "the_board",
  "my_board",
  "origBoard",
  "gameBoard",
  "tablero",
];

function cellsWith<T>({ cells }: Position, empty: (square: Square) => T): (Cell | T)[] {
  return cells.map((cell, index) => (cell === "-" ? empty(index + 1) : cell));
}

const inRows = <T>(items: readonly T[]): T[][] => [0, 3, 6].map((first) => items.slice(first, first + 3));
const listIn = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

function wholeIn(value: unknown): number | null {
  const number = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  return Number.isInteger(number) ? (number as number) : null;
}

/** A square's key on a number pad, and the other way round. */
const padded = (square: Square): number => squareAt(2 - rowOf(square), columnOf(square)) ?? square;

const OURS: Exercise = {
  entry: "choose",
  parameters: ["board", "me"],
  seats: EVERY_SEAT,
  argsFor: ({ cells, turn }) => [formatCells(cells), turn],
  squareIn: ({ value }) => wholeIn(value),
};

export const EXERCISES: Readonly<Record<ExerciseId, Exercise>> = {
  ours: OURS,
  adapter: OURS,
  cs50: {
    entry: "minimax",
    parameters: ["board"],
    seats: X_STARTS,
    argsFor: (position) => [inRows(cellsWith(position, () => null))],
    squareIn({ value }) {
      const [row = null, column = null, ...rest] = listIn(value).map(wholeIn);
      return row === null || column === null || rest.length > 0 ? null : squareAt(row, column);
    },
  },
  codecademy: {
    entry: "minimax",
    parameters: ["board", "is_maximizing"],
    seats: EVERY_SEAT,
    argsFor: (position) => [inRows(cellsWith(position, String)), position.turn === "X"],
    squareIn: ({ value }) => wholeIn(listIn(value)[1]),
  },
  sweigart: {
    entry: "getComputerMove",
    parameters: ["board", "letter"],
    marksFor: ({ turn }) => ({ computerLetter: turn, playerLetter: other(turn) }),
    seats: EVERY_SEAT,
    argsFor(position) {
      const cells = cellsWith(position, () => " ");
      return [[" ", ...SQUARES.map((key) => cells[padded(key) - 1])], position.turn];
    },
    squareIn({ value }) {
      const key = wholeIn(value);
      return key && padded(key);
    },
  },
  cisco: {
    entry: "draw_move",
    parameters: ["board"],
    // In that course the computer has X, and always starts in the centre.
    seats: X_STARTS.filter(({ player }) => player === "X"),
    opening: 5,
    argsFor: (position) => [inRows(cellsWith(position, Number))],
    squareIn({ board }, position) {
      const [before, after] = [
        cellsWith(position, String),
        listIn(board)
          .flat()
          .map((cell) => String(cell).toUpperCase()),
      ];
      const [square, ...others] = SQUARES.filter((each) => before[each - 1] !== after[each - 1]);
      return square && others.length === 0 && after[square - 1] === "X" ? square : null;
    },
  },
  freecodecamp: {
    entry: "minimax",
    parameters: ["board", "player"],
    marksFor: () => ({ aiPlayer: "X", huPlayer: "O" }),
    seats: EVERY_SEAT,
    argsFor: (position) => [cellsWith(position, (square) => square - 1), position.turn],
    squareIn({ value }) {
      const index = wholeIn((value as { index?: unknown } | null)?.index);
      return index === null ? null : index + 1;
    },
  },
};

export const signatureOf = ({ entry, parameters }: Exercise): string => `${entry}(${parameters.join(", ")})`;

/** How to ask this file. One that was written for a course, and spells its marks only in lower case, is given them so. */
export function questionerOf(exercise: Exercise, source: string): (position: Position) => Question {
  const isLowerCase = exercise !== OURS && /["']x["']/.test(source) && !/["'][XO]["']/.test(source);
  return (position) => {
    const question = {
      args: exercise.argsFor(position),
      marks: Object.values(exercise.marksFor?.(position) ?? {}),
    };
    return isLowerCase ? JSON.parse(JSON.stringify(question).toLowerCase()) : question;
  };
}
