import { useEffect, useMemo, useState } from "react";
import * as v from "valibot";
import type { Square } from "@/lib/game/board.ts";
import { isMiss, type ProofAnswer } from "@/lib/learn/proof/boards.ts";
import {
  afterNext,
  afterTap,
  holdsUp,
  isSameMoment,
  newRun,
  passOf,
  RunSchema,
  stageOf,
  type Run,
  type Stage,
} from "@/lib/learn/proof/run.ts";
import { passEvent, slipEvent } from "@/lib/progress/events.ts";
import type { Pass } from "@/lib/progress/format.ts";
import { useStorageValue } from "../../browser/storage.ts";
import { useDelay } from "../../browser/useDelay.ts";
import { cue } from "../../progress/cues.tsx";
import { askToPersist, countEvent, readRecordOf } from "../../progress/store.ts";
import { useWork, workOf, type Work } from "../../progress/work.ts";

const PROOF_WORK: Work<Run | null> = { name: "proof", schema: v.nullable(RunSchema), empty: null };
/** Long enough to see the mark drawn, and for the second half of a double tap to fall on nothing. */
const SOUND_ANSWER_MS = 750;

const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export interface ProofControls {
  readonly run: Run;
  readonly stage: Stage;
  /** The answer on the board, while the run waits on it. */
  readonly answer: ProofAnswer | null;
  readonly isRepair: boolean;
  /** Her certificate, if she has one. */
  readonly pass: Pass | null;
  /** False once she has passed, here or in a file since imported, until she asks for another run. */
  readonly isUnderWay: boolean;
  readonly tap: (square: Square) => void;
  readonly goOn: () => void;
  readonly retake: () => void;
}

/** Null until the owner's run has been read, or dealt. */
export function useProof(owner: string): ProofControls | null {
  const [run, change] = useWork(PROOF_WORK, owner);
  const recorded = useStorageValue(() => readRecordOf(owner).proof);
  const stage = useMemo(() => run && stageOf(run), [run]);
  const held = useMemo(() => (recorded && holdsUp(recorded) ? recorded : null), [recorded]);
  // The seed is stored before the first question shows, so that a reload cannot deal another.
  useEffect(() => {
    const seed = newSeed();
    if (run === null) workOf(owner, PROOF_WORK).change((stored) => stored ?? newRun(seed));
  }, [owner, run]);

  /** An answer that the stored run does not keep on the board: a sound one, or any in the repair round. */
  const [latest, setLatest] = useState<{ readonly answer: ProofAnswer; readonly isRepair: boolean } | null>(
    null,
  );
  useDelay(latest && !isMiss(latest.answer) ? latest : null, SOUND_ANSWER_MS, () => {
    setLatest(null);
    if (stage?.kind === "passed") cue("finished");
  });
  if (!run || !stage) return null;

  /** Says whether it was made: another tab may have got there first. */
  const moveTo = (next: Run): boolean => {
    change((stored) => (stored && isSameMoment(stored, run) ? next : stored));
    return workOf(owner, PROOF_WORK).read() === next;
  };

  const tap = (square: Square): void => {
    if (latest || !("position" in stage)) return;
    const answer = { position: stage.position, square };
    const isRepair = stage.kind === "repairing";
    const next = afterTap(run, stage, square, Date.now());
    if (next !== run && !moveTo(next)) return;
    askToPersist();
    const attempt = `proof#${run.seed}`;
    if (isRepair || !isMiss(answer)) setLatest({ answer, isRepair });
    else countEvent(owner, slipEvent(attempt, answer.position, next.at));
    if (stageOf(next).kind === "passed") countEvent(owner, passEvent(attempt, passOf(next)));
    cue(isMiss(answer) ? "not-yet" : isRepair ? "right" : "mark");
  };

  const pass = stage.kind === "passed" ? passOf(run) : held;
  return {
    run,
    stage,
    answer: latest?.answer ?? (stage.kind === "missed" ? stage.miss : null),
    isRepair: latest?.isRepair ?? false,
    pass,
    isUnderWay: stage.kind !== "passed" && (pass === null || pass.at === run.follows),
    tap,
    goOn: () => (latest ? setLatest(null) : void moveTo(afterNext(run, newSeed()))),
    retake: () => void moveTo(newRun(newSeed(), held?.at)),
  };
}
