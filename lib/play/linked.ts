// A game that is held by its link alone, so that opening one disturbs no match: a friend's, or one from the map.
import { other, type Mark } from "../game/board.ts";
import { formatMoves } from "../game/notation.ts";
import type { Refusal } from "../game/parsed.ts";
import { emptyState, type Move } from "../game/rules.ts";
import type { Game } from "../games/game.ts";
import { gameParams, readMovesFrom } from "../input/link.ts";
import { queryOf } from "../input/query.ts";
import { readPlayLink, seatParams } from "./link.ts";
import { FRIEND, newMatch, type Match, type Seats } from "./match.ts";

export function linkedGameHref(game: Game, seats: Seats, moves: readonly Move[]): string {
  return `/play/${queryOf({ ...gameParams(game), ...seatParams(seats), moves: formatMoves(moves, game.rules) })}`;
}

/** It names no player: whoever opens it has the next move. */
export function friendsHref(game: Game, first: Mark, moves: readonly Move[]): string {
  return linkedGameHref(game, { opponent: FRIEND, you: "X", first }, moves);
}

export interface LinkedMatch {
  readonly match: Match;
  /** The moves that the link came with. */
  readonly given: readonly Move[];
  readonly problems: readonly Refusal[];
}

/** `arrivedWith` counts the moves that were in the link when it was opened, if she has played since. */
export function readLinkedMatch(game: Game, params: URLSearchParams, arrivedWith?: number): LinkedMatch {
  const { seats, problems } = readPlayLink(game, params);
  const { you = "X", first = "X" } = seats ?? {};
  const opponent = (params.get("opponent") && seats?.opponent) || FRIEND;
  const { moves, problem } = readMovesFrom(game.rules, emptyState(game.rules, first), params.get("moves"));
  const given = moves.slice(0, arrivedWith);
  const toMove = given.length % 2 === 0 ? first : other(first);
  return {
    match: {
      ...newMatch({ opponent, you: opponent === FRIEND ? toMove : you, first }),
      format: "single",
      moves,
    },
    given,
    problems: problem ? [...problems, problem] : problems,
  };
}
