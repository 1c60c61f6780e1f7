import { useRef, useState, type ReactElement } from "react";
import learners from "#messages/learners";
import t from "#messages/progress";
import { MAX_LEARNERS, type Roster } from "@/lib/progress/format.ts";
import { currentMember, readNickname, withMember, withoutMember } from "@/lib/progress/roster.ts";
import { eraseLearner, roster } from "../storage/kept.ts";
import { newId } from "../storage/newId.ts";
import { Button, Row } from "../ui/Button.tsx";
import { Segmented } from "../ui/Choices.tsx";
import { Fold } from "../ui/Panels.tsx";
import { useOutcome, withWorkOf } from "./changes.tsx";
import { Confirm } from "./Confirm.tsx";
import { displayName, switchTo } from "./WhoseTurn.tsx";
import styles from "./Progress.module.css";

export function LearnerSwitch({ known }: { readonly known: Roster }): ReactElement {
  return (
    <div className={styles.switcher}>
      <Segmented
        label={t("learners.switch")}
        options={known.learners.map((learner) => ({ value: learner.id, label: displayName(learner) }))}
        value={currentMember(known).id}
        onChange={switchTo}
      />
    </div>
  );
}

/** Folded away, so that someone with a device to themselves need never think about it. */
export function Learners({ known }: { readonly known: Roster }): ReactElement {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const { report, refuse, confirm } = useOutcome(t("nickname.refused"));
  const learner = currentMember(known);
  const name = displayName(learner);

  function giveNickname(id: string): void {
    const others = roster.read().learners.filter((member) => member.id !== id);
    if (others.length >= MAX_LEARNERS) return refuse({ tag: "progress.learners.full", limit: MAX_LEARNERS });
    const nickname = readNickname(others, text, learners("unnamed"));
    if (!nickname.ok) return refuse(nickname.error.fact);
    const member = { id, nickname: nickname.value };
    roster.change((all) => ({ ...withMember(all, member), current: id }));
    confirm(t("learners.saving-for", { name: displayName(member) }));
    setText("");
  }

  function remove(): void {
    eraseLearner(learner.id);
    roster.change((all) => withoutMember(all, learner.id));
    confirm(t("remove.done", { name }));
    field.current?.focus();
  }

  return (
    <Fold summary={t("learners.title")} className={styles.sharing}>
      <p>{t("learners.about")}</p>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          giveNickname(newId());
        }}
      >
        <label>
          {t("nickname.label")}
          <input
            ref={field}
            type="text"
            autoComplete="off"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </label>
        <Row>
          <Button type="submit" icon="plus">
            {t("learners.add")}
          </Button>
          <Button icon="edit" onClick={() => giveNickname(learner.id)}>
            {learner.nickname ? t("learners.rename", { name }) : t("learners.name-me")}
          </Button>
        </Row>
      </form>
      {known.learners.length > 1 && (
        <Row>
          <Confirm
            label={t("remove.label", { name })}
            question={() => withWorkOf(learner.id, t("remove.question", { name }))}
            yes={t("remove.yes")}
            onConfirm={remove}
          />
        </Row>
      )}
      {report}
    </Fold>
  );
}
