"use client";

import type { ReactElement } from "react";
import t from "#messages/offline";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { saveCopy, useOfflineState } from "./offline.ts";
import styles from "./Offline.module.css";

const STATES = ["checking", "saving", "ready", "held", "failed", "unavailable"] as const;

/** Whether this device is ready for a lesson with no network. */
export function OfflineStatus(): ReactElement {
  const state = useOfflineState();
  const current = state === "saved" ? "ready" : state;
  // The other wordings lie hidden in the same place, so that the longest keeps the room.
  return (
    <div className={styles.copy}>
      <p className={styles.status} aria-live="polite">
        {STATES.map((name) => (
          <span key={name} data-state={name} style={name === current ? undefined : { visibility: "hidden" }}>
            <Icon
              name={name === "ready" ? "tick" : name === "checking" || name === "saving" ? "save" : "warning"}
            />
            {t(name, { version: process.env.NEXT_PUBLIC_RELEASE ?? "" })}
          </span>
        ))}
      </p>
      {(state === "held" || state === "failed") && (
        <Button icon="save" onClick={saveCopy}>
          {t(state === "held" ? "save" : "retry")}
        </Button>
      )}
    </div>
  );
}
