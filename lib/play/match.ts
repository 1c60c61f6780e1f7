import { other, type Mark } from "../game/board.ts";
import type { Result } from "../game/position.ts";
import { endOf, playedMoves, type GameRecord } from "../game/record.ts";
import { emptyState, type Move, type State } from "../game/rules.ts";
import type { Computer, Game } from "../games/game.ts";
import type { OpponentId } from "../players/ladder.ts";
import { scoreOf, seriesResult, type Format, type SeriesScore } from "./series.ts";

/** The opponent who is a person at the same device. */
export const FRIEND = "friend";

export function opponentsIn({ computers }: Game): string[] {
  return [FRIEND, ...computers.map(({ id }) => id)];
}

/** The part of a match that a link carries. */
export interface Seats {
  readonly opponent: string;
  readonly you: Mark;
  /** Who opens the first round. */
  readonly first: Mark;
}

/** A series and the round on the board. The score is derived, so no round can be counted twice. */
export interface Match extends Seats {
  readonly format: Format;
  /** If not, `first` opens every round. */
  readonly alternate: boolean;
  readonly names: Readonly<Record<Mark, string>>;
  /** How the rounds before this one ended. */
  readonly earlier: readonly Result[];
  /** The score of the rounds before those. A running score may go on for ever, and must not fill the device. */
  readonly banked?: SeriesScore;
  readonly starter: Mark;
  readonly moves: readonly Move[];
}

export type MatchEvent =
  | { readonly type: "move"; readonly by: "person" | "computer"; readonly move: Move }
  | { readonly type: "take-back" | "new-game" | "new-series" }
  | { readonly type: "format"; readonly format: Format }
  | { readonly type: "alternate"; readonly alternate: boolean }
  | { readonly type: "name"; readonly mark: Mark; readonly name: string };

export interface MatchStatus {
  readonly state: State;
  /** Null while the round goes on. */
  readonly ending: Result | null;
  /** The computer's place on the ladder, in a game that has one. */
  readonly rung: OpponentId | null;
  /** Null against a friend. */
  readonly computer: Computer | null;
  readonly waitingFor: "person" | "computer" | null;
  /** With the round on the board, once it is over. */
  readonly score: SeriesScore;
  readonly series: Result | null;
}

export const MAX_NAME_LENGTH = 20;
const MOST_LISTED = 100;

export function newMatch(seats: Seats): Match {
  const names = { X: "", O: "" };
  return { ...seats, format: "tally", alternate: true, names, earlier: [], starter: seats.first, moves: [] };
}

function newSeries(match: Match): Match {
  return { ...match, earlier: [], banked: undefined, starter: match.first, moves: [] };
}

export function hasSeats(match: Seats, { opponent, you, first }: Seats): boolean {
  return match.opponent === opponent && match.you === you && match.first === first;
}

/** The match itself if it has these seats. Otherwise a new series, with the same names and house rules. */
export function withSeats(match: Match, seats: Seats): Match {
  const sameMark = match.you === seats.you;
  if (hasSeats(match, seats)) return match;
  return newSeries({
    ...match,
    ...seats,
    names: sameMark ? match.names : { X: match.names.O, O: match.names.X },
  });
}

/** The round on the board. */
export function roundOf({ rules }: Game, { starter, moves }: Match): GameRecord<Move> {
  return { start: emptyState(rules, starter), moves };
}

export function statusOf(game: Game, match: Match): MatchStatus {
  const state = endOf(roundOf(game, match), game.rules);
  const ending = game.rules.endingOf(state);
  const computer = game.computers.find(({ id }) => id === match.opponent) ?? null;
  const score = scoreOf(ending ? [...match.earlier, ending] : match.earlier, match.banked);
  const waitingFor = ending ? null : computer && state.turn !== match.you ? "computer" : "person";
  const rung = computer && game.offers.includes("ladder") ? computer.id : null;
  return { state, ending, rung, computer, waitingFor, score, series: seriesResult(match.format, score) };
}

/** The computer has won the round on the board. */
export function isLoss({ you }: Match, { computer, ending }: MatchStatus): boolean {
  return computer !== null && ending === other(you);
}

/** The moves left once a person's last is taken back, or null if none can be. A result is final. */
export function takenBack(game: Game, match: Match): readonly Move[] | null {
  const { opponent, you, moves } = match;
  if (statusOf(game, match).ending) return null;
  const last = playedMoves(roundOf(game, match), game.rules).findLastIndex(
    ({ before }) => opponent === FRIEND || before.turn === you,
  );
  return last < 0 ? null : moves.slice(0, last);
}

/** An event that is out of turn or against the rules gives back the very same match. */
export function matchReducer(game: Game, match: Match, event: MatchEvent): Match {
  const { waitingFor, state, ending, series } = statusOf(game, match);
  switch (event.type) {
    case "move":
      return event.by === waitingFor && game.rules.legalMoves(state).includes(event.move)
        ? { ...match, moves: [...match.moves, event.move] }
        : match;
    case "take-back": {
      const moves = takenBack(game, match);
      return moves ? { ...match, moves } : match;
    }
    case "new-game": {
      if (series) return newSeries(match);
      if (!ending) return match.moves.length > 0 ? { ...match, moves: [] } : match;
      const starter = match.alternate ? other(match.starter) : match.first;
      return match.earlier.length < MOST_LISTED
        ? { ...match, earlier: [...match.earlier, ending], starter, moves: [] }
        : { ...match, earlier: [ending], banked: scoreOf(match.earlier, match.banked), starter, moves: [] };
    }
    case "new-series":
      return newSeries(match);
    case "format": {
      if (event.format === match.format) return match;
      // The score starts again, and a game under way becomes the first round.
      const changed = { ...match, format: event.format, earlier: [], banked: undefined };
      return ending || match.moves.length === 0 ? newSeries(changed) : changed;
    }
    case "alternate": {
      const changed = { ...match, alternate: event.alternate };
      return event.alternate || match.moves.length > 0 ? changed : { ...changed, starter: match.first };
    }
    case "name":
      return { ...match, names: { ...match.names, [event.mark]: event.name.slice(0, MAX_NAME_LENGTH) } };
  }
}
