import t from "#messages/check";
import verdicts from "#messages/verdict";
import { squaresGiven } from "../../lib/code/answers.ts";
import { judge, variesOn, type Verdict } from "../../lib/code/judgement.ts";
import { boardOfMiss } from "../../lib/code/ladder.ts";
import { RUNGS, type Rung } from "../../lib/code/rungs.ts";
import { explainMove } from "../../lib/coach/explain.ts";
import { fullFacts } from "../../lib/coach/facts.ts";
import type { ReasonTag } from "../../lib/coach/reasons.ts";
import type { Mark, Square } from "../../lib/game/board.ts";
import { factsOf } from "../../lib/game/facts.ts";
import { formatCells } from "../../lib/game/notation.ts";
import type { Position } from "../../lib/game/position.ts";
import { losingMoveOf, type LostGame } from "../../lib/players/examiner.ts";
import { speaker } from "../../lib/text/catalogue.ts";
import { coachVoice } from "../../lib/text/coach.ts";
import type { Answered, Broken, Finding } from "./player.ts";

const { say } = speaker(t, verdicts);

interface Place {
  readonly position: string;
  readonly turn: Mark;
}

/** What `check --json` prints. Scripts rely on every name here: see docs/command.md. */
export interface Marking {
  readonly file: string;
  readonly verdict: Verdict;
  readonly message: string;
  readonly rung: Rung | null;
  readonly timesAsked?: number;
  readonly game?: LostGame;
  readonly mistake?: Place & {
    readonly move: number;
    readonly square: Square;
    readonly reason: ReasonTag;
    readonly text: string;
  };
  readonly proved?: boolean;
  readonly varies?: (Place & { readonly squares: readonly Square[] }) | null;
  readonly missedWin?: (Place & { readonly square: Square }) | null;
  readonly missing?: readonly Place[];
}

function placeOf({ cells, turn }: Position): Place {
  return { position: formatCells(cells), turn };
}

function mistakeIn(game: LostGame): Marking["mistake"] {
  const { before, square, move } = losingMoveOf(game);
  const explanation = explainMove(before, square);
  const text = coachVoice.say(fullFacts(explanation));
  return { ...placeOf(before), move, square, reason: explanation.reason.tag, text };
}

export function markingOf(file: string, found: Answered | Broken): Marking {
  if ("cause" in found) {
    const missing = found.missing?.length ? found.missing.map(placeOf) : undefined;
    return { file, verdict: "broken", message: say(found.cause), rung: null, missing };
  }
  const { examination, given, timesAsked, notes } = found;
  const varying = examination.met.find((position) => squaresGiven(given, position).length > 1);
  const game = examination.verdict === "beatable" ? examination.game : undefined;
  const { verdict, height, misses, losesOnlyIfOStarts, facts } = judge({
    examination,
    given,
    doubt: varying ? variesOn(varying, given, examination) : null,
  });
  const missed = misses.find(({ rung }) => rung === "wins");
  const advice = factsOf<Finding>(
    losesOnlyIfOStarts && { tag: "check.first-x" },
    // Once chance has been seen, it cannot have gone unseen.
    ...notes.filter(({ tag }) => !varying || tag !== "check.few-repeats"),
    verdict === "not-proved" && { tag: "check.use-page" },
  );
  return {
    file,
    verdict,
    message: say([...facts, ...advice]),
    rung: RUNGS[height - 1] ?? null,
    timesAsked,
    game,
    mistake: game && mistakeIn(game),
    proved: verdict === "unbeatable",
    varies: varying ? { ...placeOf(varying), squares: squaresGiven(given, varying) } : null,
    missedWin: missed ? { ...placeOf(boardOfMiss(missed)), square: missed.moves.at(-1) ?? 0 } : null,
  };
}
