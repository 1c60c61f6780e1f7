import type { Gesture } from "../guide/gestures.ts";
import { kindOf, type Question } from "./kinds.ts";

/** What the guide's hand shows before this question. Written choices are for readers, who need no showing. */
export function gestureOf(question: Question): Gesture | null {
  const kind = kindOf(question);
  const [{ position, choices }] = kind.scenes(question, kind.start);
  if (choices) return choices.some(({ picture }) => picture) ? "choose" : null;
  if (kind.gesture(question) === "stroke") return "line";
  return position || question.kind === "safe" ? "mark" : "find";
}
