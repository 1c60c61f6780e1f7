// Turning what a learner does into events. Only pages that count may import this, because ts-fsrs comes with it.
import { positionKey } from "@/lib/game/position.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import type { Answer, AnswerOutcome, Deed } from "@/lib/progress/events.ts";
import type { Try } from "@/lib/progress/practice/round.ts";
import { withEvent } from "@/lib/progress/reduce.ts";
import { eventAfter, hasCounted } from "@/lib/progress/stamps.ts";
import { questionKey, type Puzzle } from "@/lib/puzzles/puzzle.ts";
import { noteShown, wasShown } from "../stage/stage.ts";
import { CLASS, keptSlot } from "../storage/kept.ts";
import { sourceFor } from "../storage/sources.ts";
import { askToPersist, isMember, isPresenting, readRecordOf } from "./store.ts";

/**
 * Counts a deed, unless it is the class's or has been counted. Says whether it was new to its learner. `attempt` is
 * the same for the same go at the same question, however the page was reached.
 */
export function countEvent(who: string, attempt: string, deed: Deed): boolean {
  if (who === CLASS || !isMember(who)) return true;
  if (hasCounted(readRecordOf(who), attempt)) return false;
  const [at, source] = [Date.now(), sourceFor(who, readRecordOf(who))];
  keptSlot(KEPT.record, who).insist((record) =>
    isMember(who)
      ? withEvent(record, eventAfter(record, deed, { who, at, source: source(), attempt }))
      : record,
  );
  askToPersist();
  return true;
}

/** Where a question was asked, and what was given. */
export type Asked = Pick<Answer, "activity" | "question" | "given">;

export function answerTo({ theme, position }: Puzzle, asked: Asked, outcome: AnswerOutcome): Answer {
  return { kind: "answer", ...asked, board: positionKey(position), skill: theme, outcome };
}

/**
 * Counts the first thing done about a question towards its skill, and returns how it went. What is done in front
 * of a class, what a class was shown, and what this learner has answered before, all change nothing.
 */
export function countAnswer(
  owner: string,
  attempt: string,
  puzzle: Puzzle,
  asked: Asked,
  tried: Try,
): AnswerOutcome {
  const isShown = wasShown(questionKey(puzzle)) || (isPresenting() && owner !== CLASS);
  if (isPresenting()) noteShown(questionKey(puzzle));
  const outcome = isShown ? "shown" : tried;
  return countEvent(owner, attempt, answerTo(puzzle, asked, outcome)) ? outcome : "repeat";
}
