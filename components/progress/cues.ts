import { KEPT } from "@/lib/kept/kinds.ts";
import { afterPaint } from "../ui/afterPaint.ts";
import { playSound, wakeSound, type Sound } from "../audio/sound.ts";
import { workOf } from "../storage/work.ts";
import { throwStars } from "../ui/stars.ts";
import { currentOwner } from "./store.ts";

/**
 * Marks a moment with a sound, if they are on, and a good one with stars. Call it where the thing happens,
 * not where it is drawn, so that a reload or Back does not celebrate again.
 */
export function cue(moment: Sound): void {
  wakeSound();
  // Setting up sound takes several frames, and placing stars needs the page laid out.
  afterPaint(() => {
    if (workOf(currentOwner(), KEPT.sounds).read()) playSound(moment);
    if (moment !== "right" && moment !== "finished") return;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const board = document.querySelector("[data-square]")?.parentElement?.getBoundingClientRect();
    if (moment === "right") throwStars(12, board ?? screen);
    else throwStars(48, screen);
  });
}
