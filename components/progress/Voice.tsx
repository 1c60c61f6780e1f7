"use client";

import { useMemo, type ReactElement, type ReactNode } from "react";
import { KEPT } from "@/lib/kept/kinds.ts";
import { playSound } from "../audio/sound.ts";
import { SoundContext, type SoundLevel } from "../audio/SoundControl.tsx";
import { useWork, workOf } from "../storage/work.ts";
import { currentOwner, useOwner } from "./store.ts";

function setLevel(level: SoundLevel): void {
  workOf(currentOwner(), KEPT.readsAloud).change(() => level === "voice");
  workOf(currentOwner(), KEPT.sounds).change(() => level !== "quiet");
  if (level === "notes") playSound("mark");
}

/** Remembers for each learner what she hears. */
export function Voice({ children }: { readonly children: ReactNode }): ReactElement {
  const owner = useOwner();
  const [[readsAloud], [hasSounds = true]] = [useWork(KEPT.readsAloud, owner), useWork(KEPT.sounds, owner)];
  const level: SoundLevel = readsAloud ? "voice" : hasSounds ? "notes" : "quiet";
  return <SoundContext value={useMemo(() => ({ level, setLevel }), [level])}>{children}</SoundContext>;
}
