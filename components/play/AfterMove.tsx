import type { ReactElement, ReactNode } from "react";
import { useAfterPaint } from "../ui/useAfterPaint.ts";
import { Held } from "../ui/Held.tsx";

interface Props {
  /** Names the game so far. A move adds to its end. */
  readonly roundKey: string;
  readonly children: ReactNode;
}

/** For parts that look the same after a move: they sit out its render, and catch up afterwards. */
export function AfterMove({ roundKey, children }: Props): ReactElement {
  const earlier = useAfterPaint(roundKey);
  return <Held isHeld={roundKey.startsWith(`${earlier},`)}>{children}</Held>;
}
