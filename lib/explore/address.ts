// An analysis in a link. `lines=1593748,4m27` is a main line, and then one that plays 2 and 7 from move 4 of the line before it.
import { formatMoves, readMoves } from "../game/notation.ts";
import type { Refusal } from "../game/parsed.ts";
import { endOf } from "../game/record.ts";
import type { Rules, State } from "../game/rules.ts";
import { readExploreLink, recordParams, type ExploreLink } from "../input/link.ts";
import type { LinkParams } from "../input/query.ts";
import {
  analysisOf,
  linesOf,
  recordOnBoard,
  sharedLength,
  type AnalysisBoard,
  type MoveLine,
} from "./analysis.ts";

/** Few enough for a link to pass through mail and chat whole. */
export const LINE_LIMITS = { lines: 64, characters: 1500 } as const;

/** One line needs no parameter, since `moves` and `next` spell it out. */
function formatLines({ branches }: AnalysisBoard, rules: Rules): string | null {
  const lines = linesOf(branches);
  if (lines.length < 2) return null;
  return lines
    .map((line, index) => {
      const shared = sharedLength(line, lines[index - 1] ?? []);
      return `${index > 0 ? `${shared + 1}m` : ""}${formatMoves(line.slice(shared), rules)}`;
    })
    .join();
}

function isOverLimit(text: string): boolean {
  return text.length > LINE_LIMITS.characters || text.split(",").length > LINE_LIMITS.lines;
}

export function fitsInLink(analysis: AnalysisBoard, rules: Rules): boolean {
  return !isOverLimit(formatLines(analysis, rules) ?? "");
}

/** The lines before the first that cannot be played. */
function readLines(start: State, text: string, rules: Rules): { lines: MoveLine[]; problem: Refusal | null } {
  const lines: MoveLine[] = [];
  if (isOverLimit(text))
    return { lines, problem: { code: "too-long", fact: { tag: "game.too-many-lines", ...LINE_LIMITS } } };
  for (const entry of text.split(",").filter(Boolean)) {
    const [, from = "1", own = ""] = /^(?:([1-9]\d*)m)?(.*)$/is.exec(entry) ?? [];
    const shared = (lines.at(-1) ?? []).slice(0, Number(from) - 1);
    const parting = endOf({ start, moves: shared }, rules);
    const { moves, problem } = readMoves(parting, own, rules);
    if (problem || moves.length === 0 || shared.length < Number(from) - 1) {
      const fact = { tag: "game.bad-line", number: lines.length + 1, text: entry } as const;
      return { lines, problem: { code: "unreadable", fact } };
    }
    lines.push([...shared, ...moves]);
  }
  return { lines, problem: null };
}

interface LinkedAnalysis extends ExploreLink {
  readonly analysis: AnalysisBoard;
}

let latest:
  { readonly params: URLSearchParams; readonly rules: Rules; readonly read: LinkedAnalysis } | undefined;

/** A screen and each change to it ask about the same link, so the latest answer is kept. */
export function readAnalysis(params: URLSearchParams, rules: Rules): LinkedAnalysis {
  if (latest?.params === params && latest.rules === rules) return latest.read;
  const link = readExploreLink(params, rules);
  const { start, moves } = link.record;
  const { lines, problem } = readLines(start, params.get("lines") ?? "", rules);
  const read = {
    ...link,
    analysis: analysisOf(start, lines, [...moves, ...link.next], moves.length),
    problems: problem ? [...link.problems, problem] : link.problems,
  };
  latest = { params, rules, read };
  return read;
}

export function analysisParams(analysis: AnalysisBoard, rules: Rules): LinkParams {
  return {
    ...recordParams(recordOnBoard(analysis), rules),
    next: formatMoves(analysis.line.slice(analysis.cursor), rules) || null,
    lines: formatLines(analysis, rules),
  };
}
