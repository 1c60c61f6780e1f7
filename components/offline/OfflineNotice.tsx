"use client";

import type { ReactElement } from "react";
import t from "#messages/browser";
import { useOfflineState } from "./offline.ts";
import styles from "./Offline.module.css";

/** Says once, in a corner, that the site has been saved. It fades by itself. */
export function OfflineNotice(): ReactElement {
  const isNews = useOfflineState() === "saved";
  return (
    <div className="not-presented" aria-live="polite">
      {isNews && <p className={styles.notice}>{t("offline.saved")}</p>}
    </div>
  );
}
