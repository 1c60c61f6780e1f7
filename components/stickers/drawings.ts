// The pictures on stickers, on a 64 by 64 page, in the opponents' crayons.
import type { Shape } from "../ui/characters.ts";

export const [RED, BLUE, GREEN, BROWN, GREY] = ["#e4574b", "#6fb1f5", "#7fd08c", "#d6a06a", "#d9dee3"];
export const [SKY, MINT, ROSE, SUN, LILAC, PEACH] = [
  "#cfe5fc",
  "#cdeec6",
  "#fdd5da",
  "#fdeaa8",
  "#e1d9f5",
  "#fddcbc",
];

export interface Drawing {
  readonly ground: string;
  readonly shapes: readonly Shape[];
}

export const on = (ground: string, ...shapes: Shape[]): Drawing => ({ ground, shapes });

export const OPPONENT_GROUNDS = {
  random: ROSE,
  finisher: MINT,
  blocker: SKY,
  forker: LILAC,
  perfect: PEACH,
  trickster: SUN,
};
