"use client";

import type { ReactElement } from "react";
import t from "#messages/cues";
import { KEPT } from "@/lib/kept/kinds.ts";
import { afterPaint } from "../ui/afterPaint.ts";
import { playSound, wakeSound, type Sound } from "../audio/sound.ts";
import { useWork, workOf } from "../storage/work.ts";
import { Button } from "../ui/Button.tsx";
import { throwStars } from "../ui/stars.ts";
import { currentOwner, useOwner } from "./store.ts";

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
    if (moment === "right") throwStars(8, board ?? screen);
    else throwStars(32, screen);
  });
}

/** The one switch for sounds, which each learner sets for herself. */
export function SoundSwitch({ isCompact = false }: { readonly isCompact?: boolean }): ReactElement {
  const [isOn = true, change] = useWork(KEPT.sounds, useOwner());
  function flip(): void {
    change(() => !isOn);
    cue("mark");
  }
  return (
    <Button look="quiet" role="switch" aria-checked={isOn} icon={isOn ? "bell" : "bell-off"} onClick={flip}>
      <span className={isCompact ? "visually-hidden" : undefined}>{t("sounds")}</span>
    </Button>
  );
}
