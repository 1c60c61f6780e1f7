import { useState, type ReactElement } from "react";
import t from "#messages/strategy";
import { annotate } from "@/lib/coach/overlays.ts";
import { other, type Square } from "@/lib/game/board.ts";
import { endOfTrail, type MapBoard, type Trail } from "@/lib/strategy/map.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { MapDrawing, SIDE } from "./MapDrawing.tsx";
import { useMapCamera } from "./useMapCamera.ts";
import styles from "./Strategy.module.css";

interface Props {
  readonly trail: Trail;
  readonly lit: Square | null;
  readonly onChoose: (square: Square) => void;
  readonly onGo: (board: MapBoard) => void;
}

/** The map, under the squares of the board that is in focus. */
export function MapStage({ trail, lit, onChoose, onGo }: Props): ReactElement {
  const [stage, setStage] = useState<HTMLElement | null>(null);
  useMapCamera(stage, trail, onGo);
  const [root, ...way] = trail;
  const { you, position, inside } = endOfTrail(trail);
  const them = other(you);
  // A screen reader hears what each little board shows: what the reply is worth, and your answer to it.
  const labels = inside.flatMap(({ reply, answer, outcome }) =>
    reply && answer ? { square: reply, text: "", spoken: t("then", { them, answer, outcome }) } : [],
  );
  return (
    <div ref={setStage}>
      <PlayableBoard
        label={t("board", { them })}
        cells={position.cells}
        annotations={{ ...annotate(position, ["values"]), labels }}
        lit={lit}
        onChoose={onChoose}
        drawing={
          <svg className={styles.drawing} viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
            <g data-camera>
              <MapDrawing board={root} way={way} />
            </g>
          </svg>
        }
      />
    </div>
  );
}
