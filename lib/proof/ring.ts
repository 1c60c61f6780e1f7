// The wall as a ring round the learner: a quarter for each part, and a brick for each board.
import { arc, pointRadial } from "d3-shape";
import { readAnswers } from "./boards.ts";
import { PARTS, type Part } from "./games.ts";
import { isOwed, partOf, stageOf, type Wall } from "./wall.ts";

/** The drawing runs this far from its centre each way. */
export const REACH = 500;
const COURSES = [
  { innerRadius: 334, outerRadius: 388 },
  { innerRadius: 400, outerRadius: 454 },
] as const;
const BATTLEMENTS = { innerRadius: 466, outerRadius: 496, count: 5 };
const OPENING_RADIUS = 208;
const QUARTER = Math.PI / 2;
/** The angles between two parts, and between two bricks. */
const GATE = 0.04;
const JOINT = 0.024;
/** For a part whose boards are not known. */
const USUAL_BRICKS = 15;

export interface Stretch {
  readonly part: Part;
  readonly state: "built" | "building" | "waiting";
  /** Boards that are answered, that are owed, and that are still to come. The last is an estimate. */
  readonly laid: number;
  readonly cracked: number;
  readonly open: number;
}

export const WHOLE_WALL = PARTS.map((part): Stretch => ({
  part,
  state: "built",
  laid: USUAL_BRICKS,
  cracked: 0,
  open: 0,
}));

export function stretchesOf(wall: Wall): Stretch[] {
  const { kind } = stageOf(wall);
  return PARTS.map((part, index): Stretch => {
    const texts = wall.parts[index];
    if (!texts) return { part, state: "waiting", laid: 0, cracked: 0, open: USUAL_BRICKS };
    const boards = [...new Set(readAnswers(texts).map(({ board }) => board))];
    if (index < partOf(wall) || kind === "built" || kind === "passed")
      return { part, state: "built", laid: boards.length, cracked: 0, open: 0 };
    const dealt = wall.hand.filter((key) => !wall.debts.some(({ board }) => board === key));
    const laid = boards.filter((board) => !isOwed(wall, board)).length;
    return { part, state: "building", laid, cracked: wall.debts.length, open: dealt.length + wall.undealt };
  });
}

interface Quarter {
  readonly bricks: readonly { readonly state: "laid" | "cracked" | "open"; readonly path: string }[];
  readonly battlements: string;
  /** Where its opening is drawn. */
  readonly x: number;
  readonly y: number;
}

export function quarterOf({ part, laid, cracked, open }: Stretch): Quarter {
  const start = PARTS.indexOf(part) * QUARTER;
  /** Between two fractions of the way along the quarter. */
  function stone(course: (typeof COURSES)[number] | typeof BATTLEMENTS, from: number, to: number): string {
    const [startAngle = 0, endAngle = 0] = [from, to].map(
      (along) => start + GATE / 2 + along * (QUARTER - GATE),
    );
    return arc().cornerRadius(7).padRadius(REACH)({ ...course, startAngle, endAngle, padAngle: JOINT }) ?? "";
  }
  const count = laid + cracked + open;
  // The courses take turns, so that each brick lies across a joint. Those at the ends fill up the wall.
  const bricks = Array.from({ length: count }, (_, index) => ({
    state:
      index < laid ? ("laid" as const) : index < laid + cracked ? ("cracked" as const) : ("open" as const),
    path: stone(
      COURSES[index % 2 ? 1 : 0],
      Math.max(0, (index - 1) / (count - 1 || 1)),
      Math.min(1, (index + 1) / (count - 1 || 1)),
    ),
  }));
  const steps = 2 * BATTLEMENTS.count - 1;
  const battlements = Array.from({ length: BATTLEMENTS.count }, (_, index) =>
    stone(BATTLEMENTS, (2 * index) / steps, (2 * index + 1) / steps),
  ).join("");
  const [x, y] = pointRadial(start + QUARTER / 2, OPENING_RADIUS);
  return { bricks, battlements, x, y };
}
