"use client";

import { type ReactElement } from "react";
import t from "#messages/explore";
import { stateFact, toneOf, verdictFact } from "@/lib/coach/remarks.ts";
import type { State } from "@/lib/game/rules.ts";
import type { Rate } from "@/lib/solver/score.ts";
import { capitalise, moveName } from "@/lib/text/forms.ts";
import { gameVoice, type GameKit } from "../game/kit.ts";
import styles from "./Explore.module.css";

interface Props {
  readonly game: GameKit;
  readonly rate: Rate;
  readonly state: State;
}

/** Every legal move with its reason, best first. */
export function EveryMove({ game: { rules, reasoning }, rate, state }: Props): ReactElement {
  const { say } = gameVoice;
  const moves = [...(rate(state) ?? [])].sort((first, second) => second.score - first.score);
  return (
    <>
      <p>{say(stateFact(state, rules))}</p>
      <ul className={styles.everyMove}>
        {moves.map((scored) => (
          <li key={scored.move}>
            <strong>{capitalise(moveName(scored.move, rules.side))}</strong>{" "}
            <span className={styles[toneOf(scored)]}>
              {t("verdict", { verdict: say(verdictFact(scored)), value: scored })}
            </span>{" "}
            <span>{say(reasoning.judge(rate, state, scored.move)?.reason ?? [])}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
