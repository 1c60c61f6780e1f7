import { useEffect, useSyncExternalStore } from "react";
import * as v from "valibot";
import { positionKey, type Position } from "@/lib/game/position.ts";
import { newAudience } from "../ui/audience.ts";
import { slotFor } from "../storage/slots.ts";
import { usePresenting } from "../address/url.ts";

/** The question in front of the class. A screen says what it is, and the presenter's bar reveals it. */
export interface Stage {
  readonly key: string;
  /** Present if the question is "which square?", so that hands can be counted. */
  readonly position: Position | null;
  readonly revealed: boolean;
}

let stage: Stage | null = null;
const { subscribe, announce } = newAudience();

function setStage(next: Stage | null): void {
  stage = next;
  announce();
}

export function useStage(): Stage | null {
  return useSyncExternalStore(
    subscribe,
    () => stage,
    () => null,
  );
}

const shown = slotFor({ area: "tab", key: "shown", schema: v.array(v.string()), empty: () => [] });
const MOST_SHOWN = 200;

/** Remembers that a class has seen a question's answer, so that nobody in this tab gets credit for it. */
export function noteShown(key: string): void {
  shown.change((keys) => (keys.includes(key) ? keys : [...keys, key].slice(-MOST_SHOWN)));
}

/** `key` is a position's, or the text that named the question. */
export function wasShown(key: string): boolean {
  return shown.read().includes(key);
}

export function toggleReveal(): void {
  if (!stage) return;
  noteShown(stage.key);
  setStage({ ...stage, revealed: !stage.revealed });
}

/**
 * Puts a question on the stage, and says whether the teacher has revealed its answer. The question
 * is a position to move in, or any text that names it. A new question starts hidden.
 */
export function useReveal(question: Position | string | null): boolean {
  const presenting = usePresenting();
  const key =
    !presenting || question === null ? null : typeof question === "string" ? question : positionKey(question);
  const position = typeof question === "string" ? null : question;
  useEffect(() => {
    if (key === null) return;
    setStage({ key, position, revealed: false });
    return () => setStage(null);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the key stands for the position
  }, [key]);
  const current = useStage();
  return current !== null && current.key === key && current.revealed;
}
