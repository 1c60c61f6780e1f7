import type { Cell } from "../../game/board.ts";
import type { Pass } from "../../progress/format.ts";
import { SITTINGS, type PupilResult } from "../../puzzles/result.ts";
import { isMiss, patternKey, squareOn } from "./boards.ts";
import { answersIn } from "./run.ts";

/**
 * What a certificate sends back: her first answer to each pattern, counting the misses that ended earlier runs.
 * Each is turned to the pattern's own board, so that a class's answers can be added up.
 */
export function resultOfPass(name: string, { at, answers, misses }: Pass): PupilResult {
  const given = answersIn({ answers: [...misses, ...answers] });
  const patterns = given.map(({ position }) => patternKey(position));
  const firsts = given
    .filter(({ position }, index) => patterns.indexOf(patternKey(position)) === index)
    .map((answer) => ({
      answer,
      position: { cells: [...patternKey(answer.position)] as Cell[], turn: "X" as const },
    }));
  return {
    name,
    sitting: Math.abs(Math.trunc(at)) % SITTINGS,
    source: { kind: "proof", boards: firsts.map(({ position }) => ({ position, quiz: null })) },
    answers: firsts.map(({ answer, position }) => ({
      outcome: isMiss(answer) ? "missed" : "right",
      choice: squareOn(position, answer),
    })),
  };
}
