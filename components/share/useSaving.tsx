import { useState, type ReactNode, type RefObject } from "react";
import t from "#messages/share";
import { loadPart } from "../offline/loadPart.ts";
import { Alert } from "../ui/Panels.tsx";
import type { SaveOptions } from "./saveSvg.ts";

type Saving = readonly [save: (options: SaveOptions) => Promise<void>, failure: ReactNode];

/** Saves the drawing inside `holder`, which may be hidden. */
export function useSaving(holder: RefObject<Element | null>): Saving {
  const [hasFailed, setHasFailed] = useState(false);

  async function save(options: SaveOptions): Promise<void> {
    const svg = holder.current?.querySelector("svg");
    if (!svg) return;
    try {
      const { saveSvg } = await loadPart(() => import("./saveSvg.ts"));
      await saveSvg(svg, options);
      setHasFailed(false);
    } catch {
      setHasFailed(true);
    }
  }
  return [save, hasFailed && <Alert title={t("unsaved")}>{t("save-again")}</Alert>];
}
