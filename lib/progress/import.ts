// Adding a file of progress to a device.
import type { ProgressFact } from "#messages/progress";
import { factsOf } from "../game/facts.ts";
import { accept, refuse, type Parsed } from "../game/parsed.ts";
import { readProgress, type Learner, type LearnerRecord, type Member, type Progress } from "./format.ts";
import { masteryOf } from "./mastery.ts";
import { mergedRecord } from "./merge.ts";
import { hasStarted } from "./next-step.ts";
import { memberCalled, withDistinctNames } from "./roster.ts";

export const MAX_FILE_BYTES = 4_000_000;

export function readProgressFile(text: string): Parsed<Progress, ProgressFact> {
  if (text.trim() === "") return refuse("unreadable", { tag: "progress.file.empty" });
  const reading = readProgress(text);
  if (reading.kind === "read")
    return accept({ ...reading.progress, learners: withDistinctNames(reading.progress.learners) });
  return reading.kind === "damaged"
    ? refuse("unreadable", { tag: "progress.file.damaged", where: reading.where })
    : refuse("unreadable", { tag: `progress.file.${reading.kind}` });
}

/** What a merge would add, for someone to read before agreeing to it. */
export function gainsOf(ours: LearnerRecord, theirs: LearnerRecord): ProgressFact[] {
  const merged = mergedRecord(ours, theirs);
  const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);
  const measures = {
    lessons: ({ lessons }: LearnerRecord) => lessons.length,
    steps: ({ steps = {} }: LearnerRecord) => Object.values(steps).flat().length,
    skills: ({ skills }: LearnerRecord) =>
      Object.values(skills).filter((skill) => masteryOf(skill) === "mastered").length,
    answers: ({ skills }: LearnerRecord) => sum(Object.values(skills).map(({ tries }) => tries)),
    games: ({ games }: LearnerRecord) =>
      sum(Object.values(games).map(({ win, draw, loss }) => win + draw + loss)),
    reviews: ({ reviews }: LearnerRecord) => Object.keys(reviews).length,
  };
  const gains = (Object.keys(measures) as (keyof typeof measures)[]).map((name) => {
    const count = measures[name](merged) - measures[name](ours);
    return count > 0 && ({ tag: `progress.gain.${name}`, count } as const);
  });
  const found = factsOf<ProgressFact>(
    merged.certificate !== ours.certificate && { tag: "progress.gain.certificate" },
    merged.proof !== ours.proof && { tag: "progress.gain.patterns" },
    ...gains,
    merged.bestStreak > ours.bestStreak && { tag: "progress.gain.streak", count: merged.bestStreak },
  );
  const isSame = Object.keys(merged.skills).every(
    (theme) => merged.skills[theme]?.recent === ours.skills[theme]?.recent,
  );
  return found.length > 0 ? found : [{ tag: isSame ? "progress.gain.nothing" : "progress.gain.recent" }];
}

/** A family that adds its children by name leaves the first learner blank. Nobody need be asked whose that is. */
export function withoutBlankLearner(file: Progress): Progress {
  const learners = file.learners.filter((each) => each.nickname || hasStarted(each) || each.bestStreak > 0);
  return learners.length > 0 ? { ...file, learners } : file;
}

/** Where one of a file's learners goes: to someone who is here, or to a new learner of this name. */
export type Destination = { readonly id: string } | { readonly nickname: string };

/** A nickname settles it. An unnamed learner could be anybody, so there is no guess unless the device is unused. */
export function destinationOf(
  { nickname }: Learner,
  members: readonly Member[],
  isUnused: boolean,
): Destination | null {
  const [first] = members;
  if (!nickname) return isUnused && first ? { id: first.id } : null;
  const member = memberCalled(members, nickname);
  return member ? { id: member.id } : { nickname };
}
