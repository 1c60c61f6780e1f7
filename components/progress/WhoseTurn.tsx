"use client";

import { useState, type ReactElement } from "react";
import t from "#messages/learners";
import type { Member } from "@/lib/progress/format.ts";
import { currentMember } from "@/lib/progress/roster.ts";
import { isolated } from "@/lib/text/forms.ts";
import { followLearner } from "../language/languages.ts";
import { LanguageSwitch } from "../language/LanguageSwitch.tsx";
import { roster } from "../storage/kept.ts";
import { Button, ButtonLink, Row } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { useRoster } from "./store.ts";
import styles from "./WhoseTurn.module.css";

export function displayName({ nickname }: Member): string {
  return nickname ? isolated(nickname) : t("unnamed");
}

export function switchTo(current: string): void {
  roster.change((known) => ({ ...known, current }));
  followLearner(current);
}

/** On a shared device, whose turn it is. One tap lists the learners, and a second chooses. */
export function WhoseTurn(): ReactElement | null {
  const known = useRoster();
  const [isOpen, setOpen] = useState(false);
  if (!known || known.learners.length < 2) return null;
  const current = currentMember(known);
  return (
    <>
      <button
        type="button"
        className={`${styles.chip} not-in-class`}
        aria-haspopup="dialog"
        aria-label={t("turn", { name: displayName(current) })}
        onClick={() => setOpen(true)}
      >
        <Icon name="person" />
        <span>{displayName(current)}</span>
      </button>
      {isOpen && (
        <Sheet label={t("question")} className={styles.sheet} onClose={() => setOpen(false)}>
          <h2>{t("question")}</h2>
          <div className={styles.names}>
            {known.learners.map((member) => (
              <Button
                key={member.id}
                look={member === current ? "primary" : "plain"}
                aria-current={member === current || undefined}
                onClick={() => {
                  setOpen(false);
                  switchTo(member.id);
                }}
              >
                {displayName(member)}
              </Button>
            ))}
          </div>
          <Row>
            <ButtonLink look="quiet" icon="tick" href="/progress/">
              {t("progress")}
            </ButtonLink>
            <Button look="quiet" icon="close" onClick={() => setOpen(false)}>
              {t("close")}
            </Button>
          </Row>
          <LanguageSwitch />
        </Sheet>
      )}
    </>
  );
}
