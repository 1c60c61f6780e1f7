// The exported file, which holds all that the learners and the teacher have. docs/storage.md describes it.
import * as v from "valibot";
import type { ProgressFact } from "#messages/progress";
import { accept, refuse, type Parsed } from "../game/parsed.ts";
import { Id } from "../progress/fields.ts";
import {
  everyone,
  MAX_LEARNERS,
  MemberSchema,
  NO_RECORD,
  parseJson,
  RecordSchema,
  type LearnerRecord,
  type Member,
} from "../progress/format.ts";
import { withDistinctNames } from "../progress/roster.ts";
import { isNewer, type Kind } from "./kind.ts";
import { KEPT, kindOf } from "./kinds.ts";
import type { Things } from "./things.ts";

const FORMAT = "eight-lines-progress";
export const FILE_VERSION = 2;
/** A browser stores about five million characters for a site, and each takes up to three bytes. */
export const MAX_FILE_MEGABYTES = 16;

export interface BackedLearner extends Member {
  readonly things: Things;
}

export interface Backup {
  readonly current: string;
  readonly learners: readonly BackedLearner[];
  readonly teacher: Things;
}

export function recordIn(things: Things): LearnerRecord {
  return (things[KEPT.record.name] as LearnerRecord | undefined) ?? NO_RECORD;
}

/** All but the record. */
export function workIn(things: Things): Things {
  return Object.fromEntries(Object.entries(things).filter(([name]) => name !== KEPT.record.name));
}

/** Version 2 is version 1 with `work` and `teacher` added. */
export function formatBackup({ current, learners, teacher }: Backup): string {
  const flat = learners.map(({ id, nickname, things }) => ({
    id,
    nickname,
    ...recordIn(things),
    work: workIn(things),
  }));
  return JSON.stringify({ format: FORMAT, version: FILE_VERSION, current, learners: flat, teacher });
}

const Unread = v.optional(v.record(v.string(), v.unknown()), {});
const File = v.object({
  version: v.picklist([1, FILE_VERSION]),
  current: Id,
  learners: everyone(v.object({ ...MemberSchema.entries, ...RecordSchema.entries, work: Unread })),
  teacher: Unread,
});

type Reading<T> = Parsed<T, ProgressFact>;

/** `place` is where the data is in the file. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, data: unknown, place = ""): Reading<T> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return accept(result.output);
  const [issue] = result.issues;
  const where = [place, v.getDotPath(issue)].filter(Boolean).join(".");
  if (issue.type !== "max_length" && issue.type !== "max_entries")
    return refuse("unreadable", { tag: "progress.file.damaged", where });
  const [count, limit] = [Number(issue.received), Number(issue.requirement)];
  return refuse(
    "too-long",
    where === "learners"
      ? { tag: "progress.file.too-many-learners", count, limit: MAX_LEARNERS }
      : { tag: "progress.file.over-limit", where, count, limit },
  );
}

function readThings(unread: Things, owner: Kind["owner"], place: string): Reading<Things> {
  const things: Record<string, unknown> = {};
  for (const [name, data] of Object.entries(unread)) {
    const kind = kindOf(name);
    // To leave out what this version does not know would lose it without a word.
    if (kind?.owner !== owner || isNewer(data, kind.version))
      return refuse("unreadable", { tag: "progress.file.newer" });
    const thing = checked(kind.schema, data, `${place}.${name}`);
    if (!thing.ok) return thing;
    things[name] = thing.value;
  }
  return accept(things);
}

/** It takes an export of sets too, as a file with only those. */
export function readBackup(text: string): Reading<Backup> {
  if (text.trim() === "") return refuse("unreadable", { tag: "progress.file.empty" });
  const data = parseJson(text.trim());
  if (data === undefined) return refuse("unreadable", { tag: "progress.file.not-json" });
  const hasFormat = (format: string): boolean => v.is(v.object({ format: v.literal(format) }), data);
  if (hasFormat(KEPT.sets.empty.format)) {
    if (isNewer(data, KEPT.sets.version)) return refuse("unreadable", { tag: "progress.file.newer" });
    const sets = checked(KEPT.sets.schema, data);
    return sets.ok ? accept({ current: "", learners: [], teacher: { [KEPT.sets.name]: sets.value } }) : sets;
  }
  if (!hasFormat(FORMAT)) return refuse("unreadable", { tag: "progress.file.foreign" });
  if (isNewer(data, FILE_VERSION)) return refuse("unreadable", { tag: "progress.file.newer" });
  const file = checked(File, data);
  if (!file.ok) return file;

  const learners: BackedLearner[] = [];
  for (const [index, { id, nickname, work, ...record }] of file.value.learners.entries()) {
    const things = readThings(work, "learner", `learners.${index}.work`);
    if (!things.ok) return things;
    learners.push({ id, nickname, things: { ...things.value, [KEPT.record.name]: record } });
  }
  const teacher = readThings(file.value.teacher, "teacher", "teacher");
  return teacher.ok
    ? accept({ current: file.value.current, learners: withDistinctNames(learners), teacher: teacher.value })
    : teacher;
}
