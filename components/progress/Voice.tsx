"use client";

import type { ReactElement, ReactNode } from "react";
import * as v from "valibot";
import { VoiceContext } from "../browser/ReadAloud.tsx";
import { useOwner } from "./store.ts";
import { useWork, type Work } from "./work.ts";

const READS_ALOUD: Work<boolean> = { name: "read-aloud", schema: v.boolean(), empty: false };

/** Remembers for each learner whether pages are read to her. */
export function Voice({ children }: { readonly children: ReactNode }): ReactElement {
  const [isOn = false, change] = useWork(READS_ALOUD, useOwner());
  return <VoiceContext value={{ isOn, setOn: (next) => change(() => next) }}>{children}</VoiceContext>;
}
