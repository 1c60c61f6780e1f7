"use client";

import { useEffect, useRef, useState, type ReactElement } from "react";
import { flushSync } from "react-dom";
import coach from "#messages/coach";
import t from "#messages/editor";
import game from "#messages/game";
import paste from "#messages/paste";
import { finishedLines } from "@/lib/coach/overlays.ts";
import type { AnalysisBoard } from "@/lib/explore/analysis.ts";
import {
  editorFor,
  editorReading,
  editorView,
  withCells,
  withSymmetry,
  withText,
  withTurn,
  withTyping,
  type Editor,
} from "@/lib/explore/editor.ts";
import { cellAt, EMPTY_CELLS, MARKS, withCell, type Cell, type Square } from "@/lib/game/board.ts";
import { MIRROR, QUARTER_TURN } from "@/lib/game/symmetry.ts";
import { describeBoard } from "@/lib/text/board.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { Coach } from "../coach/Coach.tsx";
import { Button, Row } from "../ui/Button.tsx";
import { Segmented } from "../ui/Choices.tsx";
import { BoardLayout } from "../ui/Panels.tsx";
import { fillBox, PasteBox } from "./PasteBox.tsx";
import styles from "./PositionEditor.module.css";

interface Props {
  readonly start: AnalysisBoard;
  readonly onUse: (analysis: AnalysisBoard) => void;
  readonly onClose: () => void;
}

const { say, tell } = speaker(coach, t, game, paste);

const PENS: readonly { readonly value: Cell; readonly label: string }[] = [
  { value: "X", label: "X" },
  { value: "O", label: "O" },
  { value: "-", label: t("rub-out") },
];

/** Sets up any position, by hand or from pasted text. */
export function PositionEditor({ start, onUse, onClose }: Props): ReactElement {
  const [editor, setEditor] = useState<Editor>(() => editorFor(start));
  const [pen, setPen] = useState<Cell>("X");
  const heading = useRef<HTMLHeadingElement>(null);
  const use = useRef<HTMLButtonElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const { cells, source } = editor;
  const { analysis, turn, remark } = editorView(editor);
  const draw = (square: Square): void =>
    setEditor(withCells(editor, withCell(cells, square, cellAt(cells, square) === pen ? "-" : pen)));

  /** A board that is read stays in view. Anything else, such as a withheld clipboard, leads down to the box. */
  async function pasteClipboard(): Promise<void> {
    const text = await navigator.clipboard?.readText?.().catch(() => "");
    if (text && box.current) {
      const next = withText(editor, text);
      fillBox(box.current, text);
      flushSync(() => setEditor(next));
      if (next.source.kind === "text") return use.current?.scrollIntoView({ block: "nearest" });
    }
    box.current?.focus();
  }

  return (
    <section
      aria-labelledby="editor-title"
      className={styles.editor}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <div className={styles.head}>
        <h2 id="editor-title" ref={heading} tabIndex={-1}>
          {t("title")}
        </h2>
        <Button onClick={pasteClipboard}>{t("paste.button")}</Button>
      </div>
      <BoardLayout
        board={
          <PlayableBoard
            repeats
            label={t("board")}
            cells={cells}
            annotations={finishedLines(cells)}
            numbered
            onChoose={draw}
          />
        }
      >
        <Row className={styles.choices}>
          <Segmented label={t("draw")} options={PENS} value={pen} onChange={setPen} />
          <Segmented
            label={t("to-move")}
            options={MARKS.map((mark) => ({ value: mark, label: mark }))}
            value={turn}
            onChange={(mark) => setEditor(withTurn(editor, mark))}
          />
        </Row>
        <Row className={styles.tools}>
          <Button onClick={() => setEditor(withSymmetry(editor, QUARTER_TURN))}>{t("rotate")}</Button>
          <Button onClick={() => setEditor(withSymmetry(editor, MIRROR))}>{t("mirror")}</Button>
          <Button onClick={() => setEditor(withCells(editor, EMPTY_CELLS))}>{t("clear")}</Button>
        </Row>
        <Coach message={tell(remark)}>
          <Button ref={use} look="primary" disabled={!analysis} onClick={() => analysis && onUse(analysis)}>
            {t("use")}
          </Button>
          <Button look="quiet" onClick={onClose}>
            {t("cancel")}
          </Button>
        </Coach>
        <PasteBox
          ref={box}
          refusal={source.kind === "refused" ? say(source.refusal.fact) : null}
          choices={source.kind === "refused" ? source.choices : []}
          onChoose={(reading) => {
            setEditor(editorReading(reading));
            use.current?.focus();
          }}
          onType={(text) => setEditor(withTyping(editor, text))}
          onRead={(text) => setEditor(withText(editor, text))}
        />
      </BoardLayout>
      <p aria-live="polite" aria-atomic className="visually-hidden">
        {describeBoard(cells)}
      </p>
    </section>
  );
}
