import type { ReactElement } from "react";
import { endOf } from "@/lib/game/record.ts";
import type { Game } from "@/lib/games/game.ts";
import type { BoardProps } from "../board/BoardDrawing.tsx";
import { Share } from "../share/Share.tsx";
import { AddToSet } from "../progress/AddToSet.tsx";
import { Row } from "../ui/Button.tsx";
import { SaveBoard } from "./SaveBoard.tsx";
import type { ExploreControls } from "./useExplore.ts";

interface Props {
  readonly game: Game;
  readonly board: BoardProps;
  readonly controls: ExploreControls;
}

/** Ways to take the board on show elsewhere. */
export function Keepsakes({ game, board, controls }: Props): ReactElement {
  return (
    <Row>
      <Share href={controls.href} />
      <SaveBoard {...board} />
      {game.offers.includes("editor") && <AddToSet position={endOf(controls.record, game.rules)} />}
    </Row>
  );
}
