// A teacher's own set as a link: the boards in the query, and her words in the fragment, which no server sees.
import type { GameFact } from "#messages/game";
import type { PuzzlesFact } from "#messages/puzzles";
import { formatCells, parsePosition } from "../game/notation.ts";
import { accept, refuse, type Parsed } from "../game/parsed.ts";
import { isOver, type Position } from "../game/position.ts";
import { queryOf, readQuery } from "../input/query.ts";
import { whyNoPuzzle } from "./link.ts";
import type { Puzzle } from "./puzzle.ts";
import { isQuiz, moveThemeOf, QUIZ_THEMES, type QuizTheme } from "./themes.ts";

export const MAX_BOARDS = 40;
export const MAX_TITLE_LENGTH = 80;
export const MAX_NOTE_LENGTH = 200;
const MOST_NAMED = 5;

/** What is wrong with a set, in as many sentences as it takes. */
export type SetFaults = readonly (PuzzlesFact | GameFact)[];

/** A position, with its question if that is not "Find the best move". */
export interface OwnBoard {
  readonly position: Position;
  readonly quiz: QuizTheme | null;
}

export interface SetWords {
  readonly title: string;
  /** By the board's place in the set. */
  readonly notes: readonly string[];
}

/** Such as `XX--O----o`, or `XX--O----o.who-wins`. */
export function formatBoard({ position, quiz }: OwnBoard): string {
  return `${formatCells(position.cells)}${position.turn.toLowerCase()}${quiz ? `.${quiz}` : ""}`;
}

export function parseBoard(entry: string): Parsed<OwnBoard, PuzzlesFact | GameFact> {
  const [text = "", ...rest] = entry.split(".");
  const quiz = QUIZ_THEMES.find((each) => each === rest.join(".").toLowerCase()) ?? null;
  if (text.length !== 10 || (rest.length > 0 && !quiz))
    return refuse("unreadable", { tag: "puzzles.boards.form" });
  const position = parsePosition(text.slice(0, 9), text.slice(9));
  return position.ok ? accept({ position: position.value, quiz }) : position;
}

export function boardOfPuzzle({ theme, position }: Puzzle): OwnBoard {
  return { position, quiz: isQuiz(theme) ? theme : null };
}

/** The solver's reading of a board: its puzzle, or why it has nothing to find. */
export function puzzleOnBoard({ position, quiz }: OwnBoard): Parsed<Puzzle, PuzzlesFact> {
  const theme = quiz ?? moveThemeOf(position);
  return !theme || (theme === "who-wins" && isOver(position))
    ? refuse("unreadable", whyNoPuzzle(position))
    : accept({ theme, position });
}

export function parsePuzzle(entry: string): Parsed<Puzzle, PuzzlesFact | GameFact> {
  const board = parseBoard(entry);
  return board.ok ? puzzleOnBoard(board.value) : board;
}

/** Reads each entry of `boards`, and names those that `parse` refuses. */
export function readBoards<T>(
  params: URLSearchParams,
  parse: (entry: string) => Parsed<T, PuzzlesFact | GameFact>,
): Parsed<T[], SetFaults> {
  const entries = params
    .getAll("boards")
    .join()
    .split(/[\s,]+/)
    .filter(Boolean);
  const count = entries.length;
  if (count === 0) return refuse("unreadable", [{ tag: "puzzles.boards.none" }]);
  if (count > MAX_BOARDS)
    return refuse("too-long", [{ tag: "puzzles.boards.too-many", count, limit: MAX_BOARDS }]);

  const boards: T[] = [];
  const faults: SetFaults[] = [];
  entries.forEach((text, index) => {
    const board = parse(text);
    if (board.ok) boards.push(board.value);
    else faults.push([{ tag: "puzzles.boards.bad", number: index + 1, text }, board.error.fact]);
  });
  if (faults.length > MOST_NAMED)
    faults.splice(MOST_NAMED, Infinity, [{ tag: "puzzles.boards.more", count: faults.length - MOST_NAMED }]);
  return faults.length > 0 ? refuse("unreadable", faults.flat()) : accept(boards);
}

/** Reads `title`, `note1`, `note2` and so on from a fragment. */
export function readSetWords(hash: string): Parsed<SetWords, SetFaults> {
  const params = readQuery(hash);
  const title = params.get("title") ?? "";
  const notes = Array.from({ length: MAX_BOARDS }, (_, index) => params.get(`note${index + 1}`) ?? "");
  const number = notes.findIndex((note) => note.length > MAX_NOTE_LENGTH) + 1;
  if (title.length > MAX_TITLE_LENGTH)
    return refuse("too-long", [{ tag: "puzzles.boards.long-title", limit: MAX_TITLE_LENGTH }]);
  return number > 0
    ? refuse("too-long", [{ tag: "puzzles.boards.long-note", number, limit: MAX_NOTE_LENGTH }])
    : accept({ title, notes });
}

export function fragmentOf({ title, notes }: SetWords): string {
  const pairs = [["title", title], ...notes.map((note, index) => [`note${index + 1}`, note])];
  const text = new URLSearchParams(pairs.filter(([, words]) => words?.trim())).toString();
  // Mail and chat leave a link's last full stop out of it.
  return text && `#${text.replace(/\.$/, "%2E")}`;
}

export function boardsParam(puzzles: readonly Puzzle[]): string {
  return puzzles.map((puzzle) => formatBoard(boardOfPuzzle(puzzle))).join();
}

export function boardsHref(puzzles: readonly Puzzle[]): string {
  return `/puzzles/${queryOf({ boards: boardsParam(puzzles) })}`;
}
