import { clsx } from "clsx";
import { memo, type ReactElement } from "react";
import t from "#messages/explore";
import { highlightMove } from "@/lib/coach/overlays.ts";
import { playedMoves, type GameRecord } from "@/lib/game/record.ts";
import type { Move } from "@/lib/game/rules.ts";
import type { Cells } from "@/lib/game/board.ts";
import type { Rate } from "@/lib/solver/score.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import type { GameKit } from "../game/kit.ts";
import styles from "./MoveList.module.css";

interface Drawn {
  readonly game: GameKit;
  readonly cells: Cells;
  readonly move: Move | null;
}

interface ListedStep extends Drawn {
  /** The start is 0. */
  readonly number: number;
  readonly label: string;
  readonly isMistake: boolean;
}

export function stepsOf(game: GameKit, rate: Rate, record: GameRecord<Move>): ListedStep[] {
  const { rules } = game;
  return [
    { game, cells: record.start.cells, move: null, number: 0, label: t("moves.start"), isMistake: false },
    ...playedMoves(record, rules).map(({ before, move, after }, index) => {
      const isMistake = rate(before)?.find((each) => each.move === move)?.verdict === "mistake";
      const number = index + 1;
      const about = { number, me: before.turn, move, side: rules.side };
      const label = t(isMistake ? "moves.mistake" : "moves.move", about);
      return { game, cells: after.cells, move, number, label, isMistake };
    }),
  ];
}

const Thumbnail = memo(
  function Thumbnail({ game, cells, move }: Drawn): ReactElement {
    const highlights = move === null ? [] : [highlightMove(move)];
    return <BoardDrawing {...game.thumbnail(cells, { highlights })} decorative />;
  },
  (old, now) => old.game === now.game && old.move === now.move && old.cells.join() === now.cells.join(),
);

interface StepProps extends ListedStep {
  readonly isUndone: boolean;
  readonly isCurrent: boolean;
  readonly onChoose: () => void;
}

export function MoveStep(props: StepProps): ReactElement {
  const { game, cells, move, label, isMistake, isUndone, isCurrent, onChoose } = props;
  return (
    <li>
      <button
        type="button"
        className={clsx(isUndone && styles.undone)}
        aria-label={label}
        title={label}
        aria-current={isCurrent ? "step" : undefined}
        onClick={onChoose}
      >
        <Thumbnail game={game} cells={cells} move={move} />
        {isMistake && <span className={styles.mistake}>!</span>}
      </button>
    </li>
  );
}
