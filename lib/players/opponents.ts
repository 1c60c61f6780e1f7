import type { Square } from "../game/board.ts";
import type { Position } from "../game/position.ts";
import { pick, type Random } from "../game/random.ts";
import { bestMoves } from "../solver/solver.ts";
import { choicesOf, type CardId } from "./cards.ts";
import type { OpponentId } from "./ladder.ts";
import { tricksterMoves } from "./trickster.ts";

/** Every square that a player may choose, so that a search can follow all of them. */
export type Player = (position: Position) => readonly Square[];

export function rulePlayer(rules: readonly CardId[]): Player {
  return (position) => choicesOf(rules, position).squares;
}

export const OPPONENTS: Readonly<Record<OpponentId, Player>> = {
  random: rulePlayer([]),
  finisher: rulePlayer(["win"]),
  blocker: rulePlayer(["win", "block"]),
  forker: rulePlayer(["win", "block", "fork"]),
  perfect: bestMoves,
  trickster: tricksterMoves,
};

export function chooseMove(player: Player, position: Position, random: Random): Square {
  return pick(player(position), random);
}
