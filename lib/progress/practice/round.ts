import * as v from "valibot";
import type { PracticeFact } from "#messages/practice";
import { MARKS, type Cell } from "../../game/board.ts";
import { digestOf } from "../../game/canonical.ts";
import { factsOf } from "../../game/facts.ts";
import { formatCells, parsePosition } from "../../game/notation.ts";
import { positionKey, type Position } from "../../game/position.ts";
import type { Random } from "../../game/random.ts";
import { questionKey, type Puzzle } from "../../puzzles/puzzle.ts";
import { moveThemeOf, THEMES, type Theme } from "../../puzzles/themes.ts";
import { ANSWER_OUTCOMES, isEvidence, type AnswerOutcome } from "../events.ts";
import type { LearnerRecord } from "../format.ts";
import { unmasteredSkills } from "../mastery.ts";

const PRACTICE_LENGTH = 8;
/** Keeps a round small enough to store. */
const LONGEST_STREAK = 500;

const RoundStep = v.pipe(
  v.object({
    theme: v.picklist(THEMES),
    cells: v.string(),
    turn: v.picklist(MARKS),
    /** Null until it is settled. */
    outcome: v.nullable(v.picklist(ANSWER_OUTCOMES)),
    /** The questions that came up in playing on to a win, each with a skill and an outcome of its own. */
    sequel: v.array(
      v.object({ key: v.string(), theme: v.picklist(THEMES), outcome: v.picklist(ANSWER_OUTCOMES) }),
    ),
    solved: v.boolean(),
    /** The first square chosen or, in a quiz, the first choice's place in `CHOICES`, counting from 1. */
    first: v.optional(v.number()),
  }),
  v.check(({ cells, turn }) => parsePosition(cells, turn).ok),
);

export const RoundSchema = v.object({
  id: v.string(),
  /** Only the owner's own go reaches their record. A guest's is marked all the same, and a second go is not. */
  sitting: v.picklist(["own", "guest", "again"]),
  /** The furthest index visited. */
  reached: v.number(),
  kind: v.picklist(["practice", "streak", "set", "single"]),
  /** Whether each puzzle's theme is hidden until it is solved. */
  mixed: v.boolean(),
  /** A set's link; otherwise empty. */
  href: v.string(),
  /** The name on a set's result card. */
  name: v.string(),
  steps: v.pipe(v.array(RoundStep), v.minLength(1)),
  /** For a set done again, the go that was marked, which is still the one to send to the teacher. */
  firstGo: v.optional(v.object({ id: v.string(), steps: v.array(RoundStep) })),
});

export type RoundStep = v.InferOutput<typeof RoundStep>;
export type PuzzleRound = v.InferOutput<typeof RoundSchema>;

export interface RoundPlace {
  readonly round: PuzzleRound;
  /** An index past the last step is the summary. */
  readonly index: number;
}

export function stepOf({ theme, position }: Puzzle): RoundStep {
  return {
    theme,
    cells: formatCells(position.cells),
    turn: position.turn,
    outcome: null,
    sequel: [],
    solved: false,
  };
}

export function puzzleOf({ theme, cells, turn }: RoundStep): Puzzle {
  return { theme, position: { cells: [...cells] as Cell[], turn } };
}

export function newRound(kind: PuzzleRound["kind"], puzzles: readonly Puzzle[], random: Random): PuzzleRound {
  return {
    id: random().toString(36).slice(2),
    sitting: "own",
    reached: 0,
    kind,
    mixed: true,
    href: "",
    name: "",
    steps: puzzles.map(stepOf),
  };
}

/** A hint, a miss or a right answer, as it happens. */
export type Try = "right" | "hinted" | "missed";

/** "right" is a right move with more to come. */
export type StepEvent = Try | "solved";

/** A first move proves little here: whoever cannot go on to win has not seen why it works. */
const CARRIED_THROUGH: readonly Theme[] = ["fork", "win-in-three"];

/** A set is the same attempt however often its link is opened, and so is a single puzzle. */
export function attemptAt(round: PuzzleRound, index: number): string {
  const step = round.steps[index];
  return round.kind === "single" && step
    ? questionKey(puzzleOf(step))
    : `${round.href || round.id} #${index}`;
}

/** As events name it. Every pupil who is given a set has the same name for it. */
export function activityOf({ kind, href }: PuzzleRound): string {
  return kind === "set" ? `set:${digestOf(href)}` : kind;
}

/**
 * The round after something is done at the position `at`. The first thing done about each question settles it,
 * with the outcome that `count` gives. If nothing changes, it is the very same round.
 */
