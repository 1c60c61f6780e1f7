import { useMemo } from "react";
import { KEPT } from "@/lib/kept/kinds.ts";
import type { Square } from "@/lib/game/board.ts";
import { certificateOf, holdsUp } from "@/lib/proof/certificate.ts";
import { wallFromPatterns, afterNext } from "@/lib/proof/onward.ts";
import { afterTap, isSameMoment, NEW_WALL, stageOf, type Wall } from "@/lib/proof/wall.ts";
import type { Pass } from "@/lib/progress/fields.ts";
import { useStorageValue } from "../storage/areas.ts";
import { cue } from "../progress/cues.ts";
import { countEvent } from "../progress/counting.ts";
import { readRecordOf } from "../progress/store.ts";
import { useWork, workOf } from "../storage/work.ts";

export interface ProofControls {
  readonly wall: Wall;
  /** She has begun a wall, and not finished it. */
  readonly isUnderWay: boolean;
  readonly certificate: Pass | null;
  /** Her pass at the pattern check. */
  readonly patterns: Pass | null;
  readonly tap: (square: Square) => void;
  readonly goOn: () => void;
  /** Begins a wall, unless one is under way. So nothing that is owed can be dropped. */
  readonly begin: () => void;
}

/** Null until the owner's work has been read. */
export function useProof(owner: string): ProofControls | null {
  const [stored, change] = useWork(KEPT.wall, owner);
  const [patternRun] = useWork(KEPT.patternRun, owner);
  const patterns = useStorageValue(() => readRecordOf(owner).proof) ?? null;
  const recorded = useStorageValue(() => readRecordOf(owner).certificate);
  const held = useMemo(() => (recorded && holdsUp(recorded) ? recorded : null), [recorded]);
  const begun = useMemo(
    () => stored ?? (patternRun && patternRun.at !== patterns?.at ? wallFromPatterns(patternRun) : null),
    [stored, patternRun, patterns?.at],
  );
  if (stored === undefined) return null;
  const wall = begun ?? NEW_WALL;
  const isPassed = stageOf(wall).kind === "passed";
  const isUnderWay = begun !== null && !isPassed;

  /** Says whether it was made: another tab may have got there first. */
  const moveTo = (next: Wall): boolean => {
    if (next === wall) return false;
    change((now) => (isSameMoment(now ?? wall, wall) ? next : now));
    return workOf(owner, KEPT.wall).read() === next;
  };

  const tap = (square: Square): void => {
    const next = afterTap(wall, square, Date.now());
    if (!moveTo(next)) return;
    const stage = stageOf(next);
    if ("square" in stage) {
      const outcome = stage.kind === "right" ? "right" : "missed";
      const move = { kind: "move", activity: "proof", board: stage.board.key, outcome } as const;
      countEvent(owner, `wall#${next.at}#${next.taps}`, { ...move, given: [square] });
    }
  };

  const goOn = (): void => {
    const next = afterNext(wall);
    if (!moveTo(next)) return;
    const { kind } = stageOf(next);
    if (kind === "passed")
      countEvent(owner, `wall#${next.at}`, {
        kind: "pass",
        activity: "proof",
        certificate: certificateOf(next),
      });
    if (kind === "built" || kind === "passed") cue("finished");
  };

  return {
    wall,
    isUnderWay,
    certificate: isPassed ? certificateOf(wall) : held,
    patterns,
    tap,
    goOn,
    begin: () => void (isUnderWay || moveTo({ ...NEW_WALL, at: Date.now() })),
  };
}
