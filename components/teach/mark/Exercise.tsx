import { useId, type ReactElement } from "react";
import t from "#messages/mark";
import { EXERCISE_IDS, EXERCISES, signatureOf, type ExerciseId } from "@/lib/code/exercises.ts";
import { adapterFor } from "@/lib/code/starters.ts";
import { KEPT } from "@/lib/kept/kinds.ts";
import { Editor, LanguageChoice } from "../../code/Editor.tsx";
import { TEACHER } from "../../storage/kept.ts";
import { useWork } from "../../storage/work.ts";
import { Button, Row } from "../../ui/Button.tsx";
import { Switch } from "../../ui/Choices.tsx";
import { changeDesk, type Desk, type Setting } from "./desk.ts";
import styles from "./Mark.module.css";

export function setExercise(change: Partial<Setting>): void {
  changeDesk(({ setting, adapter }) => ({
    setting: { ...setting, ...change },
    adapter: change.language ? null : adapter,
  }));
}

export function Adapter({ desk: { setting, adapter } }: { readonly desk: Desk }): ReactElement {
  const { language } = setting;
  const [kept, change] = useWork(KEPT.adapter, TEACHER, language);
  const text = kept ?? adapterFor(language, t("adapter.example"));
  const use = (): void => changeDesk(() => ({ adapter: text }));
  return (
    <div className={styles.adapter}>
      <Editor
        language={language}
        label={t("adapter.label")}
        text={text}
        onChange={(typed) => change(() => typed)}
        onRun={use}
      />
      <Row>
        <LanguageChoice value={language} onChange={(value) => setExercise({ language: value })} />
        <Button look="primary" icon="tick" disabled={adapter === text} onClick={use}>
          {t(adapter === text ? "adapter.in-use" : "adapter.use")}
        </Button>
      </Row>
    </div>
  );
}

export function ExerciseChoice({ desk }: { readonly desk: Desk }): ReactElement {
  const { exercise, xStarts } = desk.setting;
  const shape = EXERCISES[exercise];
  const id = useId();
  return (
    <div className={styles.exercise}>
      <label htmlFor={id}>{t("exercise.label")}</label>
      <select
        id={id}
        value={exercise}
        onChange={({ target }) => setExercise({ exercise: target.value as ExerciseId })}
      >
        {EXERCISE_IDS.map((each) => (
          <option key={each} value={each}>
            {t("exercise.option", { id: each })}
          </option>
        ))}
      </select>
      <p>
        <code translate="no">{signatureOf(shape)}</code> {t(`exercise.${exercise}`)}
      </p>
      {shape.seats.some(({ starter }) => starter === "O") && (
        <Row>
          <Switch on={xStarts} onChange={(on) => setExercise({ xStarts: on })}>
            {t("exercise.x-starts")}
          </Switch>
        </Row>
      )}
    </div>
  );
}
