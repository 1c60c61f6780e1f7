import type { CoachFact } from "#messages/coach";
import type { ProofFact } from "#messages/proof";
import { modelLine } from "../../coach/demo.ts";
import { explainMove } from "../../coach/explain.ts";
import { fullFacts } from "../../coach/facts.ts";
import { highlightLines } from "../../coach/highlights.ts";
import { ideaOf, type Idea } from "../../coach/learner.ts";
import type { Square } from "../../game/board.ts";
import type { Remark } from "../../game/facts.ts";
import { play, type Position } from "../../game/position.ts";
import { linesOf, threatsOf } from "../../game/tactics.ts";
import { isLosing, isMiss, isQuiet, type ProofAnswer } from "./boards.ts";
import type { Run, Stage } from "./run.ts";
import { gapIn, REPAIR_LENGTH } from "./samples.ts";

type ProofRemark = Remark<ProofFact | CoachFact>;

/** Her move and, if it loses, the opponent's win. */
export function playOutOf(answer: ProofAnswer): Square[] {
  const { position, square } = answer;
  return [square, ...(isLosing(answer) ? modelLine(play(position, square)) : [])];
}

export function ideaOfMiss({ position, square }: ProofAnswer): Idea {
  const finished = linesOf(threatsOf(position.cells, position.turn).slice(0, 1));
  return finished.length > 0
    ? {
        fact: { tag: "coach.you.could-finish", finished },
        highlights: highlightLines(finished, position.turn),
      }
    : ideaOf(explainMove(position, square));
}

export function answerRemark(answer: ProofAnswer, isRepair: boolean): ProofRemark {
  const { position, square } = answer;
  if (!isMiss(answer)) {
    const kind = isQuiet(position) ? "quiet" : gapIn(position);
    return { tone: "good", title: { tag: "proof.sound", kind }, text: [] };
  }
  return {
    tone: "fair",
    title: { tag: isRepair ? "proof.repair.not-yet" : "proof.gap" },
    text: [ideaOfMiss(answer).fact],
    more: fullFacts(explainMove(position, square)),
  };
}

/** In a run the words are the same whatever the kind of board, so that they give nothing away. */
export function questionRemark(run: Run, stage: Stage, { turn: me }: Position): ProofRemark {
  if (stage.kind === "repairing") {
    const number = (run.repaired ?? 0) + 1;
    return {
      tone: "neutral",
      title: { tag: "proof.repair.title", number, count: REPAIR_LENGTH, me },
      text: [{ tag: "proof.repair.tip", gap: gapIn(stage.miss.position) }],
    };
  }
  return {
    tone: "neutral",
    title: { tag: "proof.question", number: run.answers.length + 1, me },
    text: [{ tag: run.answers.length === 0 ? "proof.welcome" : "proof.ask" }],
  };
}

export const MENDED: ProofRemark = {
  tone: "good",
  title: { tag: "proof.mended.title" },
  text: [{ tag: "proof.mended.text" }],
};
