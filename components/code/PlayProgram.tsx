import { useState, type ReactElement } from "react";
import t from "#messages/code";
import { squaresGiven } from "@/lib/code/answers.ts";
import type { Interview } from "@/lib/code/interview.ts";
import { askedAt, gameRemark } from "@/lib/code/replay.ts";
import { other, type Mark } from "@/lib/game/board.ts";
import { emptyPosition } from "@/lib/game/position.ts";
import { playedMoves, squaresPlayed } from "@/lib/game/record.ts";
import type { Move } from "@/lib/game/rules.ts";
import { codeVoice } from "@/lib/text/code.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { Coach } from "../coach/Coach.tsx";
import { useDuel } from "../game/useDuel.ts";
import { Button } from "../ui/Button.tsx";
import { Scene } from "./Findings.tsx";

interface Props {
  readonly player: NonNullable<Interview["player"]>;
  readonly source: string;
  readonly onLine: (line: number | null) => void;
}

/** The test asked it every board that a game can reach, so it need not be run again. */
export function PlayProgram({ player: { given, traces }, ...scene }: Props): ReactElement {
  const [mark, setMark] = useState<Mark>("O");
  const [moves, setMoves] = useState<readonly Move[]>([]);
  const { board, message } = useDuel([moves, setMoves], {
    you: other(mark),
    computer: { choices: (position) => squaresGiven(given, position) },
  });
  const squares = squaresPlayed(moves);
  const last = playedMoves({ start: emptyPosition(), moves: squares }).findLast(
    ({ before }) => before.turn === mark,
  );
  const restart = (as: Mark): void => (setMark(as), setMoves([]));
  return (
    <Scene
      board={<PlayableBoard {...board} numbered />}
      traced={last && askedAt(traces, last.before, last.move)}
      {...scene}
    >
      <Coach message={message ?? codeVoice.tell(gameRemark(mark, squares))}>
        <Button icon="restart" onClick={() => restart("O")}>
          {t("game.you-start")}
        </Button>
        <Button icon="play" onClick={() => restart("X")}>
          {t("game.it-starts")}
        </Button>
      </Coach>
    </Scene>
  );
}