export function withStepEvent(
  round: PuzzleRound,
  index: number,
  event: StepEvent,
  at: Position,
  count: (attempt: string, puzzle: Puzzle, deed: Try) => AnswerOutcome,
): PuzzleRound {
  const step = round.steps[index];
  if (!step || step.solved) return round;
  const [attempt, puzzle, key] = [attemptAt(round, index), puzzleOf(step), positionKey(at)];
  const deed = event === "solved" ? "right" : event;
  const isUnproved = event === "right" && CARRIED_THROUGH.includes(step.theme);
  const outcome = step.outcome ?? (isUnproved ? null : count(attempt, puzzle, deed));

  const isNewQuestion = key !== positionKey(puzzle.position) && !step.sequel.some((each) => each.key === key);
  const theme = isNewQuestion ? moveThemeOf(at) : null;
  // What follows a puzzle that was given away is given away too.
  const isGivenAway = outcome !== null && !isEvidence(outcome);
  const sequel = theme
    ? [
        ...step.sequel,
        {
          key,
          theme,
          outcome: isGivenAway ? outcome : count(`${attempt} ${key}`, { theme, position: at }, deed),
        },
      ]
    : step.sequel;
  return {
    ...round,
    steps: round.steps.map((each) =>
      each === step ? { ...step, outcome, sequel, solved: event === "solved" } : each,
    ),
  };
}

/** Notes an answer at the position `at`, if it is the first on that puzzle's own board. */
export function withFirstChoice(round: PuzzleRound, index: number, at: Position, first: number): PuzzleRound {
  const step = round.steps[index];
  if (!step || step.first || step.solved || step.cells !== formatCells(at.cells)) return round;
  return { ...round, steps: round.steps.map((each) => (each === step ? { ...step, first } : each)) };
}

/** Nothing in it has been missed or helped so far. */
function isClean({ outcome, sequel }: RoundStep): boolean {
  return [outcome ?? "right", ...sequel.map((each) => each.outcome)].every((each) => each === "right");
}

/** The puzzles that were right first time. In a streak, they must have been finished cleanly too. */
export function scoreOfRound({ kind, steps }: PuzzleRound): number {
  return steps.filter((step) => (kind === "streak" ? step.solved && isClean(step) : step.outcome === "right"))
    .length;
}

export function isFinished({ reached, steps, kind }: PuzzleRound): boolean {
  return reached >= steps.length && kind !== "single";
}

/** Something has been done in it. Any other round was only glanced at. */
export function isBegun({ steps }: PuzzleRound): boolean {
  return steps.some(({ outcome, first }) => outcome !== null || first !== undefined);
}

/** How many puzzles the round will have, or null for a streak. */
export function lengthOf({ kind, steps }: PuzzleRound): number | null {
  return kind === "streak" ? null : kind === "practice" ? PRACTICE_LENGTH : steps.length;
}

export function isLast({ round, index }: RoundPlace): boolean {
  if (round.kind !== "streak") return index + 1 === lengthOf(round);
  const step = round.steps[index];
  return (step !== undefined && !isClean(step)) || index + 1 >= LONGEST_STREAK;
}

interface SkillScore {
  readonly theme: Theme;
  /** First time, and with no hint. */
  readonly right: number;
  readonly total: number;
  /** These came up in playing other puzzles on to a win. */
  readonly isSequel: boolean;
}

export function scoresBySkill(steps: readonly RoundStep[]): SkillScore[] {
  return [steps, steps.flatMap(({ sequel }) => sequel)].flatMap((questions, index) =>
    THEMES.flatMap((theme) => {
      const own = questions.filter((each) => each.theme === theme);
      const right = own.filter(({ outcome }) => outcome === "right").length;
      return own.length > 0 ? [{ theme, right, total: own.length, isSequel: index > 0 }] : [];
    }),
  );
}

/** What a round means for the learner, and what practice will do about it. */
export function closingFacts(round: PuzzleRound, learner: LearnerRecord): PracticeFact[] {
  const { kind, steps } = round;
  const score = scoreOfRound(round);
  if (kind === "streak") {
    const best = learner.bestStreak;
    if (best === 0) return [{ tag: "practice.closing.no-streak" }];
    return [
      score >= best ? { tag: "practice.closing.longest-yet" } : { tag: "practice.closing.longest", best },
    ];
  }
  const outcomes = steps.flatMap(({ outcome, sequel }) => [outcome, ...sequel.map((each) => each.outcome)]);
  const count = outcomes.filter((outcome) => outcome === "missed" || outcome === "hinted").length;
  const [skill] = unmasteredSkills(learner);
  return factsOf<PracticeFact>(
    count > 0
      ? { tag: "practice.closing.misses", count }
      : score === steps.length && { tag: "practice.closing.flawless" },
    skill ? { tag: `practice.closing.to-master.${skill}`, skill } : { tag: "practice.closing.all-mastered" },
  );
}
