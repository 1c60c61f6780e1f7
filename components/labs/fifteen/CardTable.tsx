import clsx from "clsx";
import { useRef, type CSSProperties, type ReactElement } from "react";
import t from "#messages/fifteen";
import { cellAt, other, type Mark, type Square } from "@/lib/game/board.ts";
import { completedLines, type Line } from "@/lib/game/lines.ts";
import { emptyPosition, playAll } from "@/lib/game/position.ts";
import { CARDS, squareOfCard } from "@/lib/learn/fifteen.ts";
import { describeSquare } from "@/lib/text/board.ts";
import { labelsOf } from "@/lib/text/forms.ts";
import { BoardDrawing } from "../../board/BoardDrawing.tsx";
import { centreOf } from "../../board/geometry.ts";
import { MarkPicture } from "../../board/Marks.tsx";
import { useDigits } from "../../board/useDigits.ts";
import styles from "./Fifteen.module.css";

interface Props {
  /** X starts. */
  readonly moves: readonly Square[];
  readonly you: Mark;
  /** The cards lie in the magic square, and not on the table and in the players' hands. */
  readonly isSquare: boolean;
  /** A line to pick out, besides any that has been finished. */
  readonly line?: Line;
  /** The card that a clicker is on. */
  readonly lit?: number | null;
  readonly asks?: boolean;
  readonly onPick: (card: number) => void;
}

/** In hundredths of the table's side. */
const PITCH = 19.4;
const ROWS = { theirs: 15, upper: 40, lower: 60, yours: 85 };

/** The middle of a card. Those on the table keep their places, in rows of five and four that look like no grid. */
function placeOf(card: number, { moves, you, isSquare }: Props): [across: number, down: number] {
  const square = squareOfCard(card);
  if (isSquare) {
    const { x, y } = centreOf(square, 3);
    return [x / 3, y / 3];
  }
  const picked = moves.indexOf(square);
  if (picked < 0)
    return card <= 5 ? [50 + (card - 3) * PITCH, ROWS.upper] : [50 + (card - 7.5) * PITCH, ROWS.lower];
  const isYours = picked % 2 === Number(you === "O");
  return [50 + (Math.floor(picked / 2) - 2) * PITCH, isYours ? ROWS.yours : ROWS.theirs];
}

/** The standard game's nine squares, drawn as cards that can slide from one ground to the other. */
export function CardTable(props: Props): ReactElement {
  const { moves, you, isSquare, line, lit, asks, onPick } = props;
  const { cells, turn } = playAll(emptyPosition(), moves);
  const lines = line ? [line] : completedLines(cells, other(turn)).slice(0, 1);
  const table = useRef<HTMLDivElement>(null);
  useDigits(table, onPick);
  return (
    <div
      ref={table}
      className={clsx(styles.table, isSquare && styles.square)}
      role="group"
      aria-label={t("cards")}
      data-board={cells.join("")}
      data-asks={asks ? "" : undefined}
    >
      <div className={styles.hands} aria-hidden="true">
        <span className={styles[other(you)]}>{t("theirs")}</span>
        <span className={styles[you]}>{t("yours")}</span>
      </div>
      <div className={styles.grid}>
        <BoardDrawing cells={emptyPosition().cells} annotations={{ highlights: lines }} decorative />
      </div>
      {CARDS.map((card) => {
        const square = squareOfCard(card);
        const cell = cellAt(cells, square);
        const [across, down] = placeOf(card, props);
        const holder = cell === "-" ? "free" : cell === you ? "yours" : "theirs";
        return (
          <button
            key={card}
            type="button"
            className={clsx(
              styles.card,
              cell !== "-" && styles[cell],
              lines[0]?.squares.includes(square) && styles.inSum,
            )}
            style={{ "--across": `${across}%`, "--down": `${down}%`, "--order": card } as CSSProperties}
            data-square={square}
            data-lit={card === lit || undefined}
            aria-label={labelsOf(
              String(card),
              isSquare ? describeSquare(cells, square) : t("holder", { holder }),
            )}
            onClick={() => onPick(card)}
          >
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <text x={50} y={52}>
                {card}
              </text>
            </svg>
            {cell !== "-" && <MarkPicture mark={cell} />}
          </button>
        );
      })}
    </div>
  );
}
