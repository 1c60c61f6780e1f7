import { useState, type ReactElement } from "react";
import t from "#messages/fifteen";
import { emptyPosition, legalMoves } from "@/lib/game/position.ts";
import { squaresPlayed } from "@/lib/game/record.ts";
import { STANDARD_RULES } from "@/lib/game/rules.ts";
import { cardOn, CARDS, fifteenRemark, squareOfCard } from "@/lib/learn/fifteen.ts";
import { tricksterMoves } from "@/lib/players/trickster.ts";
import { speaker, type Message } from "@/lib/text/catalogue.ts";
import { Coach } from "../../coach/Coach.tsx";
import { KITS } from "../../game/kit.ts";
import { useDuel } from "../../game/useDuel.ts";
import { useFinishStep } from "../../learn/context.ts";
import { GoOn } from "../../learn/GoOn.tsx";
import { RestartButton, TaskLayout } from "../../learn/Step.tsx";
import { useStepGame } from "../../learn/useStepGame.ts";
import { cue } from "../../progress/cues.ts";
import { useAct } from "../../stage/stage.ts";
import { Switch } from "../../ui/Choices.tsx";
import { CardTable } from "./CardTable.tsx";

const { tell } = speaker(t);
/** It offers no show of hands, whose board would give the game away. */
const IN_DISGUISE = { ...KITS.standard, offers: [] };

/** The first game keeps the square a secret until it is over. In the rematch she starts, may look, and must not lose. */
export function FifteenGame({ isRematch }: { readonly isRematch: boolean }): ReactElement {
  const you = isRematch ? "X" : "O";
  const finish = useFinishStep();
  const [isSquare, setSquare] = useState(false);
  const [[played, setMoves]] = useStepGame(STANDARD_RULES, emptyPosition(), { counts: true });
  const moves = squaresPlayed(played);
  const { board, message, state, ending, restart } = useDuel([played, setMoves], {
    game: IN_DISGUISE,
    you,
    computer: { choices: tricksterMoves },
    onMove(result) {
      if (result && (!isRematch || result === "draw")) finish(result === "draw");
      else cue("mark");
    },
  });
  const pick = (card: number): void => board.onChoose(squareOfCard(card));
  const free = CARDS.filter((card) => legalMoves(state).includes(squareOfCard(card)));
  const isSecretDue = ending !== null && !isRematch && !isSquare;
  const showSecret = (): void => setSquare(true);
  const lit = useAct({
    pointer: board.asks ? { moment: moves.join(), over: "choices", targets: free, pick } : undefined,
    onNext: isSecretDue ? showSecret : undefined,
  });
  function playAgain(): void {
    restart();
    if (!isRematch) setSquare(false);
  }

  // The duel's own advice and refusals name squares, so they are said again in cards.
  const best = board.annotations?.best?.map(cardOn).sort().map(String) ?? [];
  const aside: Message | null =
    message && !ending
      ? { tone: "neutral", title: t("your-turn"), text: best.length > 0 ? t("advice", { best }) : t("taken") }
      : null;
  const said = aside ?? tell(fifteenRemark(you, moves));
  const isTold = ending !== null && !isRematch && isSquare;
  const mustRetry = isRematch && ending !== null && ending !== "draw";
  return (
    <TaskLayout board={<CardTable {...{ moves, you, isSquare, lit }} asks={board.asks} onPick={pick} />}>
      <Coach
        message={
          isTold
            ? { tone: "good", title: t("secret"), text: t("secret-why", { ending, you }) }
            : isRematch && ending === "draw"
              ? { ...said, tone: "good" }
              : said
        }
      >
        {isRematch && (
          <Switch on={isSquare} onChange={setSquare}>
            {t("show-square")}
          </Switch>
        )}
        {isSecretDue && <GoOn label={t("tell")} icon="next" onTake={showSecret} />}
        {mustRetry && <GoOn label={t("again")} onTake={playAgain} />}
        {ending && !mustRetry && (
          <>
            {!isSecretDue && <GoOn />}
            <RestartButton look="quiet" onRestart={playAgain}>
              {t("again")}
            </RestartButton>
          </>
        )}
      </Coach>
    </TaskLayout>
  );
}
