// What the pages are told about one program.
import type { CodeFact } from "#messages/code";
import type { VerdictFact } from "#messages/verdict";
import type { Square } from "../game/board.ts";
import { factsOf } from "../game/facts.ts";
import { positionKey, type Position } from "../game/position.ts";
import { EXERCISES, signatureOf, type ExerciseId } from "./exercises.ts";
import type { Judgement } from "./judgement.ts";
import type { Miss } from "./ladder.ts";
import type { Fault } from "./protocol.ts";
import { RUNGS, type Rung } from "./rungs.ts";

export type Finding = VerdictFact | CodeFact;

/** What a program did on one board: the line that returned or failed, and what it printed. */
export interface Trace {
  readonly line: number | null;
  readonly printed: string;
}

/** Plain data, so that it can be kept. */
export interface Report extends Omit<Judgement, "facts"> {
  readonly facts: readonly Finding[];
  /** What else is worth knowing, whatever the verdict. */
  readonly notes: readonly Finding[];
  /** By `traceKey`, for each of its moves in the games of its misses. */
  readonly traces: Readonly<Record<string, Trace>>;
  /** Where it broke, with the language's own message. Otherwise what it printed as it loaded. */
  readonly trace: Trace & { readonly text: string };
}

export const traceKey = (position: Position, square: Square): string => positionKey(position) + square;

export function faultFacts({ kind, line, isInAdapter, name, text }: Fault, exercise: ExerciseId): Finding[] {
  if (isInAdapter && kind === "name") return [{ tag: "code.adapter-lacks", name }];
  return factsOf<Finding>(
    (line !== null || isInAdapter) && { tag: "code.at-line", line: line ?? 0, isInAdapter },
    { tag: `code.fault.${kind}`, name, text, signature: signatureOf(EXERCISES[exercise]) },
    isInAdapter && text !== "" && kind !== "syntax" && kind !== "indent" && { tag: "code.adapter-surprised" },
  );
}

export function brokenReport(facts: readonly Finding[], more: Partial<Report> = {}): Report {
  const trace = { line: null, printed: "", text: "" };
  const judgement = { verdict: "broken", height: 0, isCertain: true, losesOnlyIfOStarts: false } as const;
  return { ...judgement, misses: [], facts, notes: [], traces: {}, trace, ...more };
}

export type RungState = "passed" | "missed" | "unseen" | "unjudged";

export function stateOf(report: Report | null, rung: Rung): RungState {
  if (!report) return "unjudged";
  if (report.verdict === "broken") return rung === RUNGS[0] ? "missed" : "unjudged";
  if (report.misses.some((miss) => miss.rung === rung)) return "missed";
  return report.isCertain ? "passed" : "unseen";
}

export function lostGameIn({ misses }: Report): Miss | undefined {
  return misses.find(({ rung }) => rung === "unbeatable");
}
