"use client";

import type { ReactElement } from "react";
import t from "#messages/tasks";
import type { Position } from "@/lib/game/position.ts";
import { lineOwnerOf, responseTo, type LineOwner } from "@/lib/learn/who-won.ts";
import { questionKey } from "@/lib/puzzles/puzzle.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { Coach } from "../../coach/Coach.tsx";
import { useReveal } from "../../stage/stage.ts";
import { Button } from "../../ui/Button.tsx";
import { Face } from "../../ui/Face.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useFinishStep } from "../context.ts";
import { GoOn } from "../GoOn.tsx";
import { TaskLayout } from "../Step.tsx";
import { useReport } from "../useReport.ts";
import { useCheck } from "./useCheck.ts";
import styles from "./tasks.module.css";

const { tell } = speaker(t);
const ANSWERS: readonly LineOwner[] = ["X", "O", "nobody"];
const STROKES = { X: "M8 7L25 25M24 7L7 25", O: "M16 6a10 10 0 1 0 .1 0" };

interface Props {
  readonly boards: readonly Position[];
  readonly isCheck?: boolean;
}

export function WhoWon({ boards, isCheck = false }: Props): ReactElement {
  const finish = useFinishStep();
  const { asked: position, round, isSpent, count, showFresh } = useCheck(boards);
  const puzzle = { theme: "spot-the-line", position } as const;
  const report = useReport();
  const truth = lineOwnerOf(position);
  const [picked, setPicked] = useKeyedState<LineOwner | null>(round, null);
  const answer = useReveal(questionKey(puzzle)) ? truth : picked;
  const response = answer && responseTo(position, answer);

  function choose(owner: LineOwner): void {
    if (picked === truth) return;
    setPicked(owner);
    const reply = { position, given: [ANSWERS.indexOf(owner) + 1], isRight: owner === truth };
    if (!isCheck) report(reply);
    if (isCheck ? count(reply, puzzle) : reply.isRight) finish();
  }

  const question = {
    tone: "neutral",
    title: t("who.question"),
    text: round > 0 ? t("who.help") : "",
  } as const;
  return (
    <TaskLayout board={<Diagram cells={position.cells} annotations={response?.annotations} />}>
      <Coach message={response ? tell(response.remark) : question}>
        <div role="group" aria-label={t("who.choices")} className={styles.pictures}>
          {ANSWERS.map((owner) => (
            <Button
              key={owner}
              aria-pressed={owner === answer}
              data-once
              data-spoken
              onClick={() => choose(owner)}
            >
              {owner === "nobody" ? (
                <>
                  {!position.cells.includes("-") ? <Face who="cat" /> : <Icon name="minus" />}
                  {t("who.nobody")}
                </>
              ) : (
                <>
                  <svg className={styles.mark} viewBox="0 0 32 32" aria-hidden="true">
                    <path d={STROKES[owner]} stroke={owner === "X" ? "var(--x)" : "var(--o)"} />
                  </svg>
                  <span className="visually-hidden">{owner}</span>
                </>
              )}
            </Button>
          ))}
        </div>
        {isSpent && <GoOn icon="restart" label={t("check.again")} onTake={showFresh} />}
      </Coach>
    </TaskLayout>
  );
}
