// MENACE as it is stored: a few kilobytes, with three games' results in each character.
import * as v from "valibot";
import { OPPONENT_IDS, type OpponentId } from "../../players/ladder.ts";
import { allBoxes } from "./boxes.ts";
import { OUTCOMES } from "./curve.ts";
import type { Machine, Rewards } from "./machine.ts";

export const MOST_GAMES = 50_000;
export const REWARD_RANGE: readonly [number, number] = [-5, 5];
export const SEED_RANGE: readonly [number, number] = [1, 99];

/** A machine, and how it is being taught. */
export interface Schooling {
  readonly machine: Machine;
  readonly rewards: Rewards;
  readonly opponent: OpponentId;
  /** The machine that Reset put away, until the new one has played. */
  readonly beforeReset?: Machine;
}

interface SavedMachine extends Omit<Machine, "outcomes"> {
  readonly games: number;
  readonly results: string;
}

export interface SavedSchooling extends SavedMachine, Pick<Schooling, "rewards" | "opponent"> {
  readonly beforeReset?: SavedMachine;
}

const PLACE_VALUES = [1, 3, 9] as const;
const BASE = 27;
const lengthFor = (games: number): number => Math.ceil(games / PLACE_VALUES.length);

function packMachine({ outcomes, ...machine }: Machine): SavedMachine {
  const characters = Array.from({ length: lengthFor(outcomes.length) }, (_, index) =>
    PLACE_VALUES.reduce(
      (sum, value, place) =>
        sum + value * OUTCOMES.indexOf(outcomes[index * PLACE_VALUES.length + place] ?? "win"),
      0,
    ).toString(BASE),
  );
  return { ...machine, games: outcomes.length, results: characters.join("") };
}

function unpackMachine({ games, results, ...machine }: SavedMachine): Machine {
  const outcomes = [...results].flatMap((character) =>
    PLACE_VALUES.map(
      (value) => OUTCOMES[Math.floor(parseInt(character, BASE) / value) % OUTCOMES.length] ?? "win",
    ),
  );
  return { ...machine, outcomes: outcomes.slice(0, games) };
}

export function packSchooling({ machine, rewards, opponent, beforeReset }: Schooling): SavedSchooling {
  return { ...packMachine(machine), rewards, opponent, beforeReset: beforeReset && packMachine(beforeReset) };
}

export function unpackSchooling({ rewards, opponent, beforeReset, ...machine }: SavedSchooling): Schooling {
  return {
    machine: unpackMachine(machine),
    rewards,
    opponent,
    beforeReset: beforeReset && unpackMachine(beforeReset),
  };
}

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const Reward = whole(...REWARD_RANGE);
const Games = whole(0, MOST_GAMES);

const MachineSchema = v.pipe(
  v.object({
    seed: whole(...SEED_RANGE),
    beads: v.array(v.array(whole(0, 2 * MOST_GAMES * REWARD_RANGE[1]))),
    resignations: Games,
    refills: Games,
    games: Games,
    results: v.pipe(v.string(), v.regex(/^[0-9a-q]*$/)),
  }),
  v.check(
    ({ beads, games, results }) =>
      results.length === lengthFor(games) &&
      beads.length === allBoxes().length &&
      allBoxes().every((box) => beads[box.index]?.length === box.squares.length),
  ),
);

export const SchoolingSchema: v.GenericSchema<unknown, SavedSchooling> = v.intersect([
  MachineSchema,
  v.object({
    rewards: v.object({ win: Reward, draw: Reward, loss: Reward }),
    opponent: v.picklist(OPPONENT_IDS),
    beforeReset: v.optional(MachineSchema),
  }),
]);
