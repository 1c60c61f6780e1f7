"use client";

import { useEffect, type ReactElement, type ReactNode } from "react";
import names from "#messages/names";
import t from "#messages/progress";
import themeName from "#messages/themes";
import { OPPONENT_IDS } from "@/lib/players/ladder.ts";
import { PATTERNS_HASH, PROOF_HREF, proofHref } from "@/lib/progress/course.ts";
import { NO_RECORD, type GameTally, type Learner, type Skill } from "@/lib/progress/format.ts";
import { masteryOf, recentlyRight, SKILL_ORDER, skillOf } from "@/lib/progress/mastery.ts";
import { hasMetGoal } from "@/lib/progress/next-step.ts";
import { currentMember, FIRST_ROSTER } from "@/lib/progress/roster.ts";
import { themeHref } from "@/lib/puzzles/link.ts";
import type { Theme } from "@/lib/puzzles/themes.ts";
import { probeDevice } from "../storage/slots.ts";
import { ButtonLink } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Link } from "../ui/Link.tsx";
import { Page } from "../ui/Panels.tsx";
import { Backup } from "./Backup.tsx";
import { Learners, LearnerSwitch } from "./Learners.tsx";
import { useLearner, useRoster } from "./store.ts";
import { displayName } from "./WhoseTurn.tsx";
import styles from "./Progress.module.css";

interface Item {
  readonly href: string;
  readonly name: string;
  readonly done: boolean;
  readonly detail: ReactNode;
}

interface ListProps {
  readonly of: "skills" | "opponents" | "proof";
  readonly items: readonly Item[];
  readonly children?: ReactNode;
}

function Checklist({ of, items, children }: ListProps): ReactElement {
  return (
    <section className={styles.panel}>
      <header>
        <h2>{t(`${of}.title`)}</h2>
        <p>{t(`${of}.count`, { done: items.filter((item) => item.done).length, total: items.length })}</p>
      </header>
      <ol className={styles.checklist}>
        {items.map(({ href, name, done, detail }) => (
          <li key={href}>
            <Link href={href}>
              <span className={done ? styles.ticked : styles.unticked}>{done && <Icon name="tick" />}</span>
              <span className={styles.name}>{name}</span> <span className={styles.detail}>{detail}</span>
            </Link>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}

function skillDetail(skill: Skill): string {
  return t(`skills.${masteryOf(skill)}`, { right: recentlyRight(skill), total: skill.recent.length });
}

const SKILLS: readonly Theme[] = ["spot-the-line", ...SKILL_ORDER];

function Skills({ learner }: { readonly learner: Learner }): ReactElement {
  const items = SKILLS.map((theme) => ({
    href: themeHref(theme),
    name: themeName(theme),
    done: masteryOf(skillOf(learner, theme)) === "mastered",
    detail: skillDetail(skillOf(learner, theme)),
  }));
  return (
    <Checklist of="skills" items={items}>
      <p className={styles.small}>
        {t("skills.rule")}
        {learner.bestStreak > 0 && ` ${t("skills.streak", { best: learner.bestStreak })}`}
      </p>
    </Checklist>
  );
}

function tallyDetail(tally: GameTally | undefined): string {
  return tally ? t("opponents.tally", { ...tally, helped: tally.helped ?? 0 }) : t("opponents.unplayed");
}

function Opponents({ learner }: { readonly learner: Learner }): ReactElement {
  const items = OPPONENT_IDS.map((id) => ({
    href: `/play/?opponent=${id}`,
    name: names("opponent", { id }),
    done: hasMetGoal(learner, id),
    detail: tallyDetail(learner.games[id]),
  }));
  return (
    <Checklist of="opponents" items={items}>
      <p className={styles.small}>{t("opponents.rule")}</p>
    </Checklist>
  );
}

function ProofPanel({ learner }: { readonly learner: Learner }): ReactElement {
  const done = learner.certificate !== undefined;
  const name = t(done ? "proof.passed" : "proof.to-do");
  return (
    <Checklist of="proof" items={[{ href: proofHref(learner), name, done, detail: done && t("proof.see") }]}>
      {learner.proof && (
        <ButtonLink look="quiet" href={PROOF_HREF + PATTERNS_HASH}>
          {t("proof.patterns")}
        </ButtonLink>
      )}
    </Checklist>
  );
}

/** It opens on its children, which are her stickers. */
export function ProgressPage({ children }: { readonly children: ReactNode }): ReactElement {
  const known = useRoster() ?? FIRST_ROSTER;
  const read = useLearner();
  useEffect(probeDevice, []);
  const learner = read ?? { ...currentMember(known), ...NO_RECORD };
  return (
    // Hidden until storage has been read, so that nobody glimpses an empty record in place of theirs.
    <div className={read ? undefined : styles.unread}>
      <Page title={learner.nickname ? t("title-of", { nickname: displayName(learner) }) : t("title")}>
        {known.learners.length > 1 && <LearnerSwitch known={known} />}
        {children}
        <ProofPanel learner={learner} />
        <div className={styles.columns}>
          <Skills learner={learner} />
          <Opponents learner={learner} />
        </div>
        <div className={styles.columns}>
          <Backup known={known} />
          <Learners known={known} />
        </div>
      </Page>
    </div>
  );
}
