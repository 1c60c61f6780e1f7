import clsx from "clsx";
import type { ReactElement } from "react";
import t from "#messages/menace";
import type { Square } from "@/lib/game/board.ts";
import { seeded, shuffled } from "@/lib/game/random.ts";
import type { BeadBox } from "@/lib/labs/menace/boxes.ts";
import { handfulOf, totalOf } from "@/lib/labs/menace/machine.ts";
import { describeBoard } from "@/lib/text/board.ts";
import { LOCALE } from "@/lib/text/forms.ts";
import { moveTo } from "../../board/geometry.ts";
import { MiniBoard } from "../../views/MiniBoard.tsx";
import styles from "./Matchbox.module.css";

const SLEEVE = 340;
const TRAY = 400;
const ROWS = 5;
const COLUMNS = 6;
/** Browsers disagree on regional abbreviations, such as 1.2K or 1.2k, so this takes the plain language's. */
const SHORT = new Intl.NumberFormat(new Intl.Locale(LOCALE).language, { notation: "compact" });

/** A square has little room, and some languages' abbreviations are longer than the digits. */
function shortCount(count: number): string {
  const [short, digits] = [SHORT.format(count), String(count)];
  return short.length <= digits.length ? short : digits;
}

/** A bead has its square's number as well as its colour. */
function Bead({ square, transform }: { readonly square: Square; readonly transform: string }): ReactElement {
  return (
    <g className={styles.bead} data-bead={square} transform={transform}>
      <circle r={27} />
      <text>{square}</text>
    </g>
  );
}

interface Props {
  readonly box: BeadBox;
  readonly beads: readonly number[];
  /** The square of the bead that was drawn. */
  readonly drawn?: Square | null;
  /** Slide the tray out. */
  readonly open?: boolean;
}

function Tray({ box, beads, drawn }: Props): ReactElement {
  const handful = handfulOf(box, beads, ROWS * COLUMNS);
  const shake = seeded(box.index);
  const heap = shuffled(handful, shake);
  const lifted = drawn ? heap.lastIndexOf(drawn) : -1;
  return (
    <g transform={`translate(${SLEEVE} 0)`}>
      <rect className={styles.tray} x={-20} y={12} width={TRAY + 14} height={SLEEVE - 24} rx={12} />
      {heap.map((square, index) => {
        const row = Math.floor(index / COLUMNS);
        const x = 36 + (index % COLUMNS) * 59 + (row % 2) * 24 + shake() * 4;
        const place = `translate(${x.toFixed()} ${(SLEEVE - 50 - row * 58 - shake() * 5).toFixed()})`;
        return (
          <g key={index} className={clsx(lifted >= 0 && index !== lifted && styles.left)}>
            {index === lifted && <circle className={styles.ring} r={32} transform={place} />}
            <Bead square={square} transform={place} />
          </g>
        );
      })}
      {heap.length === 0 && (
        <text x={TRAY / 2} y={SLEEVE / 2}>
          {t("box.empty-tray")}
        </text>
      )}
    </g>
  );
}

function describeBox({ index, position, squares }: BeadBox, beads: readonly number[]): string {
  return t("box.description", {
    number: index + 1,
    board: describeBoard(position.cells),
    isEmpty: totalOf(beads) === 0,
    kinds: squares.map((square, kind) => t("box.kind", { square, count: beads[kind] ?? 0 })),
  });
}

/** The label shows the box's board, with each kind of bead on its square: the likelier, the larger. */
export function Matchbox(props: Props): ReactElement {
  const { box, beads, drawn = null, open } = props;
  const total = totalOf(beads);
  return (
    <svg
      className={styles.matchbox}
      viewBox={`0 0 ${SLEEVE + (open ? TRAY : 0)} ${SLEEVE}`}
      role="img"
      aria-label={describeBox(box, beads)}
    >
      {open && <Tray {...props} />}
      <rect className={styles.sleeve} width={SLEEVE} height={SLEEVE} rx={16} />
      <path className={styles.striker} d={`M7 24V${SLEEVE - 24}`} />
      <g transform="translate(22 20)">
        <rect className={styles.label} x={-4} y={-4} width={308} height={308} rx={8} />
        <MiniBoard picture={{ cells: box.position.cells, last: drawn, struck: [] }} x={0} y={0} size={300} />
        {box.squares.map((square, kind) => {
          const count = beads[kind] ?? 0;
          const scale = 0.6 + 0.45 * Math.sqrt(count / (total || 1));
          return (
            <g key={square} transform={moveTo(square, 3)}>
              {count > 0 && (
                <Bead square={square} transform={`translate(0 -17) scale(${scale.toFixed(2)})`} />
              )}
              <text y={count > 0 ? 28 : 0} className={styles.count}>
                {count > 0 ? t("box.count", { count: shortCount(count) }) : t("box.none")}
              </text>
            </g>
          );
        })}
      </g>
    </svg>
  );
}
