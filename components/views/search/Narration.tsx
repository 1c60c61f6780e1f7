import type { MouseEvent, ReactElement } from "react";
import t from "#messages/search";
import { speaker } from "@/lib/text/catalogue.ts";
import { signed } from "@/lib/text/forms.ts";
import { SCORES } from "@/lib/views/search/guesses.ts";
import { isRunning, pseudocode } from "@/lib/views/search/narration.ts";
import { resultScoring, type Method } from "@/lib/views/search/run.ts";
import { windowOf } from "@/lib/views/search/steps.ts";
import { Button } from "../../ui/Button.tsx";
import { rich } from "../../ui/rich.ts";
import type { SearchState } from "./useSearch.ts";
import styles from "./Search.module.css";

const { say } = speaker(t);

interface Props {
  readonly search: SearchState;
  readonly method: Method;
  readonly predict: boolean;
  /** The score that a class's clicker is on, from 1. */
  readonly lit: number | null;
}

/** A step in words, in figures and in pseudocode. */
export function Narration({ search, method, predict, lit }: Props): ReactElement {
  const { root, step, facts, asking, playing, tally, guess, forget } = search;
  const prunes = method === "alpha-beta";
  const window = windowOf(step.frame);
  // The first step asks nothing, so whoever comes back to it can clear her answers there.
  const offersReset = forget && step.index === 0 && tally.asked > 0;
  function reset({ currentTarget }: MouseEvent): void {
    currentTarget.parentElement?.focus();
    forget?.();
  }
  return (
    <div className={styles.narration}>
      <p className={styles.progress}>
        <span>{t("progress", { step: step.index + 1, steps: root.steps })}</span>{" "}
        <span>{t("seen", step)}</span>
      </p>
      <p className={styles.sentence} data-answer aria-live={playing && !asking ? "off" : "polite"}>
        {say(facts)}
      </p>
      {predict && (
        <div
          className={styles.guesses}
          data-answer
          role="group"
          aria-label={t("prediction.label")}
          tabIndex={-1}
        >
          {offersReset ? (
            <Button icon="restart" onClick={reset}>
              {t("prediction.again")}
            </Button>
          ) : (
            SCORES.map((score, index) => (
              <Button
                key={score}
                aria-label={t("prediction.choice", { score, result: resultScoring(score) })}
                disabled={!asking}
                data-lit={lit === index + 1 || undefined}
                onClick={() => guess(score)}
              >
                {signed(score)}
              </Button>
            ))
          )}
          <span>{tally.asked > 0 ? t("prediction.tally", tally) : !asking && t("prediction.waiting")}</span>
        </div>
      )}
      {prunes && (
        <p className={styles.window} data-answer style={asking ? { visibility: "hidden" } : undefined}>
          <span>{rich(t.parts("window", { ...window, strong: (text) => <strong>{text}</strong> }))}</span>
          <span aria-hidden="true">
            {SCORES.map((score) => (
              <span key={score} data-inside={(score > window.alpha && score < window.beta) || undefined}>
                {signed(score)}
              </span>
            ))}
          </span>
        </p>
      )}
      <ol className={styles.code} aria-label={t("code.label")}>
        {pseudocode(method).map((line) => (
          <li key={line.id} aria-current={isRunning(line, step) ? "step" : undefined}>
            {"  ".repeat(line.indent) + t(`code.${line.id}`, { prunes })}
          </li>
        ))}
      </ol>
    </div>
  );
}
