"use client";

import type { ReactElement, ReactNode } from "react";
import { KEPT } from "@/lib/kept/kinds.ts";
import { VoiceContext } from "../audio/ReadAloud.tsx";
import { useWork } from "../storage/work.ts";
import { useOwner } from "./store.ts";

/** Remembers for each learner whether pages are read to her. */
export function Voice({ children }: { readonly children: ReactNode }): ReactElement {
  const [isOn = false, change] = useWork(KEPT.readsAloud, useOwner());
  return <VoiceContext value={{ isOn, setOn: (next) => change(() => next) }}>{children}</VoiceContext>;
}
