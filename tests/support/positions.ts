import { parsePosition } from "../../lib/game/notation.ts";
import { orThrow } from "../../lib/game/parsed.ts";
import { emptyPosition, isOver, reachableFrom } from "../../lib/game/position.ts";

export const X_FIRST = reachableFrom(emptyPosition("X"));
export const EVERY_POSITION = [...X_FIRST, ...reachableFrom(emptyPosition("O"))];
export const UNFINISHED = EVERY_POSITION.filter((each) => !isOver(each));
export const EVERY_FILLING = Array.from({ length: 3 ** 9 }, (_, n) =>
  [...n.toString(3).padStart(9, "0")].map((digit) => "-XO"[digit]),
);

export const position = (text, turn?) => orThrow(parsePosition(text, turn));
export const text = ({ cells }) => cells.join("");
