import * as v from "valibot";
import { MARKS } from "../game/board.ts";
import { joinedBy, ranked } from "../game/canonical.ts";
import { emptyState, type Move } from "../game/rules.ts";
import type { Game } from "../games/game.ts";
import { defaultSeats } from "./link.ts";
import {
  FRIEND,
  hasSeats,
  MAX_NAME_LENGTH,
  newMatch,
  opponentsIn,
  statusOf,
  withSeats,
  type Match,
  type MatchEvent,
  type Seats,
} from "./match.ts";
import { FORMATS, scoreOf, seriesResult } from "./series.ts";

const MarkSchema = v.picklist(MARKS);
const Rounds = v.pipe(v.number(), v.integer(), v.minValue(0));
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
  banked: v.optional(v.object({ X: Rounds, O: Rounds, draw: Rounds })),
  starter: MarkSchema,
  moves: v.array(v.unknown()),
});

/** The saved match, with its moves replayed by the rules, or null if anything is wrong with it. */
export function readSavedMatch(game: Game, saved: unknown): Match | null {
  const parsed = v.safeParse(SavedMatch, saved);
  if (!parsed.success) return null;
  const { opponent, you, first, format, alternate, names, earlier, banked, starter } = parsed.output;
  if (!opponentsIn(game).includes(opponent) || seriesResult(format, scoreOf(earlier, banked))) return null;

  const moves: Move[] = [];
  let state = emptyState(game.rules, starter);
  for (const played of parsed.output.moves) {
    const move = game.rules.legalMoves(state).find((each) => each === played);
    if (move === undefined) return null;
    moves.push(move);
    state = game.rules.play(state, move);
  }
  return {
    opponent,
    you,
    first,
    format,
    alternate,
    names,
    earlier,
    ...(banked && { banked }),
    starter,
    moves,
  };
}

/** A match that is kept, with what the record needs to know about the round on its board. */
export interface Sitting {
  readonly match: Match;
  /** Names the round, so that it is counted once. */
  readonly attempt: string;
  readonly isHelped: boolean;
  /** When it was last played or changed. */
  readonly at?: number;
  /** The match as it was before it was reset, for as long as that can be undone. */
  readonly beforeReset?: Omit<Sitting, "beforeReset">;
}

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
  const fields = { match, attempt: v.string(), isHelped: v.boolean(), at: v.optional(v.number()) };
  return v.array(v.object({ ...fields, beforeReset: v.optional(v.object(fields)) }));
}

export function withSitting(sittings: readonly Sitting[], sitting: Sitting): Sitting[] {
  const stored = { ...sitting, match: { version: 1, ...sitting.match } };
  return [stored, ...sittings.filter(({ match }) => !hasSeats(match, sitting.match))];
}

export const seatsOf = ({ match }: Sitting): string => [match.opponent, match.you, match.first].join();

/** A person has moved in it. Opening a link may only set the computer going. */
export function isPlayed({ opponent, you, starter, earlier, moves }: Match): boolean {
  return earlier.length > 0 || moves.length > Number(opponent !== FRIEND && starter !== you);
}

/** For each choice of seats, the match that was played last. */
export function mergedSittings(first: readonly Sitting[], second: readonly Sitting[]): Sitting[] {
  return joinedBy(
    [...first, ...second],
    seatsOf,
    (a, b) => ranked(a, b, ({ match, at = 0 }) => [Number(isPlayed(match)), at])[0],
  );
}

/** A reset, or a restart in the middle of a game, keeps what it wipes until she plays on. */
export function beforeResetAfter(
  game: Game,
  { beforeReset, ...before }: Sitting,
  event: MatchEvent,
  after: Match,
): Sitting["beforeReset"] {
  if (event.type === "move" && event.by === "person") return undefined;
  const { match } = before;
  const losesBoard = isPlayed({ ...match, earlier: [] }) && after.moves.length === 0;
  const isWiped =
    event.type === "new-game"
      ? losesBoard && !statusOf(game, match).ending
      : (event.type === "new-series" || event.type === "format") && (losesBoard || match.earlier.length > 0);
  return beforeReset ?? (isWiped ? before : undefined);
}

/** The match with these seats, or else a new one with the latest names and house rules. With no seats, the latest. */
export function sittingFor(game: Game, sittings: readonly Sitting[], seats: Seats | null): Sitting {
  const latest = sittings[0]?.match ?? newMatch(defaultSeats(game));
  const kept = sittings.find(({ match }) => hasSeats(match, seats ?? latest));
  return kept ?? { match: withSeats(latest, seats ?? latest), attempt: "", isHelped: false };
}
