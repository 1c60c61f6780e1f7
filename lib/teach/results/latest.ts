// Work may be handed in before it is finished, and again later. Only the furthest counts.
import { grouped } from "../../game/grouped.ts";
import type { PupilResult } from "../../puzzles/result.ts";
import type { FoundCode } from "./find.ts";
import { isProof, sourceKey } from "./table.ts";

function goOf({ name, sitting, source }: PupilResult): string {
  return JSON.stringify([name, sitting, isProof(source) ? "proof" : sourceKey(source)]);
}

function isFinal({ source, answers }: PupilResult): boolean {
  if (source.kind === "lesson" || source.kind === "wall") return false;
  return answers.every(({ outcome }) => outcome !== "skipped");
}

/** An unfinished proof can shrink, when a part is reopened, so there the later one is the further. */
function extentOf({ source, answers }: PupilResult): number {
  if (source.kind === "wall") return 0;
  const marks = answers.flatMap(({ outcome, choice }) => [
    outcome !== "skipped",
    outcome === "missed",
    choice > 0,
  ]);
  return marks.filter(Boolean).length;
}

/** Leaves out each unfinished result that the same pupil has since taken further. */
export function furthestOf(codes: readonly FoundCode[]): FoundCode[] {
  const furthest = new Set(
    [...grouped(codes, ({ result }) => goOf(result)).values()].map((same) =>
      same.reduce((best, each) => (extentOf(each.result) >= extentOf(best.result) ? each : best)),
    ),
  );
  return codes.filter((each) => furthest.has(each) || isFinal(each.result));
}
