import type { Frame } from "@/lib/coach/demo.ts";
import type { Message } from "@/lib/text/catalogue.ts";
import { coachVoice } from "@/lib/text/coach.ts";
import { useDelay } from "../ui/useDelay.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";

const FRAME_MS = 1400;
const LAST_FRAME_MS = 2600;

export interface Demo {
  /** What to show instead of the real board, or null when nothing is playing. */
  readonly frame: Frame | null;
  readonly message: Message | null;
  readonly start: (frames: readonly Frame[]) => void;
  readonly stop: () => void;
}

/** Plays frames one after another, then comes back. It stops when `key` changes. */
export function useDemo(key: unknown): Demo {
  const [frames, setFrames] = useKeyedState<readonly Frame[]>(key, []);
  const [frame = null, ...rest] = frames;
  useDelay(frame, rest.length > 0 ? FRAME_MS : LAST_FRAME_MS, () => setFrames(rest));
  const message: Message | null =
    frame && coachVoice.tell({ tone: "neutral", title: { tag: "coach.title.watch" }, text: frame.caption });
  return { frame, message, start: setFrames, stop: () => setFrames([]) };
}
