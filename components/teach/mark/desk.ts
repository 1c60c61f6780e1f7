// The class's files and their reports. They last as long as the tab, since they are the pupils' and not hers.
import type { HandIn } from "@/lib/code/handins.ts";
import { EXERCISE_IDS, type ExerciseId } from "@/lib/code/exercises.ts";
import type { Language } from "@/lib/code/programs.ts";
import type { Report } from "@/lib/code/report.ts";
import { notifyReaders, readStored, useStorageValue, writeStored } from "../../storage/areas.ts";

export interface Setting {
  readonly exercise: ExerciseId;
  readonly xStarts: boolean;
  /** The adapter's. */
  readonly language: Language;
}

export interface Desk {
  readonly setting: Setting;
  /** The adapter as it was when she last said to use it. */
  readonly adapter: string | null;
  readonly files: readonly HandIn[];
  /** By each row's key, so that trying another exercise loses nothing. A file that she skipped has null. */
  readonly reports: Readonly<Record<string, Report | null | undefined>>;
  /** The tab had no room for all this. */
  readonly isUnkept?: boolean;
}

/** A report names messages, which another release may not have. */
const DESK = `marking:desk:${process.env.NEXT_PUBLIC_RELEASE}`;
const EXERCISE = "marking:exercise";

let desk: Desk | undefined;

export const awaitsAdapter = ({ setting, adapter }: Desk): boolean =>
  setting.exercise === "adapter" && adapter === null;

function firstDesk(): Desk {
  const exercise = EXERCISE_IDS.find((id) => id === readStored("device", EXERCISE)) ?? "ours";
  return { setting: { exercise, xStarts: false, language: "python" }, adapter: null, files: [], reports: {} };
}

export function readDesk(): Desk {
  return (desk ??= (JSON.parse(readStored("tab", DESK) ?? "null") as Desk | null) ?? firstDesk());
}

export function changeDesk(change: (before: Desk) => Partial<Desk>): void {
  desk = { ...readDesk(), ...change(readDesk()), isUnkept: false };
  writeStored("device", EXERCISE, desk.setting.exercise);
  if (!writeStored("tab", DESK, JSON.stringify(desk))) {
    // An earlier copy would pass for the latest.
    writeStored("tab", DESK, null);
    desk = { ...desk, isUnkept: true };
  }
  notifyReaders();
}

/** Undefined in the prerendered page. */
export function useDesk(): Desk | undefined {
  return useStorageValue(readDesk);
}
