// A game that is held by its link alone, so that opening one disturbs no match: a friend's, or one from the map.
import type { FriendFact } from "#messages/friend";
import { other, type Mark } from "../game/board.ts";
import { factsOf, type Remark } from "../game/facts.ts";
import { formatMoves } from "../game/notation.ts";
import type { Refusal } from "../game/parsed.ts";
import { emptyState, type Move } from "../game/rules.ts";
import type { Game } from "../games/game.ts";
import { gameParams, readMovesFrom } from "../input/link.ts";
import { queryOf } from "../input/query.ts";
import { readPlayLink, seatParams } from "./link.ts";
import { FRIEND, newMatch, statusOf, takenBack, type Match, type MatchStatus, type Seats } from "./match.ts";
import { roundRemark, type PlaySaid, type Subjects } from "./remarks.ts";

export function linkedGameHref(game: Game, seats: Seats, moves: readonly Move[]): string {
  return `/play/${queryOf({ ...gameParams(game), ...seatParams(seats), moves: formatMoves(moves, game.rules) })}`;
}

/** It names no player: whoever opens it has the next move. */
export function friendsHref(game: Game, first: Mark, moves: readonly Move[]): string {
  return linkedGameHref(game, { opponent: FRIEND, you: "X", first }, moves);
}

export interface LinkedMatch {
  readonly match: Match;
  readonly status: MatchStatus;
  /** The moves that the link came with. */
  readonly given: readonly Move[];
  /** She has answered her friend, and can do no more here. */
  readonly isToSend: boolean;
  /** The moves left once her last is taken back, or null if none can be. */
  readonly undone: readonly Move[] | null;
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
  const match = { ...newMatch({ opponent, you: opponent === FRIEND ? toMove : you, first }), moves };
  const status = statusOf(game, match);
  const isToSend = opponent === FRIEND && moves.length > given.length;
  const undone = takenBack(game, match);
  return {
    match,
    // It was begun for her, so it is no rung of the ladder.
    status: { ...status, rung: null, waitingFor: isToSend ? null : status.waitingFor },
    given,
    isToSend,
    undone: undone && undone.length >= given.length ? undone : null,
    problems: problem ? [...problems, problem] : problems,
  };
}

type Said = PlaySaid | FriendFact;

/** What Play says of any round, and under it what a link adds: who she is, and what to do with it. */
export function linkedRemark(
  game: Game,
  { match, status, isToSend }: LinkedMatch,
  subjects: Subjects,
): { remark: Remark<Said>; footnote: Said[] } {
  const { you: me, moves } = match;
  const { computer, ending } = status;
  const remark = roundRemark(game, match, status, subjects);
  if (ending) {
    return {
      remark:
        ending === other(me)
          ? { ...remark, tone: "bad", title: { tag: "play.round.lost", ...subjects[ending] } }
          : remark,
      footnote: factsOf<Said>(isToSend && { tag: "friend.send-last" }),
    };
  }
  if (isToSend)
    return {
      remark: { ...remark, title: { tag: "friend.send-now" } },
      footnote: [{ tag: "friend.then-wait" }],
    };
  return {
    remark,
    footnote: computer
      ? factsOf<Said>(moves.length > 0 && { tag: "play.you-are", me })
      : [{ tag: moves.length > 0 ? "friend.then-send" : "friend.begin", me }],
  };
}
