"use client";

import { useRef, useState, type ReactElement } from "react";
import t from "#messages/explore";
import { BoardDrawing, type BoardProps } from "../board/BoardDrawing.tsx";
import { loadPart } from "../offline/loadPart.ts";
import type { PictureFormat } from "../share/saveSvg.ts";
import { Button } from "../ui/Button.tsx";
import { Alert } from "../ui/Panels.tsx";

const FORMATS: readonly PictureFormat[] = ["png", "svg"];
const MARGIN = 12;

/** Buttons that save a board as a picture for slides. They go in a `Row`. */
export function SaveBoard(board: BoardProps): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const [hasFailed, setHasFailed] = useState(false);

  async function save(format: PictureFormat): Promise<void> {
    const svg = holder.current?.querySelector("svg");
    if (!svg) return;
    const side = svg.viewBox.baseVal.width + 2 * MARGIN;
    const area = { x: -MARGIN, y: -MARGIN, width: side, height: side };
    try {
      const { saveSvg } = await loadPart(() => import("../share/saveSvg.ts"));
      await saveSvg(svg, { name: `board-${board.cells.join("").replaceAll("-", "_")}`, format, area });
      setHasFailed(false);
    } catch {
      setHasFailed(true);
    }
  }

  return (
    <>
      {FORMATS.map((format) => (
        <Button key={format} look="quiet" icon="save" onClick={() => save(format)}>
          {t(`save.${format}`)}
        </Button>
      ))}
      {hasFailed && <Alert title={t("save.failed")}>{t("save.advice")}</Alert>}
      {/* A drawing of its own, because the one on show may be in the middle of a stroke. */}
      <div ref={holder} hidden>
        <BoardDrawing {...board} />
      </div>
    </>
  );
}
