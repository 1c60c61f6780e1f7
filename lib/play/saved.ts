import * as v from "valibot";
import { MARKS } from "../game/board.ts";
import { emptyState, type Move } from "../game/rules.ts";
import type { Game } from "../games/game.ts";
import { defaultSeats } from "./link.ts";
import {
  hasSeats,
  MAX_NAME_LENGTH,
  newMatch,
  opponentsIn,
  withSeats,
  type Match,
  type Seats,
} from "./match.ts";
import { FORMATS, scoreOf, seriesResult } from "./series.ts";

const MarkSchema = v.picklist(MARKS);
const NameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

const SavedMatch = v.object({
  version: v.literal(1),
  opponent: v.string(),
  you: MarkSchema,
  first: MarkSchema,
  format: v.picklist(FORMATS),
  alternate: v.boolean(),
  names: v.object({ X: NameSchema, O: NameSchema }),
  earlier: v.array(v.picklist([...MARKS, "draw"])),
  starter: MarkSchema,
  moves: v.array(v.unknown()),
});

/** The saved match, with its moves replayed by the rules, or null if anything is wrong with it. */
export function readSavedMatch(game: Game, saved: unknown): Match | null {
  const parsed = v.safeParse(SavedMatch, saved);
  if (!parsed.success) return null;
  const { opponent, you, first, format, alternate, names, earlier, starter } = parsed.output;
  if (!opponentsIn(game).includes(opponent) || seriesResult(format, scoreOf(earlier))) return null;

  const moves: Move[] = [];
  let state = emptyState(game.rules, starter);
  for (const played of parsed.output.moves) {
    const move = game.rules.legalMoves(state).find((each) => each === played);
    if (move === undefined) return null;
    moves.push(move);
    state = game.rules.play(state, move);
  }
  return { opponent, you, first, format, alternate, names, earlier, starter, moves };
}

/** A match that is kept, with what the record needs to know about the round on its board. */
export interface Sitting {
  readonly match: Match;
  /** Names the round, so that it is counted once. */
  readonly attempt: string;
  readonly isHelped: boolean;
}

const MATCHES_KEPT = 12;

/** One match for each choice of seats, the latest first. Each is a saved match of version 1. */
export function sittingsSchema(game: Game): v.GenericSchema<unknown, Sitting[]> {
  const match = v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const read = readSavedMatch(game, dataset.value);
      if (!read) addIssue();
      return read ? { version: 1, ...read } : NEVER;
    }),
  );
  return v.array(v.object({ match, attempt: v.string(), isHelped: v.boolean() }));
}

export function withSitting(sittings: readonly Sitting[], sitting: Sitting): Sitting[] {
  const stored = { ...sitting, match: { version: 1, ...sitting.match } };
  return [stored, ...sittings.filter(({ match }) => !hasSeats(match, sitting.match))].slice(0, MATCHES_KEPT);
}

/** The match with these seats, or else a new one with the latest names and house rules. With no seats, the latest. */
export function sittingFor(game: Game, sittings: readonly Sitting[], seats: Seats | null): Sitting {
  const latest = sittings[0]?.match ?? newMatch(defaultSeats(game));
  const kept = sittings.find(({ match }) => hasSeats(match, seats ?? latest));
  return kept ?? { match: withSeats(latest, seats ?? latest), attempt: "", isHelped: false };
}
