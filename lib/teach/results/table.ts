// The class's results, set by set.
import { grouped } from "../../game/grouped.ts";
import { boardOfPuzzle, formatBoard, puzzleOnBoard, type OwnBoard } from "../../puzzles/boards.ts";
import { setHref } from "../../puzzles/link.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { FirstAnswer, ResultSource } from "../../puzzles/result.ts";
import { puzzleSet } from "../../puzzles/set.ts";
import { bestMoves } from "../../solver/solver.ts";
import type { FoundCode } from "./find.ts";

/** "unfinished" is a miss that came after a best first move, as in a fork that she could not play out. */
export type ShownOutcome = FirstAnswer["outcome"] | "unfinished";

export interface Named {
  readonly code: string;
  readonly name: string;
  /** Which of the codes under this name it is, counting from 1 in the order they came, or 0 if it is the only one. */
  readonly namesake: number;
}

export interface PupilRow extends Named {
  readonly right: number;
  readonly asked: number;
  /** By the table's boards. In the proof, pupils are not all asked the same. */
  readonly answers: readonly (FirstAnswer | undefined)[];
}

export interface BoardTally {
  readonly number: number;
  readonly board: OwnBoard;
  readonly asked: number;
  readonly right: number;
  readonly missed: number;
  /** Those of the misses that began with a best move. */
  readonly unfinished: number;
  readonly hinted: number;
  /** The best squares, or none in a quiz. */
  readonly best: readonly number[];
  /** The unaided first answers, most chosen first. */
  readonly choices: readonly { readonly choice: number; readonly count: number }[];
}

export interface ClassTable {
  readonly key: string;
  readonly source: ResultSource;
  readonly boards: readonly BoardTally[];
  readonly pupils: readonly PupilRow[];
}

/** The pattern check's codes give every board with X to move. The proof's always have some of O's. */
export function isPatternCheck(source: ResultSource): boolean {
  return source.kind === "proof" && source.boards.every(({ position }) => position.turn === "X");
}

/** Finished or not. */
export function isProof({ kind }: ResultSource): boolean {
  return kind === "proof" || kind === "wall";
}

/** For a teacher's own set, this is its `boards` parameter. */
export function sourceKey(source: ResultSource): string {
  if (source.kind === "lesson") return `lesson:${source.slug}`;
  if (source.kind === "seeded") return setHref(source.spec);
  if (source.kind === "boards") return source.boards.map(formatBoard).join();
  return isPatternCheck(source) ? "patterns" : source.kind;
}

function boardsOf(source: ResultSource): readonly OwnBoard[] {
  if (source.kind === "lesson") return [];
  return source.kind === "seeded" ? puzzleSet(source.spec).puzzles.map(boardOfPuzzle) : source.boards;
}

export function outcomeShown(
  { best }: Pick<BoardTally, "best">,
  { outcome, choice }: FirstAnswer,
): ShownOutcome {
  return outcome === "missed" && best.includes(choice) ? "unfinished" : outcome;
}

function tallyOf(board: OwnBoard, index: number, pupils: readonly PupilRow[]): BoardTally {
  const answers = pupils.flatMap((pupil) => pupil.answers[index] ?? []);
  const those = (outcome: FirstAnswer["outcome"]): FirstAnswer[] =>
    answers.filter((each) => each.outcome === outcome);
  const [right, missed] = [those("right"), those("missed")];
  const choices = [...grouped([...right, ...missed], ({ choice }) => String(choice))]
    .map(([choice, same]) => ({ choice: Number(choice), count: same.length }))
    .filter(({ choice }) => choice > 0)
    .sort((first, second) => second.count - first.count || first.choice - second.choice);
  const best = board.quiz ? [] : bestMoves(board.position);
  return {
    number: index + 1,
    board,
    best,
    asked: answers.length - those("skipped").length,
    right: right.length,
    missed: missed.length,
    unfinished: missed.filter((answer) => outcomeShown({ best }, answer) === "unfinished").length,
    hinted: those("hinted").length,
    choices,
  };
}

/** A row for each code, in order of name. */
export function byName<Row>(
  codes: readonly FoundCode[],
  compare: Intl.Collator["compare"],
  rowOf: (found: FoundCode) => Row,
): (Named & Row)[] {
  return [...grouped(codes, ({ result }) => result.name.toLowerCase()).values()]
    .flatMap((namesakes) =>
      namesakes.map((found, index) => ({
        code: found.code,
        name: found.result.name,
        namesake: namesakes.length > 1 ? index + 1 : 0,
        ...rowOf(found),
      })),
    )
    .sort((first, second) => compare(first.name, second.name));
}

function tableOf(
  key: string,
  codes: readonly FoundCode[],
  source: ResultSource,
  compare: Intl.Collator["compare"],
): ClassTable {
  const proofs = isProof(source) ? codes.map(({ result }) => result) : [];
  const everyBoard = proofs.flatMap((proof) => boardsOf(proof.source));
  // The boards that somebody missed are numbered first.
  const missed = proofs.flatMap((proof) =>
    boardsOf(proof.source).filter((_, index) => proof.answers[index]?.outcome === "missed"),
  );
  const union = new Map([...missed, ...everyBoard].map((board) => [formatBoard(board), board]));
  const boards = isProof(source) ? [...union.values()] : boardsOf(source);

  function inColumns({ result: { source: own, answers } }: FoundCode): PupilRow["answers"] {
    if (!isProof(source)) return answers;
    const byBoard = new Map(boardsOf(own).map((board, index) => [formatBoard(board), answers[index]]));
    return [...union.keys()].map((board) => byBoard.get(board));
  }

  const pupils = byName(codes, compare, (found) => ({
    right: found.result.answers.filter(({ outcome }) => outcome === "right").length,
    asked: found.result.answers.length,
    answers: inColumns(found),
  }));
  return { key, source, pupils, boards: boards.map((board, index) => tallyOf(board, index, pupils)) };
}

/** One table for each set, the latest first. `compare` puts names in order. */
export function classTables(codes: readonly FoundCode[], compare: Intl.Collator["compare"]): ClassTable[] {
  const ofBoards = codes.filter(({ result }) => result.source.kind !== "lesson");
  return [...grouped(ofBoards, ({ result }) => sourceKey(result.source))]
    .flatMap(([key, own]) => (own[0] ? [tableOf(key, own, own[0].result.source, compare)] : []))
    .reverse();
}

/** The boards that were missed most, and then those that needed most hints. */
export function hardestBoards({ boards }: ClassTable): (BoardTally & { puzzle: Puzzle })[] {
  return boards
    .filter(({ missed, hinted }) => missed + hinted > 0)
    .sort((first, second) => second.missed - first.missed || second.hinted - first.hinted)
    .flatMap((tally) => {
      const puzzle = puzzleOnBoard(tally.board);
      return puzzle.ok ? [{ ...tally, puzzle: puzzle.value }] : [];
    });
}
