import { useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/card-lab";
import tasks from "#messages/tasks";
import { annotate } from "@/lib/coach/overlays.ts";
import { other, type Mark, type Square } from "@/lib/game/board.ts";
import { emptyPosition, endingOf, isOver, legalMoves, play, playAll } from "@/lib/game/position.ts";
import { playedMoves } from "@/lib/game/record.ts";
import type { CardList } from "@/lib/labs/cards/list.ts";
import { cardGameRemark, chooserOf } from "@/lib/labs/cards/remarks.ts";
import { chooseMove, rulePlayer } from "@/lib/players/opponents.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { Coach } from "../../coach/Coach.tsx";
import { useTurns } from "../../game/useTurns.ts";
import { useClassMove } from "../../stage/clicker.ts";
import { Button } from "../../ui/Button.tsx";
import { useFinishStep } from "../../learn/context.ts";
import { TaskLayout } from "../../learn/Step.tsx";
import { RuleStrip } from "./Cards.tsx";
import { cardVoice } from "./voice.ts";

const START = emptyPosition();
const NO_MOVES: readonly Square[] = [];

interface Props {
  readonly rules: CardList;
  /** The person always starts, and only a win finishes the step. */
  readonly mustBeBeaten?: boolean;
  readonly notice?: ReactNode;
}

export function CardGame({ rules, mustBeBeaten, notice }: Props): ReactElement {
  const finish = useFinishStep();
  const [mark, setMark] = useState<Mark>("O");
  const [moves, setMoves] = useKeyedState(rules.join(), NO_MOVES);
  const position = playAll(START, moves);
  const itsLast = playedMoves({ start: START, moves }).findLast(({ before }) => before.turn === mark);

  function move(square: Square): void {
    setMoves([...moves, square]);
    const ending = endingOf(play(position, square));
    if (mustBeBeaten ? ending === other(mark) : ending) finish();
  }
  function restart(as: Mark): void {
    setMark(as);
    setMoves(NO_MOVES);
  }
  useClassMove(isOver(position) ? null : position.turn === mark ? [] : legalMoves(position));
  const { refusal, onChoose } = useTurns({
    moment: moves,
    position,
    next: isOver(position) ? null : position.turn === mark ? "machine" : "person",
    onPerson: move,
    onMachine: () => move(chooseMove(rulePlayer(rules), position, Math.random)),
  });

  const look = isOver(position) ? "plain" : "quiet";
  return (
    <TaskLayout
      board={
        <PlayableBoard cells={position.cells} annotations={annotate(position, [])} onChoose={onChoose} />
      }
    >
      {notice}
      <Coach message={refusal ?? cardVoice.tell(cardGameRemark(rules, mark, moves))}>
        <Button look={look} icon="restart" onClick={() => restart("O")}>
          {tasks("start-again")}
        </Button>
        {!mustBeBeaten && (
          <Button look={look} icon="play" onClick={() => restart("X")}>
            {t("game.let-it-start")}
          </Button>
        )}
      </Coach>
      <RuleStrip rules={rules} pointAt={itsLast ? chooserOf(rules, itsLast.before) : null} />
    </TaskLayout>
  );
}
