import { useEffect, type ReactElement } from "react";
import t from "#messages/menace";
import players from "#messages/players";
import { boxFor } from "@/lib/labs/menace/boxes.ts";
import { OUTCOMES } from "@/lib/labs/menace/curve.ts";
import { beadsIn, NEW_GAME, newMachine, train, USUAL_REWARDS } from "@/lib/labs/menace/machine.ts";
import { trainingRemark } from "@/lib/labs/menace/remarks.ts";
import { MOST_GAMES, REWARD_RANGE, SEED_RANGE } from "@/lib/labs/menace/saved.ts";
import { OPPONENT_IDS, type OpponentId } from "@/lib/players/ladder.ts";
import { OPPONENTS } from "@/lib/players/opponents.ts";
import { choicesOf } from "@/lib/stage/clicker.ts";
import { speaker, type Message } from "@/lib/text/catalogue.ts";
import { signed } from "@/lib/text/forms.ts";
import { showAnswer } from "../../ui/showAnswer.ts";
import { useAct } from "../../stage/stage.ts";
import { writeAll } from "../../storage/slots.ts";
import { useDelay } from "../../ui/useDelay.ts";
import { useKeyedState } from "../../ui/useKeyedState.ts";
import { Coach } from "../../coach/Coach.tsx";
import { Button, Row } from "../../ui/Button.tsx";
import { useFinishStep } from "../../learn/context.ts";
import { WideLayout } from "../../learn/Step.tsx";
import { Curve } from "./Curve.tsx";
import { Matchbox } from "./Matchbox.tsx";
import { changeLab, useLab } from "./store.ts";
import styles from "./Menace.module.css";

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [least: number, most: number];
  readonly format?: (value: number) => string;
  readonly onChange: (value: number) => void;
}

