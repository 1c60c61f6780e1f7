import { examineGiven, noteAnswer, questionOf, type Given } from "../../lib/code/answers.ts";
import { factsOf } from "../../lib/game/facts.ts";
import { grouped } from "../../lib/game/grouped.ts";
import { marksPlaced, type Position } from "../../lib/game/position.ts";
import type { Seat } from "../../lib/players/examiner.ts";
import type { Answered, Broken, Finding } from "./player.ts";
import type { Run } from "./process.ts";
import { repliesOf } from "./replies.ts";

/** How often to ask each position, and how often in one start. Some programs toss their coin only as they start. */
const REPEATS = { usual: { times: 100, inOneStart: 33 }, forChance: { times: 300, inOneStart: 10 } };
/** The share of the time limit that repeats leave, for following any new answer. */
const RESERVE = 0.2;

/** A call, a literal of strings or a comprehension. Python orders a set of strings anew at each start. */
const PYTHON_SET = /(?<![.\w])(frozen)?set\(|\{\s*["'][^"']{0,20}["']\s*,|\{[^\s{}:][^\n{}:]{0,80} for /;

export function mayVary(source: string): boolean {
  return /rand|shuffle|secrets/i.test(source) || PYTHON_SET.test(source);
}

export interface Program {
  /** Starts it once, on this input. */
  readonly start: (input: string, limitMs: number) => Promise<Run>;
  /** Its text speaks of chance, so it is given all the time there is to show it. */
  readonly mentionsChance: boolean;
}

/** Which of its own moves a player is making, from 0. A search takes far longer over the earlier ones. */
const stageOf = (position: Position): number => marksPlaced(position) >> 1;

/** Asks only what the program's own play reaches, one start for each of its moves, and then all of it again. */
export async function examineProgram(
  { start, mentionsChance }: Program,
  seats: readonly Seat[],
  seconds: number,
): Promise<Answered | Broken> {
  const given: Given = new Map();
  const asked = new Map<string, number>();
  const timesOf = (position: Position): number => asked.get(questionOf(position)) ?? 0;
  const firstStarts: { readonly ms: number; readonly count: number }[] = [];
  const limitMs = seconds * 1000;
  let examination = examineGiven(given, seats);
  let spentMs = 0;
  let hasOverrun = false;

  /** Asks each position so many times, going through them all in turn so that no two askings are neighbours. */
  async function ask(wanted: ReadonlyMap<Position, number>, untilMs: number): Promise<Broken | null> {
    const rounds = Array.from({ length: Math.max(...wanted.values()) }, (_, round) =>
      [...wanted].flatMap(([position, times]) => (times > round ? [position] : [])),
    );
    const positions = rounds.flat();
    const lines = new Map([...wanted.keys()].map((position) => [position, `${questionOf(position)}\n`]));
    const run = await start(
      positions.map((each) => lines.get(each)).join(""),
      Math.max(untilMs - spentMs, 0),
    );
    spentMs += run.ms;
    const replies = repliesOf(run, positions, seconds);
    if ("cause" in replies) return replies;
    hasOverrun ||= replies.hasOverrun;
    firstStarts[stageOf(positions[0] as Position)] ??= { ms: run.ms, count: positions.length };
    for (const [position, times] of wanted) asked.set(questionOf(position), timesOf(position) + times);
    const news = replies.answers.filter(([position, square]) => noteAnswer(given, position, square));
    if (news.length > 0) examination = examineGiven(given, seats);
    return null;
  }

  async function askWhatIsNew(): Promise<Broken | null> {
    while (examination.toAsk.length > 0) {
      const broken = await ask(new Map(examination.toAsk.map((position) => [position, 1])), limitMs);
      if (broken) return broken;
    }
    return null;
  }

  /** The stages share the time equally, so a slow opening does not keep the rest from being asked often. */
  function repeatsWithin(ms: number): Map<Position, number> {
    const { times, inOneStart } = REPEATS[mentionsChance ? "forChance" : "usual"];
    const startMs = Math.min(...Object.values(firstStarts).map((each) => each.ms));
    const wanting = examination.met.filter((position) => timesOf(position) < times).reverse();
    const stages = [...grouped(wanting, stageOf)].map(([stage, positions]) => {
      const first = firstStarts[stage] ?? { ms: startMs, count: 1 };
      return { positions, roundMs: 1 + ((first.ms - startMs) * positions.length) / first.count };
    });
    let leftMs = ms - startMs;
    const affordable = stages.filter(({ roundMs }) => {
      const fits = roundMs < leftMs;
      if (fits) leftMs -= roundMs;
      return fits;
    });
    return new Map(
      affordable.flatMap(({ positions, roundMs }) => {
        const rounds = Math.min(inOneStart, 1 + Math.floor(leftMs / affordable.length / roundMs));
        return positions.map((each) => [each, Math.min(rounds, times - timesOf(each))] as const);
      }),
    );
  }

  let broken = await askWhatIsNew();
  const mostMs = limitMs * (1 - RESERVE);
  const untilMs = mentionsChance ? mostMs : Math.min(mostMs, 2 * spentMs + limitMs / 10);
  while (!broken) {
    const repeats = repeatsWithin(untilMs - spentMs);
    if (repeats.size === 0) break;
    broken = await ask(repeats, limitMs);
    // A program that has answered everything is not failed for taking too long, or saying too much, over repeats.
    if (["check.too-slow", "check.error-flood"].includes(broken?.cause[0]?.tag ?? "")) {
      broken = null;
      break;
    }
    broken ??= await askWhatIsNew();
    if (examination.verdict === "beatable") break;
  }
  if (broken) return broken;

  const counts = examination.met.map(timesOf);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const notes = factsOf<Finding>(
    hasOverrun && { tag: "check.overrun" },
    least === most ? { tag: "check.asked", least } : { tag: "check.asked-between", least, most },
    least < REPEATS.usual.times && examination.verdict !== "beatable" && { tag: "check.few-repeats" },
  );
  return { examination, given, timesAsked: least, notes };
}
