import type { ReactElement } from "react";
import t from "#messages/save-notice";
import { useStorageValue } from "../storage/areas.ts";

/** Every browser on an iPhone or iPad is Safari underneath. An installed copy keeps its storage. */
function isAtRisk(): boolean {
  const { userAgent } = navigator;
  return (
    /AppleWebKit/.test(userAgent) &&
    !/Chrome\/|Android/.test(userAgent) &&
    !matchMedia("(display-mode: standalone)").matches
  );
}

export function SafariNote(): ReactElement | null {
  return useStorageValue(isAtRisk) ? <p role="note">{t("safari")}</p> : null;
}
