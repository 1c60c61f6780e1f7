// The drawings behind Face, on a 64 by 64 page. Each character brings a head; the moods move its eyes and mouth.

/** A path and its crayon. Without one it is only a line. */
export type Shape = readonly [path: string, fill?: string];

export interface Character {
  /** Outlined in the page's ink, or chalk, from back to front. */
  readonly head: readonly Shape[];
  /** Patches of colour with no outline. */
  readonly patches: readonly Shape[];
  /** Drawn on the head, so always in dark ink. */
  readonly details: readonly Shape[];
  /** How far each eye is from the middle, and how far down. */
  readonly eyes: readonly [apart: number, down: number];
  readonly mouthDown: number;
  /** Its own mouth at rest, around (0, 0). */
  readonly smile: readonly Shape[];
  readonly tilt?: number;
}

export const DARK = "#26221c";
export const PINK = "#f4919b";
export const CREAM = "#fffaf0";
export const GOLD = "#f9cf4a";

export function disc(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
}

/** The same on both sides of the face. */
function discs(apart: number, y: number, across: number, down = across): string {
  return disc(32 - apart, y, across, down) + disc(32 + apart, y, across, down);
}

export const CHARACTERS = {
  // A die, tumbling.
  random: {
    head: [
      [
        "M19 11Q32 10 45 11Q55 12 55 22Q56 35 55 47Q54 57 44 57Q32 58 20 57Q9 56 9 46Q8 34 9 21Q10 12 19 11Z",
        "#bfe6b0",
      ],
    ],
    patches: [[discs(15, 19, 3.2) + discs(15, 49.5, 3.2), "#4f9d62"]],
    details: [[disc(23, 31, 6.5) + disc(41, 31, 5.2), CREAM]],
    eyes: [9, 31],
    mouthDown: 42,
    smile: [["M0 3v3a3 3 0 0 0 6 0V1", PINK], ["M-8 0Q0 6 8-1"]],
    tilt: -9,
  },
  // A hare in a runner's headband, who dashes for the line.
  finisher: {
    head: [
      ["M20 28C12 14 15 2 21 2C27 2 30 14 29 26Z", "#f3e4d6"],
      ["M35 26C34 14 38 4 45 4C52 4 58 10 57 16C54 17 50 15 47 13C48 18 46 24 44 28Z", "#f3e4d6"],
      ["M50 33l10-5 1 6-9 1 8 4-4 4Z", "#e4574b"],
      ["M32 22C44 22 51 31 52 42C54 54 44 61 32 61C20 61 10 54 12 42C13 31 20 22 32 22Z", "#f3e4d6"],
    ],
    patches: [["M23 22C19 15 19 8 21 7C24 8 26 15 26 21Z" + discs(14, 48, 3.2, 2.2), PINK]],
    details: [
      ["M18 28Q32 24 46 28L50 34Q32 29 14 34Z", "#e4574b"],
      ["M30 45h4l-2 2Z", DARK],
    ],
    eyes: [9, 40],
    mouthDown: 50,
    smile: [["M-3 1v5h6V1", CREAM], ["M-7-1Q-3 3 0-1Q3 3 7-1"]],
  },
  // A bear in a builder's hat, who puts up walls.
  blocker: {
    head: [
      [discs(21, 19, 7), "#d6a06a"],
      ["M32 15C47 15 56 26 56 40C56 54 46 61 32 61C18 61 8 54 8 40C8 26 17 15 32 15Z", "#d6a06a"],
      ["M15 24C15 2 49 2 49 24Z", GOLD],
    ],
    patches: [[disc(32, 49, 11.5, 9.5) + discs(22, 18, 2.8), "#fbe9cf"]],
    details: [
      ["M28 8v10M36 8v10"],
      ["M13 23Q32 20 51 23Q54 26 51 28Q32 25 13 28Q10 26 13 23Z", GOLD],
      [disc(32, 44, 3, 1.6), DARK],
    ],
    eyes: [11, 37],
    mouthDown: 50,
    smile: [["M0-4v4M-5 0Q0 5 5 0"]],
  },
  // A deer, whose antlers fork.
  forker: {
    head: [
      ["M25 22Q24 16 20 13Q13 11 12 4M20 13Q24 9 23 3M39 22Q40 16 44 13Q51 11 52 4M44 13Q40 9 41 3"],
      ["M17 33C8 34 3 28 2 22C10 20 17 23 20 27ZM47 33C56 34 61 28 62 22C54 20 47 23 44 27Z", "#f2c879"],
      ["M32 19C44 19 51 27 51 38C51 51 42 61 32 61C22 61 13 51 13 38C13 27 20 19 32 19Z", "#f2c879"],
    ],
    patches: [
      [disc(32, 51, 9.5, 8.5) + discs(4, 27.5, 1.5) + disc(32, 23.5, 1.6), CREAM],
      [discs(13, 45, 3, 2) + "M7 24q6 0 9 5q-6 1-9-5M57 24q-6 0-9 5q6 1 9-5", PINK],
    ],
    details: [[disc(32, 45.5, 2.4, 1.4), DARK]],
    eyes: [9, 37],
    mouthDown: 51,
    smile: [["M-5 0Q0 5 5 0"]],
  },
  // A robot, who never slips.
  perfect: {
    head: [
      ["M32 16V9"],
      [disc(32, 6, 3.5) + "M10 31H6q-3 7 0 14h4M54 31h4q3 7 0 14h-4", GOLD],
      ["M21 16H43Q54 16 54 27V49Q54 60 43 60H21Q10 60 10 49V27Q10 16 21 16Z", "#a9cdf5"],
    ],
    patches: [[discs(15, 50, 3, 2), PINK]],
    details: [["M23 24H41Q49 24 49 33Q49 42 41 42H23Q15 42 15 33Q15 24 23 24Z", CREAM]],
    eyes: [8, 34],
    mouthDown: 49,
    smile: [["M-8-1H8Q7 6 0 6Q-7 6-8-1ZM-3-1v6M3-1v6", CREAM]],
  },
  // A fox, with one eyebrow up.
  trickster: {
    head: [
      [
        "M24 18Q32 16 40 18Q46 8 55 4Q59 18 54 31Q57 38 62 42Q50 59 32 61Q14 59 2 42Q7 38 10 31Q5 18 9 4Q18 8 24 18Z",
        "#f59a56",
      ],
    ],
    patches: [
      ["M4 42Q22 35 32 46Q42 35 60 42Q49 58 32 60Q15 58 4 42Z", CREAM],
      ["M12 10Q17 14 19 19L13 24Q11 17 12 10M52 10Q47 14 45 19L51 24Q53 17 52 10", "#7a3b1d"],
    ],
    details: [[disc(32, 45, 2.4, 1.6), DARK], ["M18 28l8 2M38 27q4-4 8-1"]],
    eyes: [10, 35],
    mouthDown: 51,
    smile: [["M-5 1Q3 5 9-2M7-3l3 2"]],
  },
  // Whoever is sitting beside her.
  friend: {
    head: [
      ["M11 44C2 30 10 16 18 13C24 2 42 2 47 13C55 16 62 30 53 44Z", "#7a3b1d"],
      [discs(20, 40, 4), "#e8b58a"],
      ["M13 34Q24 30 30 20Q38 30 51 33C54 52 43 61 32 61C21 61 10 52 13 34Z", "#e8b58a"],
    ],
    patches: [[discs(13, 50, 3, 2), PINK]],
    details: [[discs(9, 39, 6.5), CREAM], ["M30 38h4"]],
    eyes: [9, 39],
    mouthDown: 51,
    smile: [["M-5 0Q0 5 5 0"]],
  },
  // A draw is the cat's game.
  cat: {
    head: [
      [
        "M24 19Q32 17 40 19Q45 11 52 8Q56 18 54 29Q57 34 57 41C57 54 45 60 32 60C19 60 7 54 7 41Q7 34 10 29Q8 18 12 8Q19 11 24 19Z",
        "#d3cbe6",
      ],
      ["M13 44L2 42M13 49L3 52M51 44l11-2M51 49l10 3"],
    ],
    patches: [["M14 14l5 6-6 4ZM50 14l-5 6 6 4Z", PINK]],
    details: [["M32 20v6M26 21l1 4M38 21l-1 4M30 43h4l-2 2Z"]],
    eyes: [10, 37],
    mouthDown: 49,
    smile: [["M-7-1Q-3 4 0-2Q3 4 7-1"]],
  },
} as const satisfies Record<string, Character>;
