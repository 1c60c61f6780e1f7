"use client";

import { useState, type ComponentType, type ReactElement, type ReactNode } from "react";
import t from "#messages/coach";
import type { Overlay } from "@/lib/coach/overlays.ts";
import type { Square } from "@/lib/game/board.ts";
import { isOver, playAll, type Position } from "@/lib/game/position.ts";
import { endsOf, type Move } from "@/lib/game/rules.ts";
import { learnerCommentaryOn, plainCommentaryOn } from "@/lib/games/commentary.ts";
import { rateFromTable } from "@/lib/solver/solver.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { Button } from "../ui/Button.tsx";
import { Coach } from "../coach/Coach.tsx";
import { STANDARD_KIT } from "./kit.ts";
import { ShowMe } from "./ShowMe.tsx";
import { useCoachedGame } from "./useCoachedGame.ts";

interface LayoutProps {
  readonly board: ReactNode;
  readonly children: ReactNode;
}

export interface FreePlayProps {
  readonly start: Position;
  readonly show: readonly Overlay[];
  /** The coach only says what happened, for a learner who has not met threats or forks yet. */
  readonly isPlain?: boolean;
  readonly Layout?: ComponentType<LayoutProps>;
  readonly onEnd?: () => void;
}

function Siblings({ board, children }: LayoutProps): ReactNode {
  return (
    <>
      {board}
      {children}
    </>
  );
}

/** A board and its coach. The learner plays both sides. */
export function FreePlay({
  start,
  show,
  isPlain = false,
  Layout = Siblings,
  onEnd,
}: FreePlayProps): ReactElement {
  const [moves, setMoves] = useState<readonly Square[]>([]);

  function onMove(move: Move): void {
    const square = endsOf(move).to;
    setMoves([...moves, square]);
    if (isOver(playAll(start, [...moves, square]))) onEnd?.();
  }

  const { board, coach, showMe } = useCoachedGame(
    STANDARD_KIT,
    rateFromTable,
    { start, moves },
    show,
    onMove,
    isPlain ? plainCommentaryOn : learnerCommentaryOn,
  );
  return (
    <Layout board={<PlayableBoard {...board} />}>
      <Coach {...coach}>
        {!isPlain && <ShowMe {...showMe} />}
        <Button
          look="quiet"
          icon="undo"
          disabled={moves.length === 0}
          onClick={() => setMoves(moves.slice(0, -1))}
        >
          {t("undo")}
        </Button>
        <Button look="quiet" icon="restart" disabled={moves.length === 0} onClick={() => setMoves([])}>
          {t("clear")}
        </Button>
      </Coach>
    </Layout>
  );
}
