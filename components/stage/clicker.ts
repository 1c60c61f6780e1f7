import { useEffect, useRef, useSyncExternalStore } from "react";
import type { Square } from "@/lib/game/board.ts";
import { newAudience } from "../ui/audience.ts";

/** What a clicker moves through. A direction that is left out is not on offer. */
export interface ClickerSteps {
  readonly onPrevious?: () => void;
  readonly onNext?: () => void;
  /** Takes the reveal key, where there is no answer on the stage to show. */
  readonly onReveal?: () => void;
}

const borrowers: { current: ClickerSteps }[] = [];

/** Lets a part of a slide, such as a replay, have the clicker until its own steps run out. */
export function useClicker(steps: ClickerSteps): void {
  const latest = useRef(steps);
  useEffect(() => {
    latest.current = steps;
  });
  useEffect(() => {
    borrowers.push(latest);
    return () => void borrowers.splice(borrowers.indexOf(latest), 1);
  }, []);
}

/** Gives a press to the latest borrower, or else to the first of `others` that has a use for it. */
export function click(button: keyof ClickerSteps, others: readonly ClickerSteps[]): void {
  [borrowers.at(-1)?.current, ...others].find((steps) => steps?.[button])?.[button]?.();
}

let wanted: readonly Square[] | null = null;
const { subscribe, announce } = newAudience();

function want(squares: readonly Square[] | null): void {
  wanted = squares;
  announce();
}

/** For a game, which cannot go on without a move: the squares on offer, none while it is thinking, or null once over. */
export function useClassMove(squares: readonly Square[] | null): void {
  const key = squares?.join();
  useEffect(() => {
    want(squares);
    return () => want(null);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the key stands for the squares
  }, [key]);
}

export function useWantedSquares(): readonly Square[] | null {
  return useSyncExternalStore(
    subscribe,
    () => wanted,
    () => null,
  );
}

/** A square of the first board inside `scope`. */
export function squareIn(scope: string, square: number): HTMLElement | null | undefined {
  return document.querySelector(scope)?.querySelector<HTMLElement>(`[data-square="${square}"]`);
}

/** Plays a square as a tap would. */
export function tapSquare(scope: string, square: number): void {
  squareIn(scope, square)?.click();
}
