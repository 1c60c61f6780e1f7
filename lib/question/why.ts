// "Show me why": she points at the line or the square that is the reason for a move.
import type { WhyFact } from "#messages/why";
import type { WhyTask } from "../coach/why.ts";
import type { Annotations, Highlight } from "../game/annotations.ts";
import { other, type Square } from "../game/board.ts";
import type { Remark, Tone } from "../game/facts.ts";
import { LINES } from "../game/lines.ts";
import { emptyPosition, playAll, positionKey } from "../game/position.ts";
import type { Kind, Scene } from "./kind.ts";

interface WhyQuestion {
  readonly kind: "why";
  readonly task: WhyTask;
  /** It comes straight after a right answer, so it begins with praise. */
  readonly isFollowUp?: boolean;
}

type Answer = WhyTask["answers"][number];

interface WhyProgress {
  readonly found: readonly Answer[];
  /** The first of the two squares that show a line. */
  readonly picked: Square | null;
  readonly misses: number;
  readonly last: { readonly square: Square; readonly was: "picked" | "found" | "again" | "missed" } | null;
}

const WHY_START: WhyProgress = { found: [], picked: null, misses: 0, last: null };
const MISSES_BEFORE_HELP = 2;

function isWhyDone({ needed }: WhyTask, { found }: WhyProgress): boolean {
  return found.length >= needed;
}

function stillHidden({ answers }: WhyTask, { found }: WhyProgress): Answer[] {
  return answers.filter((answer) => !found.some((each) => each.join() === answer.join()));
}

/**
 * Two squares lie on one line at most, so any two of a line's squares show it, in either order.
 * A third tap on the same line is never a miss, and a miss takes nothing away.
 */
function tapWhy(task: WhyTask, progress: WhyProgress, square: Square): WhyProgress {
  const { found, picked, misses } = progress;
  const through = stillHidden(task, progress).filter((answer) => answer.includes(square));
  const shown = through.find(
    (answer) => answer.length === 1 || (picked !== null && picked !== square && answer.includes(picked)),
  );
  if (shown) return { found: [...found, shown], picked: null, misses, last: { square, was: "found" } };
  if (through.length > 0) return { ...progress, picked: square, last: { square, was: "picked" } };
  return found.some((answer) => answer.includes(square))
    ? { ...progress, last: { square, was: "again" } }
    : { ...progress, misses: misses + 1, last: { square, was: "missed" } };
}

/** A finger drawn from one square to another. It counts as a whole, so a wrong line is one miss. */
function strokeWhy(task: WhyTask, progress: WhyProgress, from: Square, to: Square): WhyProgress {
  const isAlong = (answer: Answer): boolean => answer.includes(from) && answer.includes(to);
  if (stillHidden(task, progress).some(isAlong)) return tapWhy(task, { ...progress, picked: from }, to);
  return progress.found.some(isAlong)
    ? { ...progress, last: { square: to, was: "again" } }
    : { ...progress, misses: progress.misses + 1, last: { square: to, was: "missed" } };
}

/** The answer that is lit up for a learner who is stuck. */
function helpWith(task: WhyTask, progress: WhyProgress): Answer | null {
  const { misses, last, picked } = progress;
  if (misses < MISSES_BEFORE_HELP || last?.was === "found" || isWhyDone(task, progress)) return null;
  const hidden = stillHidden(task, progress);
  return hidden.find((answer) => picked === null || answer.includes(picked)) ?? null;
}

function whyRemark(task: WhyTask, progress: WhyProgress): Remark<WhyFact> | undefined {
  const { kind, me } = task;
  const roles = { me, them: other(me) };
  const say = (tone: Tone, title: WhyFact, text: WhyFact): Remark<WhyFact> => ({
    tone,
    title,
    text: [text],
  });
  if (isWhyDone(task, progress))
    return say("good", { tag: "why.title.done" }, { tag: `why.done.${kind}`, ...roles });
  switch (progress.last?.was) {
    case undefined:
      return undefined;
    case "picked":
      return say("neutral", { tag: "why.title.picked" }, { tag: "why.one-more" });
    case "found":
    case "again":
      return say("good", { tag: "why.title.one-found" }, { tag: "why.other-line" });
    case "missed":
      return say(
        "fair",
        { tag: "why.title.missed" },
        helpWith(task, progress) ? { tag: "why.help" } : { tag: `why.clue.${kind}`, ...roles },
      );
  }
}

/** Nothing is drawn until it has been found, not even the stroke through a finished line. */
function whyAnnotations(task: WhyTask, progress: WhyProgress): Annotations {
  const { kind, me, answers, proofs } = task;
  const { found, picked } = progress;
  const mark = kind === "made" || kind === "fork" || kind === "threat" ? me : other(me);
  const lines = answers.flatMap((answer, index) =>
    found.some((each) => each.join() === answer.join()) ? (proofs[index] ?? []) : [],
  );
  const help = helpWith(task, progress);
  const highlights: Highlight[] = [
    ...(help ? [{ squares: help }] : []),
    ...lines.map(({ squares }) => ({ squares, mark })),
    ...found.filter((answer) => answer.length === 1).map((squares) => ({ squares, mark })),
    ...(picked === null ? [] : [{ squares: [picked] }]),
  ];
  return { highlights, struck: kind === "made" ? lines : [] };
}

function sceneOf(task: WhyTask, progress: WhyProgress): Scene {
  const isClosed = isWhyDone(task, progress);
  return {
    phase: isClosed ? "solved" : "asking",
    isClosed,
    cells: task.position.cells,
    annotations: whyAnnotations(task, progress),
    remark: whyRemark(task, progress),
  };
}

export const why: Kind<WhyQuestion, WhyProgress> = {
  gesture: ({ task }) => (task.answers.every((answer) => answer.length > 1) ? "stroke" : "tap"),
  name: ({ task }) => `why:${task.kind}:${positionKey(task.position)}:${task.answers.join()}`,
  prompt: ({ task: { kind, me }, isFollowUp }) => ({
    tone: isFollowUp ? "good" : "neutral",
    title: { tag: isFollowUp ? "why.title.follow-up" : "why.title.ask" },
    text: [{ tag: `why.ask.${kind}`, me, them: other(me) }],
  }),
  start: WHY_START,
  respond({ task }, progress, { at, from }) {
    const state = from ? strokeWhy(task, progress, from, at) : tapWhy(task, progress, at);
    const about = { isSolved: isWhyDone(task, state) };
    if (state.last?.was === "missed") return { state, reply: { ...about, marking: "wrong", given: [at] } };
    if (state.last?.was !== "found") return { state };
    return { state, reply: { ...about, marking: "right", given: state.found.at(-1) ?? [] } };
  },
  scenes: ({ task }, progress) => [sceneOf(task, progress)],
  answer: ({ task }) => sceneOf(task, { ...WHY_START, found: task.answers.slice(0, task.needed) }),
  example: {
    kind: "why",
    task: {
      kind: "made",
      position: playAll(emptyPosition(), [1, 4, 2, 5, 3]),
      me: "X",
      answers: [[1, 2, 3]],
      proofs: [LINES.slice(0, 1)],
      needed: 1,
      isDiagonal: false,
    },
  },
};