function Stepper({
  label,
  value,
  range: [least, most],
  format = String,
  onChange,
}: StepperProps): ReactElement {
  return (
    <div role="group" aria-label={label} className={styles.stepper}>
      <span>{label}</span>
      <Button
        icon="minus"
        aria-label={t("settings.lower", { label })}
        disabled={value <= least}
        onClick={() => onChange(value - 1)}
      />
      <strong aria-live="polite">{format(value)}</strong>
      <Button
        icon="plus"
        aria-label={t("settings.higher", { label })}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}

/** The rewards and the seed. A change applies from the next game, so no training is lost. */
function Settings(): ReactElement {
  const { owner, rewards, machine } = useLab();
  return (
    <div className={styles.settings}>
      {OUTCOMES.map((outcome) => (
        <Stepper
          key={outcome}
          label={t("settings.reward", { outcome })}
          value={rewards[outcome]}
          range={REWARD_RANGE}
          format={signed}
          onChange={(beads) => changeLab(owner, () => ({ rewards: { ...rewards, [outcome]: beads } }))}
        />
      ))}
      <Stepper
        label={t("settings.seed")}
        value={machine.seed}
        range={SEED_RANGE}
        onChange={(seed) => changeLab(owner, (lab) => ({ machine: { ...lab.machine, seed } }))}
      />
    </div>
  );
}

const RUNS: readonly number[] = [100, 1000, 5000];
/** A run is played in slices, between which the page draws and answers. */
const FEWEST_SLICES = 20;
const MOST_GAMES_A_SLICE = 100;
const SLICE_GAP_MS = 16;
const FIRST_BOX = boxFor(NEW_GAME.position);
const TRAINING: Message = { tone: "neutral", title: t("training.running"), text: t("training.watch") };

export function Trainer({ withSettings }: { readonly withSettings: boolean }): ReactElement {
  const finish = useFinishStep();
  const { owner, machine, rewards, opponent, isTraining, beforeReset } = useLab();
  const [run, setRun] = useKeyedState<{ readonly games: number; readonly left: number } | null>(owner, null);
  const isRunning = run !== null;
  const room = MOST_GAMES - machine.outcomes.length;
  const isResetToOwnRewards =
    machine.outcomes.length === 0 && OUTCOMES.some((outcome) => rewards[outcome] !== USUAL_REWARDS[outcome]);

  // A run is saved once, when it ends, or its step or page is left. Meanwhile no coach reads out its slices.
  useEffect(() => {
    if (!isRunning) return;
    changeLab(owner, ({ game }) => ({ isTraining: true, game: null, wasInterrupted: game !== null }));
    const save = (): void => changeLab(owner, () => ({ isTraining: false }));
    function saveNow(): void {
      save();
      writeAll();
    }
    addEventListener("pagehide", saveNow);
    return () => {
      removeEventListener("pagehide", saveNow);
      save();
    };
  }, [isRunning, owner]);

  useDelay(run, SLICE_GAP_MS, () => {
    if (!run) return;
    const slice = Math.min(run.left, room, MOST_GAMES_A_SLICE, Math.ceil(run.games / FEWEST_SLICES));
    const left = Math.min(run.left, room) - slice;
    changeLab(owner, (lab) => ({
      isTraining: true,
      machine: train(lab.machine, OPPONENTS[lab.opponent], lab.rewards, slice),
    }));
    setRun(left > 0 ? { ...run, left } : null);
    if (left === 0) finish();
  });

  const start = (games: number): void => setRun({ games, left: games });
  const canStart = !isTraining && room > 0;
  const lit = useAct({ isBusy: isRunning, pointer: choicesOf("train", canStart ? RUNS : [], start) });

  function reset(): void {
    setRun(null);
    changeLab(owner, (lab) => ({
      machine: newMachine(lab.machine.seed),
      game: null,
      wasInterrupted: false,
      beforeReset: lab.machine.outcomes.length > 0 ? lab.machine : lab.beforeReset,
    }));
  }

  return (
    <WideLayout>
      <div className={styles.trainer}>
        {withSettings && <Settings />}
        <Row className={styles.runs}>
          <label className={styles.opponent}>
            {t("training.against")}
            <select
              value={opponent}
              onChange={({ target }) => changeLab(owner, () => ({ opponent: target.value as OpponentId }))}
            >
              {OPPONENT_IDS.map((id) => (
                <option key={id} value={id}>
                  {t("training.opponent", { id, knows: players("knows", { id }) })}
                </option>
              ))}
            </select>
          </label>
          {RUNS.map((games, index) => (
            <Button
              key={games}
              look="primary"
              disabled={!canStart}
              data-lit={lit === index + 1 || undefined}
              onClick={(event) => {
                start(games);
                showAnswer(event);
              }}
            >
              {t("training.run", { games })}
            </Button>
          ))}
          <Button look="quiet" icon="stop" disabled={!run} onClick={() => setRun(null)}>
            {t("training.stop")}
          </Button>
          <Button look="quiet" icon="restart" onClick={reset}>
            {t("training.reset")}
          </Button>
          {beforeReset && (
            <Button
              icon="undo"
              onClick={() => changeLab(owner, () => ({ machine: beforeReset, game: null }))}
            >
              {t("training.undo-reset")}
            </Button>
          )}
        </Row>
        <div className={styles.plot} data-answer>
          {machine.outcomes.length > 0 ? <Curve outcomes={machine.outcomes} /> : <p>{t("curve.waiting")}</p>}
        </div>
        <div className={styles.report}>
          <Coach
            message={isTraining ? TRAINING : speaker(t).tell(trainingRemark(machine))}
            footnote={
              room === 0
                ? t("training.full", { games: MOST_GAMES })
                : isResetToOwnRewards
                  ? t("training.rewards-kept", rewards)
                  : null
            }
          >
            {isResetToOwnRewards && (
              <Button onClick={() => changeLab(owner, () => ({ rewards: USUAL_REWARDS }))}>
                {t("training.usual")}
              </Button>
            )}
          </Coach>
          {!withSettings && (
            <div className={styles.table}>
              <Matchbox box={FIRST_BOX} beads={beadsIn(machine, FIRST_BOX)} open />
            </div>
          )}
        </div>
      </div>
    </WideLayout>
  );
}
