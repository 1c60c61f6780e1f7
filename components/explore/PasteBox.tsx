"use client";

import { useId, type InputEvent, type ReactElement, type Ref } from "react";
import t from "#messages/editor";
import { isOver } from "@/lib/game/position.ts";
import { endOf } from "@/lib/game/record.ts";
import type { PasteReading } from "@/lib/input/paste/settle.ts";
import { describeBoard } from "@/lib/text/board.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { Button } from "../ui/Button.tsx";
import { Alert } from "../ui/Panels.tsx";
import { rich } from "../ui/rich.ts";
import styles from "./PositionEditor.module.css";

interface Props {
  readonly ref: Ref<HTMLTextAreaElement>;
  readonly refusal: string | null;
  /** The ways to read an ambiguous text. */
  readonly choices: readonly PasteReading[];
  readonly onChoose: (reading: PasteReading) => void;
  readonly onType: (text: string) => void;
  readonly onRead: (text: string) => void;
}

/** Outlives the editor, so that closing it loses nothing that was typed. It is never stored. */
let keptText = "";

function keep(text: string): void {
  keptText = text;
}

export function fillBox(box: HTMLTextAreaElement, text: string): void {
  box.value = text;
  keep(text);
}

/** On a phone the readings would appear below the screen's edge. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Pasted text is whole, so it can be refused at once. Typed text is refused only when the button asks. */
export function PasteBox({ ref, refusal, choices, onChoose, onType, onRead }: Props): ReactElement {
  const id = useId();
  const which = t("paste.which", { count: choices.length });

  // Unlike onChange, this also fires when the same text is pasted again.
  function onInput({ currentTarget, nativeEvent }: InputEvent<HTMLTextAreaElement>): void {
    keep(currentTarget.value);
    (nativeEvent.inputType?.startsWith("insertFrom") ? onRead : onType)(currentTarget.value);
  }

  return (
    <div className={styles.paste}>
      <label htmlFor={id}>{t("paste.label")}</label>
      <div className={styles.field}>
        <textarea
          ref={ref}
          id={id}
          rows={3}
          wrap="off"
          defaultValue={keptText}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          aria-describedby={`${id}-hint`}
          aria-invalid={refusal !== null}
          onInput={onInput}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && onRead(keptText)}
        />
        <Button onClick={() => onRead(keptText)}>{t("paste.read")}</Button>
      </div>
      {refusal && (
        <Alert title={choices.length > 0 ? which : t("paste.refused")}>
          {refusal} {choices.length > 0 && t("paste.choose")}
        </Alert>
      )}
      {choices.length > 0 && (
        <div ref={bringIntoView} role="group" aria-label={which} className={styles.readings}>
          {choices.map((reading, index) => {
            const end = endOf(reading.record);
            return (
              <button key={index} type="button" onClick={() => onChoose(reading)}>
                <BoardDrawing cells={end.cells} decorative />
                <span className="visually-hidden">{describeBoard(end.cells)}</span>
                {isOver(end) ? t("paste.choice-over") : t("paste.choice", { turn: end.turn })}
              </button>
            );
          })}
        </div>
      )}
      <p id={`${id}-hint`} className={styles.hint}>
        {rich(t.parts("paste.examples", { code: (example) => <code>{example}</code> }))}
      </p>
    </div>
  );
}
