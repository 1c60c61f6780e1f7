"use client";

import type { ReactElement } from "react";
import t from "#messages/coach";
import type { Overlay } from "@/lib/coach/overlays.ts";
import { isOver, type Position } from "@/lib/game/position.ts";
import { endOf } from "@/lib/game/record.ts";
import { learnerCommentaryOn, plainCommentaryOn } from "@/lib/games/commentary.ts";
import { rateFromTable } from "@/lib/solver/solver.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { KITS } from "../../game/kit.ts";
import { ShowMe } from "../../game/ShowMe.tsx";
import { useCoachedGame } from "../../game/useCoachedGame.ts";
import { Button } from "../../ui/Button.tsx";
import { useFinishStep } from "../context.ts";
import { TaskLayout } from "../Step.tsx";
import { useStepGame } from "../useStepGame.ts";

interface Props {
  readonly start: Position;
  /** With none, the coach only says what happened, for a learner who has not met threats or forks yet. */
  readonly show: readonly Overlay[];
}

/** A board and its coach. The learner plays both sides. */
export function FreePlay({ start, show }: Props): ReactElement {
  const finish = useFinishStep();
  const { rules } = KITS.standard;
  const [[moves, setMoves]] = useStepGame(rules, start);
  const isPlain = show.length === 0;
  const { board, coach, showMe } = useCoachedGame(KITS.standard, rateFromTable, {
    record: { start, moves },
    show,
    commentOn: isPlain ? plainCommentaryOn : learnerCommentaryOn,
    onMove(move) {
      setMoves([...moves, move]);
      if (isOver(endOf({ start, moves: [...moves, move] }, rules))) finish();
    },
  });
  return (
    <TaskLayout board={<PlayableBoard {...board} />}>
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
    </TaskLayout>
  );
}
