import { afterNext } from "../../../lib/proof/onward.ts";
import { afterTap, NEW_WALL, stageOf } from "../../../lib/proof/wall.ts";

/** How many of each kind are simulated. */
export const LEARNERS = Number(process.env.PROOF_LEARNERS ?? 100);
export const LONG = { timeout: LEARNERS * 2000 };

/** Puts a learner through the proof, until she passes, has had `most` boards, or `until` holds. The seed is her clock. */
export function sit(player, { seed = 1, most = 400, wall = NEW_WALL, until = () => false } = {}) {
  const asked = [];
  const stages = [];
  for (;;) {
    const stage = stageOf(wall);
    stages.push(stage.kind);
    const isPassed = stage.kind === "passed";
    if (isPassed || until(stage, wall) || (stage.kind === "asking" && asked.length === most))
      return { wall, stage, stages, asked, isPassed };
    if (stage.kind === "asking") {
      asked.push(stage.board.position.cells.join(""));
      wall = afterTap(wall, player(asked.at(-1), asked.length), seed * 1000);
    } else wall = afterNext(wall);
  }
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
