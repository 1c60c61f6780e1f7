import type { Pass } from "../progress/fields.ts";
import { SITTINGS, type PupilResult } from "../puzzles/result.ts";
import { isMiss, readAnswers } from "./boards.ts";
import { onPattern } from "./patterns.ts";

/** The proof itself, or the pattern check that came before it. */
export type PassKind = "certificate" | "patterns";

/**
 * What a pass sends back: her first miss on each board or, where she made none, her first answer.
 * The pattern check's are turned to each pattern's own board, so that a class's answers can be added up.
 */
export function resultOfPass(name: string, { at, answers, misses }: Pass, kind: PassKind): PupilResult {
  const given = readAnswers([...misses, ...answers]).map((answer) =>
    kind === "patterns" ? onPattern(answer) : answer,
  );
  const firsts = given.filter((answer) => answer === given.find(({ board }) => board === answer.board));
  return {
    name,
    sitting: Math.abs(Math.trunc(at)) % SITTINGS,
    source: { kind: "proof", boards: firsts.map(({ board }) => ({ position: board.position, quiz: null })) },
    answers: firsts.map((answer) => ({
      outcome: isMiss(answer) ? "missed" : "right",
      choice: answer.square,
    })),
  };
}

/** The same for a proof that is under way, given her answers so far. */
export function resultOfWall(name: string, soFar: Pass): PupilResult {
  const result = resultOfPass(name, soFar, "certificate");
  return {
    ...result,
    source: { kind: "wall", boards: "boards" in result.source ? result.source.boards : [] },
  };
}
