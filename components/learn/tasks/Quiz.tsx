"use client";

import type { ReactElement } from "react";
import t from "#messages/tasks";
import { GoOn } from "../GoOn.tsx";
import { Predict, type Question } from "./Predict.tsx";
import { useCheck } from "./useCheck.ts";

/** Written choices as a check. A miss brings the next question, so trying each choice in turn does not pass. */
export function Quiz({ questions }: { readonly questions: readonly Question[] }): ReactElement {
  const { asked, round, isSpent, count, showFresh } = useCheck(questions);
  return (
    <Predict key={round} {...asked} counts={(reply) => count(reply, null)}>
      {isSpent && <GoOn icon="restart" label={t("check.another")} onTake={showFresh} />}
    </Predict>
  );
}
