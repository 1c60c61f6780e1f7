import type { Outcome } from "../../game/annotations.ts";
import type { Square } from "../../game/board.ts";
import { emptyPosition, endingOf, legalMoves, play, type Position } from "../../game/position.ts";
import { pick, seeded, type Random } from "../../game/random.ts";
import { chooseMove, type Player } from "../../players/opponents.ts";
import { outcomeFor } from "../../solver/ranking.ts";
import { allBoxes, boxFor, needsBox, type BeadBox } from "./boxes.ts";

/** The beads that each drawn bead's box gains, or loses, when a game ends. */
export type Rewards = Readonly<Record<Outcome, number>>;

export const USUAL_REWARDS: Rewards = { win: 3, draw: 1, loss: -1 };
export const FIRST_SEED = 1;

/** Of each kind, in the boxes for its first move, its second, and so on. */
const STARTING_BEADS: readonly number[] = [8, 4, 2, 1];

export interface Machine {
  readonly seed: number;
  /** For each box, the count of each kind of bead. */
  readonly beads: readonly (readonly number[])[];
  /** How each game so far ended for MENACE. */
  readonly outcomes: readonly Outcome[];
  readonly resignations: number;
  /** How often the first box has run out. */
  readonly refills: number;
}

/** A box that was opened, what it held, and the square of the bead drawn: null if it was empty. */
export interface Draw {
  readonly box: BeadBox;
  readonly beads: readonly number[];
  readonly square: Square | null;
}

export interface Bout {
  readonly position: Position;
  readonly draws: readonly Draw[];
}

export const NEW_GAME: Bout = { position: emptyPosition(), draws: [] };

export function startingBeads({ move, squares }: BeadBox): number[] {
  return squares.map(() => STARTING_BEADS[move - 1] ?? 0);
}

export function newMachine(seed: number): Machine {
  return { seed, beads: allBoxes().map(startingBeads), outcomes: [], resignations: 0, refills: 0 };
}

export function beadsIn({ beads }: Machine, box: BeadBox): readonly number[] {
  return beads[box.index] ?? [];
}

export function totalOf(beads: readonly number[]): number {
  return beads.reduce((sum, count) => sum + count, 0);
}

/** The squares of up to `room` beads to draw. A fuller box is shown in proportion, with every kind that it has. */
export function handfulOf({ squares }: BeadBox, beads: readonly number[], room: number): Square[] {
  const total = totalOf(beads);
  const scale = total <= room ? 1 : (room - beads.filter(Boolean).length) / total;
  return squares.flatMap((square, kind) => Array<Square>(Math.ceil((beads[kind] ?? 0) * scale)).fill(square));
}

/** Every move has its own luck, so a seed gives the same games however the training is split up. */
function luckFor({ seed, outcomes }: Machine, { position }: Bout): Random {
  const start = Math.floor(seeded(seed)() * 2 ** 32);
  return seeded(start + outcomes.length * 10 + legalMoves(position).length);
}

function drawBead(box: BeadBox, beads: readonly number[], random: Random): Square | null {
  let place = Math.floor(random() * totalOf(beads));
  return box.squares.find((_, kind) => (place -= beads[kind] ?? 0) < 0) ?? null;
}

export function hasResigned({ draws }: Bout): boolean {
  return draws.at(-1)?.square === null;
}

/** How the game ended for MENACE, or null while it goes on. */
export function outcomeOf(game: Bout): Outcome | null {
  const result = hasResigned(game) ? "O" : endingOf(game.position);
  return result && outcomeFor("X", { result, plies: 0 });
}

export function withReply(game: Bout, square: Square): Bout {
  return { ...game, position: play(game.position, square) };
}

export function withMenaceMove(machine: Machine, game: Bout): Bout {
  const { position, draws } = game;
  const random = luckFor(machine, game);
  if (!needsBox(position)) return withReply(game, pick(legalMoves(position), random));
  const box = boxFor(position);
  const beads = beadsIn(machine, box);
  const square = drawBead(box, beads, random);
  return { position: square ? play(position, square) : position, draws: [...draws, { box, beads, square }] };
}

/** Rewards or punishes every bead drawn in a finished game. */
export function learn(machine: Machine, game: Bout, rewards: Rewards): Machine {
  const outcome = outcomeOf(game);
  if (!outcome) throw new Error("MENACE learns only from a finished game");
  const beads = [...machine.beads];
  let { refills } = machine;
  for (const { box, square } of game.draws) {
    const counts = beadsIn(machine, box).map((count, kind) =>
      box.squares[kind] === square ? Math.max(0, count + rewards[outcome]) : count,
    );
    // With its first box empty it could never play again.
    const needsRefill = box.move === 1 && totalOf(counts) === 0;
    beads[box.index] = needsRefill ? startingBeads(box) : counts;
    refills += Number(needsRefill);
  }
  const resignations = machine.resignations + Number(hasResigned(game));
  return { seed: machine.seed, beads, outcomes: [...machine.outcomes, outcome], resignations, refills };
}

function playAgainst(machine: Machine, opponent: Player): Bout {
  let game = NEW_GAME;
  while (!outcomeOf(game)) {
    game =
      game.position.turn === "X"
        ? withMenaceMove(machine, game)
        : withReply(game, chooseMove(opponent, game.position, luckFor(machine, game)));
  }
  return game;
}

export function train(machine: Machine, opponent: Player, rewards: Rewards, games: number): Machine {
  let trained = machine;
  for (let game = 0; game < games; game++) trained = learn(trained, playAgainst(trained, opponent), rewards);
  return trained;
}
