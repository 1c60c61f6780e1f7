import { useEffect } from "react";
import type { Square } from "@/lib/game/board.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { squareIn, tapSquare, type ClickerSteps } from "./clicker.ts";

interface Pointer extends ClickerSteps {
  readonly lit: Square | null;
  /** It has gone beyond the last square, so one more press moves on. */
  readonly isPast: boolean;
}

/**
 * Chooses a square with three buttons: next and previous light each in turn, and reveal picks the one that is lit.
 * It offers no step where it has none to make, and starts again when `moment` or the squares change.
 */
export function usePointer(
  moment: unknown,
  squares: readonly Square[],
  scope: "main" | "dialog",
  {
    wraps,
    onPick = (square) => tapSquare(scope, square),
  }: { wraps: boolean; onPick?: (square: Square) => void },
): Pointer {
  const [index, setIndex] = useKeyedState(`${moment} ${squares.join()}`, -1);
  const lit = squares[index] ?? null;
  const isPast = index === squares.length;

  useEffect(() => {
    const button = lit && squareIn(scope, lit);
    if (!button) return;
    button.toggleAttribute("data-lit", true);
    return () => button.removeAttribute("data-lit");
  }, [scope, lit]);

  function pick(square: Square): void {
    setIndex(-1);
    onPick(square);
  }
  const onward = wraps && index === squares.length - 1 ? 0 : index + 1;
  return {
    lit,
    isPast,
    onNext: squares.length > 0 && !isPast ? () => setIndex(onward) : undefined,
    onPrevious: index >= 0 ? () => setIndex(index - 1) : undefined,
    onReveal: lit ? () => pick(lit) : undefined,
  };
}
