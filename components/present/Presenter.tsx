"use client";

import { Suspense, type ReactElement } from "react";
import { NotReady } from "../address/Ready.tsx";
import { onDemand } from "../offline/orRetry.tsx";
import { useWho } from "../stage/who.ts";
import type { PresenterSteps } from "./PresenterBar.tsx";

const PresenterBar = onDemand(async () => (await import("./PresenterBar.tsx")).PresenterBar);

/** The presenter's bar and keys, if there is a class. */
export function Presenter(steps: PresenterSteps): ReactElement | null {
  return useWho() === "class" ? (
    <Suspense fallback={<NotReady />}>
      <PresenterBar {...steps} />
    </Suspense>
  ) : null;
}
