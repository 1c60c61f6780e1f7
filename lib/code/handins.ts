// A class's files, sorted into players and the modules that go with them.
import { grouped } from "../game/grouped.ts";
import { EXERCISE_IDS, EXERCISES, type ExerciseId } from "./exercises.ts";
import type { Language } from "./programs.ts";

export const MOST_HAND_INS = 200;
export const MOST_KILOBYTES = 200;

export interface HandIn {
  /** Its path within whatever was dropped. */
  readonly name: string;
  readonly language: Language;
  readonly source: string;
  readonly problem?: "too-big" | "unreadable";
}

/** What computers and tools leave in a folder. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.|(__MACOSX|__pycache__|node_modules|venv)\/|(Thumbs\.db|desktop\.ini)$)/i.test(path);
}

/** Notepad may add ".txt". */
export function languageOf(path: string): Language | null {
  const ending = /\.(pyw?|[cm]?js)(\.txt)?$/i.exec(path)?.[1];
  return ending ? (/^p/i.test(ending) ? "python" : "javascript") : null;
}

/** A file that is there already is not added again, and another of the same name gets a number. */
export function withHandIns(known: readonly HandIn[], arrivals: readonly HandIn[]): HandIn[] {
  const all = [...known];
  for (const arrival of arrivals) {
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? arrival.name : `${arrival.name} (${copy})`;
      const same = all.find((each) => each.name === name);
      if (!same) all.push({ ...arrival, name });
      if (!same || same.source === arrival.source) break;
    }
  }
  return all;
}

const folderOf = ({ name }: HandIn): string => name.replace(/[^/]*$/, "");
const moduleOf = ({ name }: HandIn): string | undefined => /(?:^|\/)(\w+)\.py$/.exec(name)?.[1];

function imports({ source }: HandIn, module: HandIn): boolean {
  const name = moduleOf(module);
  return (
    name !== undefined && new RegExp(`^[ \\t]*(from ${name}\\b|import .*\\b${name}\\b)`, "m").test(source)
  );
}

function defines({ source }: HandIn, name: string): boolean {
  return new RegExp(`\\b(def|function|const|let|var) +${name}\\b`).test(source);
}

export interface Entrant extends HandIn {
  readonly helpers: Readonly<Record<string, string>>;
}

/**
 * A file without the exercise's function has no row if a player beside it imports it, or it imports that player, as
 * a course's own runner does. No player can import another.
 */
export function entrantsAmong(files: readonly HandIn[], exercise: ExerciseId, adapter: string): Entrant[] {
  const called = exercise === "adapter" ? (adapter.match(/\w+(?=\()/g) ?? []) : [EXERCISES[exercise].entry];
  const isPlayer = (file: HandIn): boolean => called.some((name) => defines(file, name));
  return [...grouped(files, folderOf).values()].flatMap((folder) => {
    const [players, others] = [folder.filter(isPlayer), folder.filter((file) => !isPlayer(file))];
    const modules = others.filter((module) =>
      folder.some((file) => file !== module && imports(file, module)),
    );
    const helpers = Object.fromEntries(modules.map((module) => [`${moduleOf(module)}.py`, module.source]));
    const goesWithPlayer = (file: HandIn): boolean =>
      players.some((player) => modules.includes(file) || imports(file, player));
    return folder.flatMap((file) => (isPlayer(file) || !goesWithPlayer(file) ? { ...file, helpers } : []));
  });
}

/** The exercise whose function a file seems to define. Three of them call it `minimax`. */
export function exerciseOf(file: HandIn): ExerciseId | undefined {
  if (!defines(file, "minimax") || defines(file, "choose"))
    return EXERCISE_IDS.find((id) => defines(file, EXERCISES[id].entry));
  if (file.language === "javascript") return "freecodecamp";
  return /def +minimax *\([^,)]*\)/.test(file.source) ? "cs50" : "codecademy";
}
