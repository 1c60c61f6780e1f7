import type { ReactElement, ReactNode } from "react";
import t from "#messages/card-lab";
import tasks from "#messages/tasks";
import { other, type Mark } from "@/lib/game/board.ts";
import { emptyPosition } from "@/lib/game/position.ts";
import { playedMoves, squaresPlayed } from "@/lib/game/record.ts";
import { STANDARD_RULES } from "@/lib/game/rules.ts";
import type { CardList } from "@/lib/labs/cards/list.ts";
import { cardGameRemark, chooserOf } from "@/lib/labs/cards/remarks.ts";
import { rulePlayer } from "@/lib/players/opponents.ts";
import { PlayableBoard } from "../../board/PlayableBoard.tsx";
import { Coach } from "../../coach/Coach.tsx";
import { useDuel } from "../../game/useDuel.ts";
import { useFinishStep } from "../../learn/context.ts";
import { TaskLayout } from "../../learn/Step.tsx";
import { useStepGame } from "../../learn/useStepGame.ts";
import { Button } from "../../ui/Button.tsx";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { RuleStrip } from "./Cards.tsx";
import { cardVoice } from "./voice.ts";

const START = emptyPosition();

interface Props {
  readonly rules: CardList;
  /** The person always starts, and only a win finishes the step. */
  readonly mustBeBeaten?: boolean;
  readonly notice?: ReactNode;
}

export function CardGame({ rules, mustBeBeaten, notice }: Props): ReactElement {
  const finish = useFinishStep();
  // There is a game for each mark that the cards may play, and starting one clears the other.
  const [asX] = useStepGame(STANDARD_RULES, START, { part: `:${rules.join()}:X` });
  const [asO] = useStepGame(STANDARD_RULES, START, { part: `:${rules.join()}:O` });
  const [chosen, setChosen] = useKeyedState<Mark>(rules.join(), "O");
  const mark = asX[0].length > 0 ? "X" : chosen;
  const game = mark === "X" ? asX : asO;
  const moves = squaresPlayed(game[0]);
  const itsLast = playedMoves({ start: START, moves }).findLast(({ before }) => before.turn === mark);
  const { board, message, ending } = useDuel(game, {
    you: other(mark),
    computer: { choices: rulePlayer(rules) },
    onMove: (result) => (mustBeBeaten ? result === other(mark) : result) && finish(),
  });

  function restart(as: Mark): void {
    setChosen(as);
    for (const [, setMoves] of [asX, asO]) setMoves([]);
  }

  const look = ending ? "plain" : "quiet";
  return (
    <TaskLayout board={<PlayableBoard {...board} />}>
      {notice}
      <Coach message={message ?? cardVoice.tell(cardGameRemark(rules, mark, moves))}>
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
