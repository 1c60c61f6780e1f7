import { useEffect, useEffectEvent, useId, useRef, useState, type ReactElement } from "react";
import t from "#messages/code";
import { LANGUAGES, MAX_PROGRAM, type Language } from "@/lib/code/programs.ts";
import { Button } from "../ui/Button.tsx";
import { Segmented } from "../ui/Choices.tsx";
import { filesOf } from "./files.ts";
import type { MountedEditor, mountEditor } from "./runtime/editor.ts";
import { scriptAddress } from "./runtime/serve.ts";
import { Fetching } from "./Working.tsx";
import styles from "./Editor.module.css";

async function loadEditor(): Promise<{ mountEditor: typeof mountEditor }> {
  const [code = ""] = await filesOf("editor");
  return import(/* turbopackIgnore: true */ scriptAddress(code));
}

export function LanguageChoice(choice: {
  readonly value: Language;
  readonly onChange: (value: Language) => void;
}): ReactElement {
  const options = LANGUAGES.map((value) => ({ value, label: t(value) }));
  return <Segmented label={t("language")} hideLabel options={options} {...choice} />;
}

interface Props {
  readonly language: Language;
  readonly label: string;
  readonly text: string;
  readonly markedLine?: number | null;
  readonly onChange: (text: string) => void;
  readonly onRun: () => void;
}

export function Editor({ language, label, text, markedLine = null, onChange, onRun }: Props): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const help = useId();
  const [editor, setEditor] = useState<MountedEditor | "missing" | null>(null);
  const [tries, setTries] = useState(0);
  const [isTooLong, setTooLong] = useState(false);
  const currentText = useEffectEvent(() => text);
  const run = useEffectEvent(onRun);
  const change = useEffectEvent((changed: string) => (setTooLong(false), onChange(changed)));

  useEffect(() => {
    let mounted: MountedEditor | undefined;
    let isWanted = true;
    loadEditor().then(
      (module) => {
        if (!isWanted || !holder.current) return;
        mounted = module.mountEditor(holder.current, {
          language,
          text: currentText(),
          attributes: { "aria-label": label, "aria-describedby": help },
          maxLength: MAX_PROGRAM,
          onChange: (changed) => change(changed),
          onTooLong: () => setTooLong(true),
          onRun: () => run(),
        });
        setEditor(mounted);
      },
      () => setEditor("missing"),
    );
    return () => ((isWanted = false), mounted?.destroy());
  }, [language, label, help, tries]);

  const ready = editor === "missing" ? null : editor;
  // Another tab, or an import, may change it.
  useEffect(() => ready?.setText(text), [ready, text]);
  useEffect(() => ready?.markLine(markedLine), [ready, markedLine]);

  return (
    <div className={styles.editor}>
      <div className={styles.paper} data-empty={!ready || undefined}>
        <div ref={holder} dir="ltr" translate="no" />
        {editor === null && <Fetching part="editor" />}
        {editor === "missing" && (
          <>
            <p role="alert">{t("no-editor")}</p>
            <Button onClick={() => (setEditor(null), setTries(tries + 1))}>{t("retry")}</Button>
          </>
        )}
      </div>
      {isTooLong && <p role="alert">{t("too-long", { limit: MAX_PROGRAM })}</p>}
      <p id={help} className={styles.keys}>
        {t("keys")}
      </p>
    </div>
  );
}
