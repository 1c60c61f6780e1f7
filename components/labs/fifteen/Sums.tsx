import { useState, type ReactElement } from "react";
import t from "#messages/fifteen";
import { LINES, linesThrough } from "@/lib/game/lines.ts";
import { cardOn, squareOfCard, sumFact } from "@/lib/learn/fifteen.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { Coach } from "../../coach/Coach.tsx";
import { useFinishStep } from "../../learn/context.ts";
import { GoOn } from "../../learn/GoOn.tsx";
import { TaskLayout } from "../../learn/Step.tsx";
import { useAct } from "../../stage/stage.ts";
import { Button } from "../../ui/Button.tsx";
import { useDelay } from "../../ui/useDelay.ts";
import { CardTable } from "./CardTable.tsx";
import styles from "./Fifteen.module.css";

const { say } = speaker(t);

/** The cards slide into the square, and each sum lights its line. */
export function Sums(): ReactElement {
  const finish = useFinishStep();
  const [isSquare, setSquare] = useState(false);
  useDelay(isSquare ? null : "slide", 400, () => setSquare(true));
  const [index, setIndex] = useState(-1);
  const line = LINES[index];

  function show(next: number): void {
    setIndex(next);
    if (index < 0) finish(false);
  }
  /** A tap on a card goes round the sums that hold it. */
  function showNextWith(card: number): void {
    const own = linesThrough(squareOfCard(card)).map((each) => LINES.indexOf(each));
    show(own.find((each) => each > index) ?? own[0] ?? index);
  }
  useAct({
    onNext: index < LINES.length - 1 ? () => show(index + 1) : undefined,
    onPrevious: line && (() => setIndex(index - 1)),
  });

  return (
    <TaskLayout
      board={<CardTable moves={[]} you="X" isSquare={isSquare} line={line} onPick={showNextWith} />}
    >
      <Coach
        message={{
          tone: "neutral",
          title: line ? say(sumFact(line)) : t("choose-sum"),
          text: line ? t("is-line", { line }) : "",
        }}
      >
        <div className={styles.sums}>
          {LINES.map((each, at) => (
            <Button
              key={at}
              look={at === index ? "primary" : "plain"}
              aria-pressed={at === index}
              data-lit={at === index || undefined}
              onClick={() => show(at)}
            >
              {each.squares.map(cardOn).join("+")}
            </Button>
          ))}
        </div>
        {line && <GoOn />}
      </Coach>
    </TaskLayout>
  );
}
