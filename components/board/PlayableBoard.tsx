"use client";

import {
  memo,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
} from "react";
import t from "#messages/board";
import { sideOf, type Square } from "@/lib/game/board.ts";
import { describeSquare } from "@/lib/text/board.ts";
import { BoardDrawing, type BoardProps } from "./BoardDrawing.tsx";
import { useDigits } from "./useDigits.ts";
import { useWho } from "../stage/who.ts";
import styles from "./Board.module.css";

export interface PlayableProps extends BoardProps {
  /** Called for any square, filled or not: the caller knows the rules. */
  readonly onChoose: (square: Square) => void;
  /** A finger or a mouse drawn from one square to another. While it is given, the board does not scroll the page. */
  readonly onStroke?: (from: Square, to: Square) => void;
  readonly label?: string;
  /** Two quick taps on one square are meant, as when counting hands. */
  readonly repeats?: boolean;
  /** The square that a clicker is on. */
  readonly lit?: Square | null;
  /** It is waiting for her, so the guide may point at it. */
  readonly asks?: boolean;
  /** In place of the usual one. The annotations are then only spoken. */
  readonly drawing?: ReactElement;
}

/** Moving the focus, as every tap does, need not draw the board again. */
const Drawing = memo(BoardDrawing);

const ARROWS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function neighbour(square: number, side: number, [rows, columns]: readonly [number, number]): number {
  const within = (index: number): number => Math.min(side - 1, Math.max(0, index));
  return within(Math.floor((square - 1) / side) + rows) * side + within(((square - 1) % side) + columns) + 1;
}

/** A touch reports the element where it began, so the square is found from the point. */
function squareUnder({ clientX, clientY }: PointerEvent): Square | null {
  const button = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-square]");
  return button ? Number(button.dataset.square) : null;
}

/** The drawing under a grid of buttons. It is one tab stop: arrows move, Enter or a digit plays. */
export function PlayableBoard({
  onChoose,
  onStroke,
  label = t("label"),
  repeats,
  lit,
  asks,
  drawing,
  ...board
}: PlayableProps): ReactElement {
  const { cells, annotations } = board;
  const side = sideOf(cells);
  const hasClass = useWho() === "class";
  const frame = useRef<HTMLDivElement>(null);
  const [tabStop, setTabStop] = useState(1);

  const [isByKeyboard, setByKeyboard] = useState(false);
  const keysId = useId();
  const strokeStart = useRef<Square | null>(null);

  function endStroke(event: PointerEvent): void {
    const [from, to] = [strokeStart.current, squareUnder(event)];
    strokeStart.current = null;
    if (from && to && from !== to) onStroke?.(from, to);
  }

  function focusOn(square: Square): void {
    frame.current?.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus();
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>, square: number): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    focusOn(neighbour(square, side, arrow));
  }

  function onDigit(square: Square): void {
    if (frame.current?.contains(document.activeElement)) focusOn(square);
    onChoose(square);
  }
  // On a bigger board a digit could be the start of any of several squares.
  useDigits(frame, side === 3 ? onDigit : null);

  return (
    <div
      ref={frame}
      className={styles.playable}
      data-board={cells.join("")}
      role="group"
      aria-label={label}
      aria-describedby={keysId}
      data-repeats={repeats}
      data-asks={asks ? "" : undefined}
    >
      {drawing ?? <Drawing numbered={hasClass} {...board} decorative />}
      <div
        className={styles.squares}
        data-by-keyboard={isByKeyboard || undefined}
        onFocus={({ target }) => setByKeyboard(target.matches(":focus-visible"))}
        data-strokes={onStroke && ""}
        onPointerDown={onStroke && ((event) => (strokeStart.current = squareUnder(event)))}
        onPointerUp={onStroke && endStroke}
        style={{ gridTemplateColumns: `repeat(${side}, 1fr)` }}
      >
        {cells.map((cell, index) => {
          const square = index + 1;
          return (
            <button
              key={square}
              type="button"
              data-square={square}
              data-lit={square === lit || undefined}
              className={cell === "-" ? styles.empty : undefined}
              aria-label={describeSquare(cells, square, annotations)}
              tabIndex={square === Math.min(tabStop, cells.length) ? 0 : -1}
              onFocus={() => setTabStop(square)}
              onClick={() => onChoose(square)}
              onKeyDown={(event) => onKeyDown(event, square)}
            />
          );
        })}
      </div>
      <span id={keysId} className={styles.keys} aria-hidden="true">
        {t("keys")}
      </span>
    </div>
  );
}
