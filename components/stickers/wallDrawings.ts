import { CREAM, disc, GOLD, PINK } from "../ui/characters.ts";
import { BLUE, BROWN, GREEN, MINT, on, RED, ROSE, SKY, SUN, type Drawing } from "./drawings.ts";

/** A tower for each part of the wall, whose banner shows where X starts. */
function tower(ground: string, stone: string, start: string): Drawing {
  return on(
    ground,
    ["M11 5H20V12H27V5H37V12H44V5H53V20L49 24V60H15V24L11 20Z", stone],
    ["M20 25H44V49H20Z", CREAM],
    [start, BLUE],
    ["M28 25V49M36 25V49M20 33H44M20 41H44M15 55h9M40 55h9M24 19h16"],
  );
}

export const WALL_DRAWINGS = {
  start: tower(SKY, GOLD, ""),
  centre: tower(SUN, GREEN, "M28 33h8v8h-8Z"),
  corner: tower(MINT, PINK, "M20 25h8v8h-8Z"),
  edge: tower(ROSE, BROWN, "M28 25h8v8h-8Z"),
  whole: on(
    SUN,
    ["M22 38L13 59L22 56L27 63L33 42ZM42 38L51 59L42 56L37 63L31 42Z", RED],
    [disc(32, 24, 21), GOLD],
    ["M32 10l4 9 10 1-7.5 6.5L41 36l-9-5-9 5 2.5-9.5L18 20l10-1Z", CREAM],
  ),
};
