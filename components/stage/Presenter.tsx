"use client";

import { lazy, Suspense, type ReactElement } from "react";
import t from "#messages/ui";
import { orRetry } from "../offline/orRetry.tsx";
import { NotReady } from "../address/Ready.tsx";
import { setParams, usePresenting } from "../address/url.ts";
import { Button } from "../ui/Button.tsx";
import type { PresenterSteps } from "./PresenterBar.tsx";
import styles from "./PresentButton.module.css";

// Only a teacher needs the bar, its keys and the show of hands.
const PresenterBar = lazy(async () => ({
  default: await orRetry(async () => (await import("./PresenterBar.tsx")).PresenterBar),
}));

/** The presenter's bar and keys, if the link asks for them. */
export function Presenter(steps: PresenterSteps): ReactElement | null {
  return usePresenting() ? (
    <Suspense fallback={<NotReady />}>
      <PresenterBar {...steps} />
    </Suspense>
  ) : null;
}

export function PresentButton(): ReactElement {
  return (
    <Button className={styles.start} look="quiet" icon="screen" onClick={() => setParams({ present: "1" })}>
      {t("present")}
    </Button>
  );
}
