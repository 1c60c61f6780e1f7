import { overlaysOf, POSITION_ATTRIBUTES, positionOf, required, type Attributes } from "./attributes.ts";
import { checkClaim, figureFact, MEASURE_ATTRIBUTES } from "./figures.ts";
import { QUESTION_TAGS, type QuestionTag } from "./questions.ts";
import {
  beatableRulesOf,
  challengeOf,
  drawingOf,
  replayOf,
  searchGoalOf,
  solvedGameOf,
  viewOptionsOf,
} from "./tasks.ts";

export interface TagRule {
  /** A step holds prose and one board. A task is a board with something to do, and can be a check. */
  readonly kind: "step" | "task" | "board" | "inline";
  readonly attributes: readonly string[];
  /** Each throws if the attributes make no sense, or say something false. */
  readonly checks: readonly ((attributes: Attributes) => unknown)[];
}

const STEP: TagRule = { kind: "step", attributes: ["title"], checks: [(given) => required(given, "title")] };
const VIEW: TagRule = {
  kind: "board",
  attributes: [...POSITION_ATTRIBUTES, "with"],
  checks: [positionOf, viewOptionsOf],
};
const PLAIN_TASK: TagRule = { kind: "task", attributes: [], checks: [] };
const PLAIN_BOARD: TagRule = { ...PLAIN_TASK, kind: "board" };
const OTHER_GAME: TagRule = { kind: "task", attributes: ["game"], checks: [solvedGameOf] };

const QUESTION_RULES = Object.fromEntries<TagRule>(
  Object.entries(QUESTION_TAGS).map(([name, { attributes, read }]) => [
    name,
    { kind: "task", attributes, checks: [read] },
  ]),
) as Record<QuestionTag, TagRule>;

/** The closed set of tags that content may use. app/learn/tags.tsx must draw exactly these. */
export const TAG_RULES = {
  Step: STEP,
  Extra: STEP,
  Check: STEP,
  More: { kind: "inline", attributes: [], checks: [] },
  Figure: { kind: "inline", attributes: MEASURE_ATTRIBUTES, checks: [figureFact] },
  Claim: { kind: "inline", attributes: [...MEASURE_ATTRIBUTES, "is"], checks: [checkClaim] },
  Diagram: { kind: "board", attributes: [...POSITION_ATTRIBUTES, "show", "lines"], checks: [drawingOf] },
  FreePlay: { kind: "board", attributes: [...POSITION_ATTRIBUTES, "show"], checks: [positionOf, overlaysOf] },
  Spin: { kind: "board", attributes: POSITION_ATTRIBUTES, checks: [positionOf] },
  Replay: { kind: "task", attributes: [...POSITION_ATTRIBUTES, "play"], checks: [replayOf] },
  ...QUESTION_RULES,
  Versus: {
    kind: "task",
    attributes: [...POSITION_ATTRIBUTES, "opponent", "goal", "mark", "with"],
    checks: [challengeOf],
  },
  Tree: VIEW,
  GameMap: VIEW,
  Search: VIEW,
  Visits: { kind: "board", attributes: POSITION_ATTRIBUTES, checks: [positionOf] },
  BuildCards: PLAIN_BOARD,
  PlayCards: PLAIN_TASK,
  BeatCards: { kind: "task", attributes: ["rules"], checks: [beatableRulesOf] },
  SearchCards: { kind: "task", attributes: ["goal"], checks: [searchGoalOf] },
  PlayMenace: PLAIN_TASK,
  TrainMenace: PLAIN_TASK,
  TuneMenace: PLAIN_TASK,
  Matchboxes: PLAIN_BOARD,
  PlayFifteen: PLAIN_TASK,
  MagicSquare: PLAIN_TASK,
  HoldFifteen: PLAIN_TASK,
  Experiment: OTHER_GAME,
  Duel: OTHER_GAME,
} satisfies Record<string, TagRule>;

export type TagName = keyof typeof TAG_RULES;

export function ruleFor(name: string | null): TagRule | undefined {
  return name !== null && Object.hasOwn(TAG_RULES, name) ? TAG_RULES[name as TagName] : undefined;
}
