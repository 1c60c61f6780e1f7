// Turning what a learner does into events.
import { positionKey } from "@/lib/game/position.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import type { Answer, AnswerOutcome, Deed } from "@/lib/progress/events.ts";
import type { Try } from "@/lib/progress/practice/round.ts";
import { withEvent } from "@/lib/progress/reduce.ts";
import { eventAfter, hasCounted } from "@/lib/progress/stamps.ts";
import { questionKey, type Puzzle } from "@/lib/puzzles/puzzle.ts";
import { isQuiz } from "@/lib/puzzles/themes.ts";
import { noteShown, wasShown } from "../stage/shown.ts";
import { CLASS, keptSlot } from "../storage/kept.ts";
import { sourceFor } from "../storage/sources.ts";
import { askToPersist, isMember, readRecordOf } from "./store.ts";
import { currentWho } from "../stage/who.ts";
import { newId } from "../storage/newId.ts";
import type { Reply } from "@/lib/question/kind.ts";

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
type Asked = Pick<Answer, "activity" | "question" | "given">;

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
  const hasClass = currentWho() === "class";
  const isShown = wasShown(questionKey(puzzle)) || (hasClass && owner !== CLASS);
  if (hasClass) noteShown(questionKey(puzzle));
  const outcome = isShown ? "shown" : tried;
  return countEvent(owner, attempt, answerTo(puzzle, asked, outcome)) ? outcome : "repeat";
}

/** Where a question is asked. With an `attempt`, the first answer on each board counts towards its skill. */
export type Where = Omit<Asked, "given"> & { readonly attempt?: string };

/** Makes an event of a right or wrong answer. It returns how that counted towards a skill, if it did. */
export function countReply(owner: string, { attempt, ...where }: Where, reply: Reply): AnswerOutcome | null {
  const { marking, position, theme } = reply;
  if (marking !== "right" && marking !== "wrong") return null;
  const asked = { ...where, given: [...reply.given] };
  const tried = marking === "right" ? "right" : "missed";
  const puzzle = attempt && position && theme ? { theme, position } : null;
  const outcome = puzzle && countAnswer(owner, `${attempt}:${questionKey(puzzle)}`, puzzle, asked, tried);
  if (outcome === null || outcome === "repeat") {
    // With no skill to say otherwise, what was given on a board is a move.
    const board = position && !(theme && isQuiz(theme)) ? positionKey(position) : null;
    countEvent(owner, newId(), { kind: "answer", ...asked, board, skill: null, outcome: tried });
  }
  return outcome;
}
