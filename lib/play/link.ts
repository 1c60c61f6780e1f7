import type { Mark } from "../game/board.ts";
import { parseMark } from "../game/notation.ts";
import { accept, refuse, type Parsed, type Refusal } from "../game/parsed.ts";
import type { Game } from "../games/game.ts";
import type { LinkParams } from "../input/query.ts";
import { opponentsIn, type Seats } from "./match.ts";

export interface PlayLink {
  /** Null if the link asks for nothing, so that the game in progress goes on. */
  readonly seats: Seats | null;
  /** What could not be read. The rest of the link is still used. */
  readonly problems: readonly Refusal[];
}

export function defaultSeats(game: Game): Seats {
  return { opponent: game.computers[0].id, you: "X", first: "X" };
}

function parseOpponent(text: string, known: readonly string[]): Parsed<string> {
  const id = text.toLowerCase();
  return known.includes(id)
    ? accept(id)
    : refuse("unreadable", { tag: "game.no-such-opponent", text, known });
}

export function readPlayLink(game: Game, params: URLSearchParams): PlayLink {
  const problems: Refusal[] = [];
  function read<T>(name: string, parse: (text: string) => Parsed<T>): T | null {
    const text = params.get(name)?.trim();
    if (!text) return null;
    const parsed = parse(text);
    if (!parsed.ok) problems.push(parsed.error);
    return parsed.ok ? parsed.value : null;
  }

  const opponent = read("opponent", (text) => parseOpponent(text, opponentsIn(game)));
  const you = read("you", parseMark);
  const first = read("first", parseMark);
  if (!opponent && !you && !first) return { seats: null, problems };
  const usual = defaultSeats(game);
  return {
    seats: { opponent: opponent ?? usual.opponent, you: you ?? usual.you, first: first ?? usual.first },
    problems,
  };
}

export function seatParams({ opponent, you, first }: Seats): LinkParams {
  const unlessX = (mark: Mark): string | null => (mark === "X" ? null : "o");
  return { opponent, you: unlessX(you), first: unlessX(first) };
}
