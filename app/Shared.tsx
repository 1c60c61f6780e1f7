"use client";

import { FreePlay } from "@/components/game/FreePlay.tsx";
import { Presenter } from "@/components/stage/Presenter.tsx";

/**
 * What nearly every page needs: the game, its table, the board and the coach. Scripts that the layout loads are
 * shared whole, where the bundler would otherwise copy them into each page or cut them into scraps.
 * @public
 */
export const SHARED = [FreePlay, Presenter];

export function Shared(): null {
  return null;
}
