"use client";

import type { ReactElement } from "react";
import t from "#messages/ui";
import { setParams } from "../address/url.ts";
import { Button } from "../ui/Button.tsx";
import { PresenterBar, type PresenterSteps } from "./PresenterBar.tsx";
import { useWho } from "../stage/who.ts";
import styles from "./PresentButton.module.css";

/** The presenter's bar and keys, if there is a class. */
export function Presenter(steps: PresenterSteps): ReactElement | null {
  return useWho() === "class" ? <PresenterBar {...steps} /> : null;
}

export function PresentButton(): ReactElement {
  return (
    <Button
      className={`${styles.start} not-in-class`}
      look="quiet"
      icon="screen"
      onClick={() => setParams({ present: "1" })}
    >
      {t("present")}
    </Button>
  );
}
