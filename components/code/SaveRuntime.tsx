"use client";

import { useEffect, useState, type ReactElement } from "react";
import t from "#messages/runtime";
import { Button, Row } from "../ui/Button.tsx";
import { filesOf, isKept, PARTS, usePercentOf, type Part } from "./files.ts";

const EVERY_PART = Object.keys(PARTS) as Part[];

/** Saves the editor and Python before a lesson with no network. */
export function SaveRuntime(): ReactElement {
  const [state, setState] = useState<"unavailable" | "missing" | "saving" | "failed" | "kept">("missing");
  const percent = usePercentOf(EVERY_PART);
  useEffect(() => {
    void isKept().then((is) => setState(is ? "kept" : isSecureContext ? "missing" : "unavailable"));
  }, []);

  async function save(): Promise<void> {
    setState("saving");
    await Promise.allSettled(EVERY_PART.map(filesOf));
    setState((await isKept()) ? "kept" : "failed");
  }

  return (
    <Row data-runtime={state} style={{ minHeight: "var(--touch)" }}>
      {state !== "unavailable" && <p aria-live="polite">{t("state", { state })}</p>}
      {state === "saving" && <progress aria-label={t("save")} value={percent} max={100} />}
      {(state === "missing" || state === "failed") && (
        <Button icon="save" onClick={save}>
          {t("save")}
        </Button>
      )}
    </Row>
  );
}
