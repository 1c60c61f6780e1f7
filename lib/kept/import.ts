// What adding a file to a device would do, and to whom.
import type { ProgressFact } from "#messages/progress";
import { factsOf } from "../game/facts.ts";
import { accept, refuse, type Parsed } from "../game/parsed.ts";
import { MAX_LEARNERS, type LearnerRecord, type Member } from "../progress/format.ts";
import { masteryOf } from "../progress/mastery.ts";
import { memberCalled, readNickname } from "../progress/roster.ts";
import { checked, recordIn, workIn, type Backup } from "./file.ts";
import { differenceOf, factsAbout, listed, mergedThings, piecesOf, type Things } from "./things.ts";

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

const MEASURES = {
  lessons: ({ lessons }: LearnerRecord) => lessons.length,
  steps: ({ steps = {} }: LearnerRecord) => Object.values(steps).flat().length,
  answers: ({ skills }: LearnerRecord) => sum(Object.values(skills).map(({ tries }) => tries)),
  games: ({ games }: LearnerRecord) =>
    sum(Object.values(games).map(({ win, draw, loss }) => win + draw + loss)),
  reviews: ({ reviews }: LearnerRecord) => Object.keys(reviews).length,
};

function masteredOnlyIn(first: LearnerRecord, second: LearnerRecord): number {
  const mastered = ({ skills }: LearnerRecord): string[] =>
    Object.entries(skills).flatMap(([theme, skill]) => (masteryOf(skill) === "mastered" ? theme : []));
  return mastered(first).filter((theme) => !mastered(second).includes(theme)).length;
}

function gainsOf(before: LearnerRecord, after: LearnerRecord): ProgressFact[] {
  const [mastered, unmastered] = [masteredOnlyIn(after, before), masteredOnlyIn(before, after)];
  return factsOf<ProgressFact>(
    after.certificate?.at !== before.certificate?.at && { tag: "progress.gain.certificate" },
    after.proof?.at !== before.proof?.at && { tag: "progress.gain.patterns" },
    ...(Object.keys(MEASURES) as (keyof typeof MEASURES)[]).map((name) => {
      const count = MEASURES[name](after) - MEASURES[name](before);
      return count > 0 && ({ tag: `progress.gain.${name}`, count } as const);
    }),
    mastered > 0 && { tag: "progress.gain.skills", count: mastered },
    unmastered > 0 && { tag: "progress.gain.unmastered", count: unmastered },
    after.bestStreak > before.bestStreak && { tag: "progress.gain.streak", count: after.bestStreak },
  );
}

/** What a merge does to work other than the record, which only ever adds up. */
function changeInWork(before: Things, after: Things): ReturnType<typeof differenceOf> {
  return differenceOf(piecesOf(workIn(before)), piecesOf(workIn(after)));
}

/** For someone to read before agreeing: sentences about the record, and the names of any other work. */
export function previewOf(
  ours: Things,
  theirs: Things,
): Record<"gains" | "added" | "replaced", ProgressFact[]> {
  const merged = mergedThings(ours, theirs);
  const { added, replaced } = changeInWork(ours, merged);
  return {
    gains: gainsOf(recordIn(ours), recordIn(merged)),
    added: factsAbout(added),
    replaced: factsAbout(replaced),
  };
}

/** The file without whatever would replace work that is here, or null if nothing would. */
export function sparing(
  file: Backup,
  here: Backup,
  destinations: readonly (Destination | null)[],
): Backup | null {
  let wouldReplace = false;
  function harmless(theirs: Things, ours: Things): Things {
    const work = workIn(ours);
    const lost = changeInWork(work, mergedThings(work, workIn(theirs))).replaced.map(({ name }) => name);
    wouldReplace ||= lost.length > 0;
    return Object.fromEntries(Object.entries(theirs).filter(([name]) => !lost.includes(name)));
  }
  const learners = file.learners.map((theirs, index) => {
    const destination = destinations[index];
    const ours = here.learners.find(({ id }) => destination && "id" in destination && id === destination.id);
    return { ...theirs, things: ours ? harmless(theirs.things, ours.things) : theirs.things };
  });
  const teacher = harmless(file.teacher, here.teacher);
  return wouldReplace ? { ...file, learners, teacher } : null;
}

/** The limit that the two together would pass, if any. */
export function objectionTo(ours: Things, theirs: Things): ProgressFact | null {
  for (const { kind, value } of listed(mergedThings(ours, theirs))) {
    const merged = checked(kind.schema, value);
    if (merged.ok) continue;
    const { fact } = merged.error;
    return fact.tag === "progress.file.over-limit" && (kind.name === "sets" || kind.name === "results")
      ? { tag: `progress.file.too-many-${kind.name}`, count: fact.count, limit: fact.limit }
      : fact;
  }
  return null;
}

/** Nobody has a name here, and nothing has been made. */
export function isUnused({ learners: [first, second] }: Backup): boolean {
  return first !== undefined && !second && !first.nickname && piecesOf(first.things).length === 0;
}

/** A family that adds its children by name leaves the first learner blank. Nobody need be asked whose that is. */
export function withoutBlankLearner(file: Backup): Backup {
  return {
    ...file,
    learners: file.learners.filter((each) => each.nickname || piecesOf(each.things).length > 0),
  };
}

/** Where one of a file's learners goes: to someone who is here, or to a new learner of this name. */
export type Destination = { readonly id: string } | { readonly nickname: string };

/** A nickname settles it. An unnamed learner could be anybody, so there is no guess unless the device is unused. */
export function destinationOf({ nickname }: Member, here: Backup): Destination | null {
  const [first] = here.learners;
  if (!nickname) return isUnused(here) && first ? { id: first.id } : null;
  const member = memberCalled(here.learners, nickname);
  return member ? { id: member.id } : { nickname };
}

/**
 * Who each of the file's learners will be, or why the choices made so far will not do. `unnamed` is what the
 * page calls a learner with no nickname.
 */
export function membersFor(
  file: Backup,
  here: Backup,
  destinations: readonly (Destination | null)[],
  unnamed: string,
  newId: () => string,
): Parsed<Member[], ProgressFact> {
  // An unused device becomes a copy of the file.
  const staying = isUnused(here) ? [] : here.learners;
  const members: Member[] = [];
  for (const [index, destination] of destinations.entries()) {
    if (!destination) return refuse("ambiguous", { tag: "progress.import.choose" });
    const known = "id" in destination ? here.learners.find(({ id }) => id === destination.id) : undefined;
    if (known && members.some(({ id }) => id === known.id))
      return refuse("ambiguous", { tag: "progress.import.twice", name: known.nickname || unnamed });
    const nickname = known
      ? accept(known.nickname)
      : readNickname(
          [...staying, ...members],
          "nickname" in destination ? destination.nickname : "",
          unnamed,
        );
    if (!nickname.ok) return nickname;
    const { id = "" } = file.learners[index] ?? {};
    const isFree = staying.length === 0 && !here.learners.some((each) => each.id === id);
    members.push({ id: known?.id ?? (isFree ? id : newId()), nickname: nickname.value });
  }
  const count = new Set([...staying, ...members].map(({ id }) => id)).size;
  return count > MAX_LEARNERS
    ? refuse("too-long", { tag: "progress.file.too-many-learners", count, limit: MAX_LEARNERS })
    : accept(members);
}
