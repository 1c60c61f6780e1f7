import { finishedLines, annotate } from "@/lib/coach/overlays.ts";
import type { Annotations } from "@/lib/game/annotations.ts";
import { emptyPosition, marksPlaced, play, playAll, type Position } from "@/lib/game/position.ts";
import { gameOfMiss, ideaOfMiss } from "@/lib/proof/remarks.ts";
import { stageOf, type Wall } from "@/lib/proof/wall.ts";
import { useDelay } from "../ui/useDelay.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";

const MOVE_MS = 1100;

interface BoardShow {
  readonly position: Position;
  readonly annotations: Annotations;
  /** Plays a lost game again, from its first move. */
  readonly replay?: () => void;
}

/** What is on the board: the question, its answer once revealed, or her move and what comes of it. Null between questions. */
export function useBoardShow(wall: Wall, isRevealed: boolean): BoardShow | null {
  const stage = stageOf(wall);
  const game = stage.kind === "missed" ? gameOfMiss(wall, stage) : [];
  const herMove = "board" in stage ? marksPlaced(stage.board.position) + 1 : 0;
  const moment = `${wall.taps} ${stage.kind}`;
  const [count, setCount] = useKeyedState(moment, herMove);
  useDelay(count < game.length ? `${moment} ${count}` : null, MOVE_MS, () => setCount(count + 1));
  if (!("board" in stage) || stage.kind === "reopened") return null;

  const asked = stage.board.position;
  if (isRevealed) return { position: asked, annotations: annotate(asked, ["best", "values"]) };
  if (stage.kind === "asking") return { position: asked, annotations: {} };
  const isMissed = stage.kind === "missed";
  const position = isMissed ? playAll(emptyPosition(), game.slice(0, count)) : play(asked, stage.square);
  // The line that she could have won with is soon spoilt, and is then no help.
  const isLit = stage.board.kind === "win" ? count === herMove : count >= herMove;
  const highlights = isMissed && isLit ? ideaOfMiss(stage).highlights : [];
  const isLost = game.length > herMove;
  return {
    position,
    annotations: { ...finishedLines(position.cells), highlights },
    replay: isLost ? () => setCount(0) : undefined,
  };
}
