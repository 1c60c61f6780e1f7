import type { Theme } from "../puzzles/themes.ts";
import { RECENT_ANSWERS, type LearnerRecord, type Skill } from "./format.ts";
import { oneMore } from "./learner.ts";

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

export function withTry(learner: LearnerRecord, theme: Theme, isRight: boolean): LearnerRecord {
  const { tries, right, recent } = skillOf(learner, theme);
  const skill = {
    tries: oneMore(tries),
    right: isRight ? oneMore(right) : right,
    recent: `${recent}${isRight ? 1 : 0}`.slice(-RECENT_ANSWERS),
  };
  return { ...learner, skills: { ...learner.skills, [theme]: skill } };
}
