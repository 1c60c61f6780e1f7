import { pick, type Random } from "../../game/random.ts";
import { easiestFirst, poolOf } from "../../puzzles/pools.ts";
import { disguised, puzzleId, puzzleWithId, type Puzzle } from "../../puzzles/puzzle.ts";
import { isQuiz, moveThemeOf, type Theme } from "../../puzzles/themes.ts";
import type { LearnerRecord } from "../format.ts";
import {
  ENOUGH_ANSWERS,
  isStruggling,
  masteryOf,
  recentlyRight,
  SKILL_ORDER,
  skillOf,
  unmasteredSkills,
} from "../mastery.ts";
import { dueReviews } from "../reviews.ts";

/** How often a mastered skill is mixed in, so that the answer's kind cannot be taken for granted. */
const UPKEEP_SHARE = 0.2;
/** After this many right answers, the whole of a skill's pool is in play. */
const ANSWERS_TO_OPEN_POOL = 6;
const STREAK_PER_SKILL = 3;

const ownPuzzles = new Map<Theme, readonly Puzzle[]>();

/** A skill's own puzzles, easiest first, without the special cases that are skills in themselves. */
function puzzlesOf(theme: Theme): readonly Puzzle[] {
  const puzzles =
    ownPuzzles.get(theme) ??
    easiestFirst(poolOf(theme).filter(({ position }) => isQuiz(theme) || moveThemeOf(position) === theme));
  ownPuzzles.set(theme, puzzles);
  return puzzles;
}

/** Avoids what the round has had or, once a small pool runs out, at least the last puzzle. */
function pickFresh(puzzles: readonly Puzzle[], seen: readonly string[], random: Random): Puzzle {
  const left = [...puzzles];
  for (;;) {
    const puzzle = pick(left, random);
    if (!seen.includes(puzzleId(puzzle))) return puzzle;
    left.splice(left.indexOf(puzzle), 1);
    if (left.length === 0) return pickFresh(puzzles, seen.length > 1 ? seen.slice(-1) : [], random);
  }
}

/** The first skill not yet mastered, and any later one that the learner has really begun. */
function skillsInHand(learner: LearnerRecord): Theme[] {
  const begun = unmasteredSkills(learner).filter(
    (theme, index) => index === 0 || skillOf(learner, theme).tries >= ENOUGH_ANSWERS,
  );
  // Someone who cannot finish a line may not yet know what one is.
  const needsLines =
    isStruggling(skillOf(learner, "win")) && masteryOf(skillOf(learner, "spot-the-line")) !== "mastered";
  return needsLines ? ["spot-the-line", ...begun] : begun;
}

/** A raffle in which a skill's tickets grow with the square of its recent misses. */
function weakSkill(learner: LearnerRecord, themes: readonly Theme[], random: Random): Theme {
  const tickets = themes.flatMap((theme) => {
    const skill = skillOf(learner, theme);
    const misses = skill.recent.length - recentlyRight(skill);
    return Array.from({ length: (misses + 2) ** 2 }, () => theme);
  });
  return pick(tickets, random);
}

/** "Practise for me". `seen` holds the ids of the round's puzzles so far. */
export function practicePuzzle(
  learner: LearnerRecord,
  seen: readonly string[],
  now: number,
  random: Random,
): Puzzle {
  // Reviews take every other place at most, so that a backlog cannot crowd out the rest.
  const due = seen.length % 2 === 0 ? dueReviews(learner, now).filter((id) => !seen.includes(id)) : [];
  const [review] = due.flatMap((id) => puzzleWithId(id) ?? []);
  if (review) return { ...review, position: disguised(review.position, random) };

  const inHand = skillsInHand(learner);
  const mastered = SKILL_ORDER.filter((theme) => masteryOf(skillOf(learner, theme)) === "mastered");
  const isUpkeep = inHand.length === 0 || (mastered.length > 0 && random() < UPKEEP_SHARE);
  const theme = weakSkill(learner, isUpkeep ? mastered : inHand, random);

  const pool = puzzlesOf(theme);
  const share = (skillOf(learner, theme).right + 1) / (ANSWERS_TO_OPEN_POOL + 1);
  const { position } = pickFresh(pool.slice(0, Math.max(8, pool.length * share)), seen, random);
  return { theme, position: disguised(position, random) };
}

/** A streak starts with wins and blocks, and every few puzzles a harder skill comes in. In the end, any may come. */
export function streakPuzzle(seen: readonly string[], random: Random): Puzzle {
  const ladder = SKILL_ORDER.filter((theme) => !isQuiz(theme));
  const reach = 2 + Math.floor(seen.length / STREAK_PER_SKILL);
  const theme = pick(reach > ladder.length ? ladder : ladder.slice(0, reach).slice(-3), random);
  const { position } = pickFresh(puzzlesOf(theme), seen, random);
  return { theme, position: disguised(position, random) };
}
