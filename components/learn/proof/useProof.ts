import { useMemo } from "react";
import * as v from "valibot";
import type { Square } from "@/lib/game/board.ts";
import { certificateOf, holdsUp } from "@/lib/learn/proof/certificate.ts";
import { PatternRunSchema, wallFromPatterns, type PatternRun } from "@/lib/learn/proof/patterns.ts";
import {
  afterNext,
  afterTap,
  isSameMoment,
  NEW_WALL,
  stageOf,
  WallSchema,
  type Wall,
} from "@/lib/learn/proof/wall.ts";
import { passEvent, slipEvent } from "@/lib/progress/events.ts";
import type { Pass } from "@/lib/progress/format.ts";
import { useStorageValue } from "../../browser/storage.ts";
import { cue } from "../../progress/cues.tsx";
import { askToPersist, countEvent, readRecordOf } from "../../progress/store.ts";
import { useWork, workOf, type Work } from "../../progress/work.ts";

const WALL_WORK: Work<Wall | null> = { name: "wall", schema: v.nullable(WallSchema), empty: null };
/** It is only read, and only until she has a wall. */
const PATTERN_WORK: Work<PatternRun | null> = {
  name: "proof",
  schema: v.nullable(PatternRunSchema),
  empty: null,
};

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
  const [stored, change] = useWork(WALL_WORK, owner);
  const [patternRun] = useWork(PATTERN_WORK, owner);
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
    return workOf(owner, WALL_WORK).read() === next;
  };

  const tap = (square: Square): void => {
    const next = afterTap(wall, square, Date.now());
    if (!moveTo(next)) return;
    askToPersist();
    const stage = stageOf(next);
    if (stage.kind === "missed")
      countEvent(owner, slipEvent(`wall#${next.at}#${next.taps}`, stage.board.position, next.at));
    cue(stage.kind === "missed" ? "not-yet" : next.debts.length < wall.debts.length ? "right" : "mark");
  };

  const goOn = (): void => {
    const next = afterNext(wall);
    if (!moveTo(next)) return;
    const { kind } = stageOf(next);
    if (kind === "passed") countEvent(owner, passEvent(`wall#${next.at}`, certificateOf(next)));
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
