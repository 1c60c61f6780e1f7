// Which of a learner's rounds are kept. Each sort has room of its own, so that none can push out a half-done set.
import { joinedBy } from "../../game/canonical.ts";
import { isBegun, isFinished, type PuzzleRound } from "./round.ts";

const ROOM = { "half-done set": 30, card: 30, "half-done": 4, done: 4, glanced: 4 };
/** For each sort. Every answer rewrites them all. */
const MOST_PUZZLES = 1000;

function sortOf(round: PuzzleRound): keyof typeof ROOM {
  if (!isBegun(round)) return "glanced";
  if (round.kind === "set") return isFinished(round) ? "card" : "half-done set";
  return isFinished(round) || round.kind === "single" ? "done" : "half-done";
}

function withinRoom(rounds: readonly PuzzleRound[]): PuzzleRound[] {
  const taken = new Map<string, { rounds: number; puzzles: number }>();
  return rounds.filter((round) => {
    const sort = sortOf(round);
    const { rounds: count = 0, puzzles = 0 } = taken.get(sort) ?? {};
    taken.set(sort, { rounds: count + 1, puzzles: puzzles + round.steps.length });
    return count < ROOM[sort] && puzzles + round.steps.length <= MOST_PUZZLES;
  });
}

/** The latest comes first. */
export function withRound(rounds: readonly PuzzleRound[], round: PuzzleRound): PuzzleRound[] {
  return withinRoom([round, ...rounds.filter(({ id }) => id !== round.id)]);
}

function progressOf({ steps, reached }: PuzzleRound): number {
  return steps.reduce((sum, { outcome, solved }) => sum + Number(outcome !== null) + Number(solved), reached);
}

/** Of two copies of a round, the one that got further, with its name from either. */
export function mergedRounds(later: readonly PuzzleRound[], other: readonly PuzzleRound[]): PuzzleRound[] {
  const further = (first: PuzzleRound, second: PuzzleRound): PuzzleRound => ({
    ...(progressOf(second) > progressOf(first) ? second : first),
    name: first.name || second.name,
  });
  return withinRoom(joinedBy([...later, ...other], ({ id }) => id, further));
}
