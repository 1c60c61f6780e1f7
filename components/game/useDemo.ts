import type { Frame } from "@/lib/coach/demo.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { coachVoice } from "@/lib/text/coach.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { usePlayOut } from "./usePlayOut.ts";

const FRAME_MS = 1400;

export interface Demo {
  /** What to show instead of the real board, or null when nothing is playing. */
  readonly frame: Frame | null;
  readonly message: Message | null;
  readonly start: (frames: readonly Frame[]) => void;
  readonly stop: () => void;
}

/** Plays frames one after another, lingers on the last, then comes back. It stops when `key` changes. */
export function useDemo(key: unknown): Demo {
  const [frames, setFrames] = useKeyedState<readonly Frame[]>(key, []);
  const [first = null, ...rest] = [...frames, ...frames.slice(-1), null];
  const frame = usePlayOut(frames, [first, ...rest], FRAME_MS);
  const message: Message | null =
    frame && coachVoice.tell({ tone: "neutral", title: { tag: "coach.title.watch" }, text: frame.caption });
  return { frame, message, start: setFrames, stop: () => setFrames([]) };
}
