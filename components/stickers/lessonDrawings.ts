import { CREAM, DARK, disc, GOLD, PINK } from "../ui/characters.ts";
import {
  BLUE,
  BROWN,
  GREEN,
  GREY,
  LILAC,
  MINT,
  on,
  PEACH,
  RED,
  ROSE,
  SKY,
  SUN,
  type Drawing,
} from "./drawings.ts";

/** By slug. A lesson that has none gets its little board. */
export const LESSON_DRAWINGS: Readonly<Record<string, Drawing | undefined>> = {
  // A rocket, for setting off.
  rules: on(
    SKY,
    ["M26 48Q25 57 32 63Q39 57 38 48Z", GOLD],
    ["M23 33L12 46V54L25 47ZM41 33L52 46V54L39 47Z", RED],
    ["M32 2Q49 20 40 48H24Q15 20 32 2Z", CREAM],
    ["M32 2Q38 8 40 15H24Q26 8 32 2Z", RED],
    [disc(32, 28, 6), BLUE],
  ),
  // An octopus, with an arm for each line.
  "eight-lines": on(
    MINT,
    [
      "M16 32Q10 39 3 33Q2 43 15 40Q12 48 4 48Q10 56 21 44Q21 53 14 58Q25 60 27 46Q29 54 25 62Q33 60 32 47Q31 60 39 62Q35 54 37 46Q39 60 50 58Q43 53 43 44Q54 56 60 48Q52 48 49 40Q62 43 61 33Q54 39 48 32C56-4 8-4 16 32Z",
      "#f59a56",
    ],
    [disc(25, 24, 1.8) + disc(39, 24, 1.8), DARK],
    ["M27 32q5 5 10 0"],
  ),
  "take-the-win": on(
    ROSE,
    ["M17 12H7Q6 28 20 30M47 12H57Q58 28 44 30"],
    ["M29 38H35L37 50H27Z", GOLD],
    ["M16 6H48Q49 39 32 40Q15 39 16 6Z", GOLD],
    ["M19 49H45V59H19Z", BROWN],
    ["M32 13l2.5 5.5 6 .5-4.5 4 1.5 6-5.5-3-5.5 3 1.5-6-4.5-4 6-.5Z", CREAM],
  ),
  blocks: on(
    SUN,
    ["M32 4Q43 12 55 11Q57 48 32 61Q7 48 9 11Q21 12 32 4Z", CREAM],
    ["M32 4Q21 12 9 11Q9 22 11 31H32ZM32 31H53Q48 52 32 61Z", BLUE],
  ),
  // A cactus, which forks.
  forks: on(
    PEACH,
    [
      "M26 50V38Q10 38 10 24V18a4.5 4.5 0 0 1 9 0V24Q19 29 26 29V12a6 6 0 0 1 12 0V29Q45 29 45 24V18a4.5 4.5 0 0 1 9 0V24Q54 38 38 38V50Z",
      GREEN,
    ],
    [disc(14.5, 11, 4) + disc(49.5, 11, 4), PINK],
    ["M18 47H46L42 61H22Z", RED],
    ["M32 14v5M32 26v5M32 38v4"],
  ),
  // A lighthouse, for seeing danger coming.
  "stopping-forks": on(
    LILAC,
    ["M26 17L2 9V26ZM38 17L62 9V26Z", GOLD],
    ["M26 12H38V23H26Z", CREAM],
    ["M24 23H40L45 60H19Z", CREAM],
    ["M23 12L32 3L41 12ZM23 31H41L42 39H22ZM21 47H43L44 55H20Z", RED],
  ),
  openings: on(
    SKY,
    ["M31 36L51 56L59 48L54 43L50 47L47 44L51 40L37 29Z", GOLD],
    [disc(22, 22, 16), GOLD],
    [disc(19, 19, 5.5), SKY],
  ),
  "never-lose": on(
    ROSE,
    ["M11 48L6 19L21 32L32 12L43 32L58 19L53 48Z", GOLD],
    ["M10 46H54V55H10Z", RED],
    [disc(6, 17, 3.5) + disc(32, 9, 3.5) + disc(58, 17, 3.5), CREAM],
    ["M32 30l4 5-4 5-4-5Z", BLUE],
  ),
  "keeping-score": on(MINT, ["M8 10H56V54H8Z", CREAM], ["M19 20V44M28 20V44M37 20V44M46 20V44M14 40L51 24"]),
  symmetry: on(
    SKY,
    ["M31 33C10 30 6 58 19 56Q29 54 32 40Q35 54 45 56C58 58 54 30 33 33Z", GOLD],
    ["M32 30C22 4 0 6 5 23Q8 37 32 35Q56 37 59 23C64 6 42 4 32 30Z", PINK],
    [disc(32, 36, 3, 14), DARK],
    [disc(16, 22, 4) + disc(48, 22, 4), CREAM],
    ["M32 23Q30 13 26 9M32 23Q34 13 38 9"],
  ),
  // Cheese, for a trap.
  "beating-people": on(
    LILAC,
    ["M5 30L40 11Q56 16 59 30Z", SUN],
    ["M5 30H59V53H5Z", GOLD],
    [disc(18, 42, 5) + disc(35, 38, 3) + disc(48, 45, 4), "#f59a56"],
  ),
  "always-a-draw": on(
    PEACH,
    ["M32 10V54M12 15H52M3 36L12 15L21 36M43 36L52 15L61 36"],
    ["M2 36H22Q12 51 2 36ZM42 36H62Q52 51 42 36Z" + disc(32, 10, 4), GOLD],
    ["M19 59Q32 46 45 59Z", BROWN],
  ),
  minimax: on(
    SUN,
    ["M27 38H37L39 60H25Z", BROWN],
    ["M17 41C2 40 3 20 15 19C16 0 48 0 49 19C61 20 62 40 47 41Z", GREEN],
    [disc(21, 30, 3) + disc(33, 17, 3) + disc(44, 31, 3), RED],
  ),
  "alpha-beta": on(
    MINT,
    ["M38 44L15 4Q10 22 32 44ZM26 44L49 4Q54 22 32 44Z", GREY],
    [disc(20, 50, 10) + disc(44, 50, 10), RED],
    [disc(20, 50, 4.5) + disc(44, 50, 4.5), MINT],
  ),
  "write-a-player": on(
    ROSE,
    ["M5 17L30 9L42 49L17 57Z", BLUE],
    ["M33 8L59 14L49 57L23 51Z", CREAM],
    ["M36 24L46 41M49 27L33 38"],
  ),
  "cards-to-code": on(
    LILAC,
    ["M10 11H54V44H10Z", BLUE],
    ["M10 44H54L61 54H3Z", GREY],
    ["M23 21L17 28L23 35M41 21L47 28L41 35M35 19L29 37"],
  ),
  menace: on(
    SKY,
    ["M30 22H60V46H30Z", CREAM],
    ["M4 18H36V50H4Z", RED],
    [disc(20, 34, 8) + disc(53, 29, 3.5), GOLD],
    [disc(43, 31, 3.5), GREEN],
    [disc(50, 39, 3.5), BLUE],
  ),
  // A mask, for the disguise.
  fifteen: on(
    MINT,
    ["M3 24Q18 14 32 24Q46 14 61 24Q61 46 44 45Q36 44 32 37Q28 44 20 45Q3 46 3 24Z", RED],
    ["M11 30Q19 23 26 32Q17 39 11 30ZM53 30Q45 23 38 32Q47 39 53 30Z", CREAM],
  ),
  "change-the-rules": on(
    SUN,
    [disc(32, 32, 19), BLUE],
    ["M14 36C-8 52 14 52 36 39C58 26 70 10 47 20L49 24C60 21 48 29 34 36C20 43 6 46 15 39Z", PINK],
  ),
};
