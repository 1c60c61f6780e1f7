// The verdict on a player, and the facts that word it, for the pages and the command alike.
import type { VerdictFact } from "#messages/verdict";
import { factsOf } from "../game/facts.ts";
import type { Position } from "../game/position.ts";
import { X_STARTS, type Examination } from "../players/examiner.ts";
import { CARDS } from "../players/cards.ts";
import { examineGiven, isStartedByO, questionOf, squaresGiven, type Given } from "./answers.ts";
import { boardOfMiss, missesOf, type Miss } from "./ladder.ts";
import { rungAt, RUNGS } from "./rungs.ts";

export type Verdict = "unbeatable" | "not-proved" | "beatable" | "broken";

/** A player that answered all that it was asked. */
export interface Examined {
  readonly examination: Examination;
  readonly given: Given;
  /** Why it may have answers that were not seen. */
  readonly doubt: VerdictFact | null;
}

export interface Judgement {
  readonly verdict: Verdict;
  /** The rungs climbed before the first miss. A player that is proved is at the top, even if it is slow to win. */
  readonly height: number;
  readonly misses: readonly Miss[];
  /** Whether a rung with no miss is sure to have none. */
  readonly isCertain: boolean;
  readonly losesOnlyIfOStarts: boolean;
  readonly facts: readonly VerdictFact[];
}

function missFact(miss: Miss): VerdictFact | null {
  const position = boardOfMiss(miss);
  const about = { question: questionOf(position), square: miss.moves[miss.move - 1] ?? 0 };
  if (miss.rung === "wins") return { tag: "verdict.passes-win", ...about, win: CARDS.win(position)[0] ?? 0 };
  if (miss.rung === "blocks")
    return { tag: "verdict.misses-block", ...about, block: CARDS.block(position)[0] ?? 0 };
  return miss.rung === "forks" ? { tag: "verdict.allows-fork", ...about } : null;
}

/** The doubt about a player that gave different answers on this board. */
export function variesOn(position: Position, given: Given, { verdict }: Examination): VerdictFact {
  return {
    tag: "verdict.varies",
    question: questionOf(position),
    squares: squaresGiven(given, position).map(String),
    isBeaten: verdict === "beatable",
  };
}

export function judge({ examination, given, doubt }: Examined): Judgement {
  const { games, met } = examination;
  const game = examination.verdict === "beatable" ? examination.game : null;
  const verdict = game ? "beatable" : doubt ? "not-proved" : "unbeatable";
  const misses = missesOf(examination, given);
  const [first] = misses;
  const height = verdict === "unbeatable" ? RUNGS.length : RUNGS.indexOf(first?.rung ?? "unbeatable");
  const losesOnlyIfOStarts =
    game?.starter === "O" && !met.every(isStartedByO) && examineGiven(given, X_STARTS).losses === 0;
  const facts = factsOf<VerdictFact>(
    game
      ? {
          tag: "verdict.loses",
          mark: game.player,
          starts: game.starter === game.player,
          moves: game.moves.join(", "),
        }
      : { tag: doubt ? "verdict.unbeaten" : "verdict.never-loses", games },
    losesOnlyIfOStarts && { tag: "verdict.only-if-o-starts", isCertain: !doubt },
    doubt,
    verdict !== "unbeatable" && { tag: "verdict.height", height, rung: rungAt(height) },
    first && missFact(first),
  );
  return { verdict, height, misses, isCertain: !doubt, losesOnlyIfOStarts, facts };
}
