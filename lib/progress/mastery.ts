import type { Theme } from "../puzzles/themes.ts";
import { RECENT_ANSWERS, type LearnerRecord, type Skill } from "./format.ts";
import { latestStamps } from "./stamps.ts";

/** The order in which practice introduces skills. Spot the line is only for those who need it. */
export const SKILL_ORDER: readonly Theme[] = [
  "win",
  "block",
  "win-or-block",
  "fork",
  "block-and-fork",
  "stop-fork",
  "who-wins",
  "opening",
  "win-in-three",
];

/** Fewer answers than this say little, either way. */
export const ENOUGH_ANSWERS = 4;

type Mastery = "new" | "learning" | "mastered";

export function skillOf(learner: LearnerRecord, theme: Theme): Skill {
  return learner.skills[theme] ?? { tries: 0, right: 0, recent: "" };
}

export function recentlyRight({ recent }: Skill): number {
  return recent.replaceAll("0", "").length;
}

/** Mastered means four of four, four of five, or five of the last six. It can be lost again. */
export function masteryOf(skill: Skill): Mastery {
  const answers = skill.recent.length;
  if (answers === 0) return "new";
  return answers >= ENOUGH_ANSWERS &&
    answers - recentlyRight(skill) <= 1 &&
    recentlyRight(skill) >= ENOUGH_ANSWERS
    ? "mastered"
    : "learning";
}

export function isStruggling(skill: Skill): boolean {
  return skill.recent.length >= ENOUGH_ANSWERS && recentlyRight(skill) < skill.recent.length / 2;
}

export function unmasteredSkills(learner: LearnerRecord): Theme[] {
  return SKILL_ORDER.filter((theme) => masteryOf(skillOf(learner, theme)) !== "mastered");
}

type StampedAnswer = readonly [stamp: string, digit: string];

/** Release 0.2 stored no stamps, so there an answer's number among all her tries stands in. */
export function answersIn({ recent, stamps, tries }: Skill): StampedAnswer[] {
  return [...recent].map((digit, index) => [
    stamps?.[index] ?? String(Math.max(0, tries - recent.length) + index),
    digit,
  ]);
}

/** Keeps the latest answers, whichever way they came. If two records disagree about one, it was a miss. */
export function withAnswers(skill: Skill, more: readonly StampedAnswer[]): Skill {
  const all = [...answersIn(skill), ...more];
  const stamps = latestStamps(
    all.map(([stamp]) => stamp),
    RECENT_ANSWERS,
  );
  const wasMissed = (stamp: string): boolean => all.some(([each, digit]) => each === stamp && digit === "0");
  return { ...skill, stamps, recent: stamps.map((stamp) => (wasMissed(stamp) ? "0" : "1")).join("") };
}
