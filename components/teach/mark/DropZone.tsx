import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from "react";
import t from "#messages/mark";
import { languageOf, MOST_HAND_INS, withHandIns } from "@/lib/code/handins.ts";
import { Button, Row } from "../../ui/Button.tsx";
import { Alert } from "../../ui/Panels.tsx";
import { changeDesk, readDesk } from "./desk.ts";
import { arrivalsIn, handInOf } from "./reading.ts";
import styles from "./Mark.module.css";

const NAMED = 8;

/** The whole page takes a drop, because a file dropped beside the box would replace the page. */
export function DropZone({ onAdded }: { readonly onAdded: () => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const [refusal, setRefusal] = useState<{ readonly title: string; readonly text: string } | null>(null);

  async function take(event: Event): Promise<void> {
    const arrivals = await arrivalsIn(event);
    if (input.current) input.current.value = "";
    const programs = arrivals.filter(({ name }) => languageOf(name));
    const others = arrivals.flatMap(({ name }) => (languageOf(name) ? [] : name));
    const tooMany = (count: number): void =>
      setRefusal({ title: t("too-many.title"), text: t("too-many.text", { count, limit: MOST_HAND_INS }) });
    if (programs.length > MOST_HAND_INS) return tooMany(programs.length);
    const handIns = await Promise.all(programs.map(handInOf));
    const files = withHandIns(readDesk().files, handIns);
    if (files.length > MOST_HAND_INS) return tooMany(files.length);
    const names = others.slice(0, NAMED).join(", ") + (others.length > NAMED ? "…" : "");
    const hasZip = others.some((name) => /\.zip$/i.test(name));
    setRefusal(
      names
        ? {
            title: t("left-out.title", { count: others.length }),
            text: t("left-out.text", { names, hasZip }),
          }
        : null,
    );
    changeDesk(() => ({ files }));
    onAdded();
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.some((type) => type === "Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") void take(event);
  });
  useEffect(() => {
    const ending = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, (event) => onDrag(event), { signal: ending.signal, capture: true });
    return () => ending.abort();
  }, []);

  function choose(isFolder: boolean): void {
    if (!input.current) return;
    input.current.webkitdirectory = isFolder;
    input.current.click();
  }

  return (
    <div className={styles.drop} data-over={isOver || undefined}>
      <strong>{t("drop.title")}</strong>
      <p>{t("drop.kinds")}</p>
      <Row>
        <Button look="primary" icon="plus" onClick={() => choose(false)}>
          {t("drop.files")}
        </Button>
        <Button onClick={() => choose(true)}>{t("drop.folder")}</Button>
      </Row>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label={t("drop.input")}
        onChange={({ nativeEvent }) => take(nativeEvent)}
      />
      {refusal && <Alert title={refusal.title}>{refusal.text}</Alert>}
    </div>
  );
}
