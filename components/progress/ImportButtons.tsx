import { useRef, useState, type ReactElement } from "react";
import t from "#messages/progress";
import type { Backup } from "@/lib/kept/file.ts";
import { isUnused, withoutBlankLearner } from "@/lib/kept/import.ts";
import { factsAbout } from "@/lib/kept/things.ts";
import { useStorageValue } from "../storage/areas.ts";
import { Button } from "../ui/Button.tsx";
import { namesOf, type Report } from "./changes.tsx";
import { Confirm } from "./Confirm.tsx";
import { everything } from "./exporting.ts";
import { ImportPreview } from "./ImportPreview.tsx";
import { canUndo, lostByUndo, undoImport } from "./importing.ts";
import { readFile } from "./readFile.ts";

function undoQuestion(): string | null {
  const lost = lostByUndo();
  return lost.length > 0 ? t("import.undo-question", { things: namesOf(factsAbout(lost)) }) : null;
}

/** Import and its undo, which are the same on every page. */
export function ImportButtons({ refuse, confirm }: Omit<Report, "report">): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const [preview, setPreview] = useState<Backup | null>(null);
  const hasUndo = useStorageValue(canUndo);

  async function read(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const file = await readFile(chosen);
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
    if (file.ok) setPreview(isUnused(everything()) ? file.value : withoutBlankLearner(file.value));
    else refuse(file.error.fact);
  }

  function undo(): void {
    undoImport();
    confirm(t(canUndo() ? "import.last-undone" : "import.undone"));
    opener.current?.focus();
  }

  return (
    <>
      <Button ref={opener} icon="up" onClick={() => picker.current?.click()}>
        {t("backup.import")}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => read(event.target)} />
      {hasUndo && (
        <Confirm
          look="plain"
          icon="undo"
          label={t("import.undo")}
          question={undoQuestion}
          yes={t("reset.yes")}
          onConfirm={undo}
        />
      )}
      {preview && <ImportPreview file={preview} onClose={() => setPreview(null)} onImported={confirm} />}
    </>
  );
}
