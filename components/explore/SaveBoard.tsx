"use client";

import { useRef, type ReactElement } from "react";
import t from "#messages/explore";
import { sideOf } from "@/lib/game/board.ts";
import { BoardDrawing, type BoardProps } from "../board/BoardDrawing.tsx";
import { CELL } from "../board/geometry.ts";
import type { PictureFormat } from "../share/saveSvg.ts";
import { useSaving } from "../share/useSaving.tsx";
import { Button } from "../ui/Button.tsx";

const FORMATS: readonly PictureFormat[] = ["png", "svg"];
const MARGIN = 12;

/** Buttons that save a board as a picture for slides. They go in a `Row`. */
export function SaveBoard(board: BoardProps): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const [save, failure] = useSaving(holder);
  const side = sideOf(board.cells) * CELL + 2 * MARGIN;
  const area = { x: -MARGIN, y: -MARGIN, width: side, height: side };
  const name = `board-${board.cells.join("").replaceAll("-", "_")}`;
  return (
    <>
      {FORMATS.map((format) => (
        <Button key={format} look="quiet" icon="save" onClick={() => save({ name, format, area })}>
          {t(`save.${format}`)}
        </Button>
      ))}
      {failure}
      {/* A drawing of its own, because the one on show may be in the middle of a stroke. */}
      <div ref={holder} hidden>
        <BoardDrawing {...board} />
      </div>
    </>
  );
}
