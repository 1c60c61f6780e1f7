import t, { type CheckFact } from "#messages/check";
import { explainMove } from "../../lib/coach/explain.ts";
import { fullFacts } from "../../lib/coach/facts.ts";
import type { ReasonTag } from "../../lib/coach/reasons.ts";
import type { Mark, Square } from "../../lib/game/board.ts";
import { factsOf } from "../../lib/game/facts.ts";
import { formatCells } from "../../lib/game/notation.ts";
import { positionKey, type Position } from "../../lib/game/position.ts";
import { squaresOf, threatsOf } from "../../lib/game/tactics.ts";
import { losingMoveOf, type LostGame } from "../../lib/players/examiner.ts";
import { speaker } from "../../lib/text/catalogue.ts";
import { coachVoice } from "../../lib/text/coach.ts";
import { questionOf, type Broken, type Examined } from "./player.ts";

const { say } = speaker(t);

interface Place {
  readonly position: string;
  readonly turn: Mark;
}

/** What `check --json` prints. Scripts rely on every name here: see docs/command.md. */
export interface Marking {
  readonly file: string;
  readonly verdict: "unbeatable" | "beatable" | "broken";
  readonly message: string;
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

/** The first time that a player could have finished a line, and went elsewhere. */
function missedWinOf({
  examination,
  given,
}: Examined): { position: Position; square: Square; win: Square } | null {
  for (const position of examination.met) {
    const wins = squaresOf(threatsOf(position.cells, position.turn));
    const square = given.get(positionKey(position))?.find((each) => !wins.includes(each));
    if (wins[0] !== undefined && square !== undefined) return { position, square, win: wins[0] };
  }
  return null;
}

export function markingOf(file: string, found: Examined | Broken): Marking {
  if ("cause" in found) {
    const missing = found.missing?.length ? found.missing.map(placeOf) : undefined;
    return { file, verdict: "broken", message: say(found.cause), missing };
  }
  const { examination, given, notes } = found;
  const squaresIn = (position: Position): Square[] => given.get(positionKey(position)) ?? [];
  const varying = examination.met.find((position) => squaresIn(position).length > 1);
  const missed = missedWinOf(found);
  const game = examination.verdict === "beatable" ? examination.game : undefined;
  const facts = factsOf<CheckFact>(
    game
      ? {
          tag: "check.loses",
          mark: game.player,
          starts: game.starter === game.player,
          moves: game.moves.join(", "),
        }
      : { tag: varying ? "check.unbeaten" : "check.never-loses", games: examination.games },
    varying && {
      tag: "check.varies",
      question: questionOf(varying),
      squares: squaresIn(varying).map(String),
      isBeaten: Boolean(game),
    },
    missed
      ? {
          tag: "check.passes-win",
          question: questionOf(missed.position),
          square: missed.square,
          win: missed.win,
        }
      : { tag: varying ? "check.took-wins" : "check.takes-wins" },
    // Once chance has been seen, it cannot have gone unseen.
    ...notes.filter(({ tag }) => !varying || tag !== "check.unrepeated"),
  );
  return {
    file,
    verdict: game ? "beatable" : "unbeatable",
    message: say(facts),
    game,
    mistake: game && mistakeIn(game),
    proved: !game && !varying,
    varies: varying ? { ...placeOf(varying), squares: squaresIn(varying) } : null,
    missedWin: missed && { ...placeOf(missed.position), square: missed.square },
  };
}
