import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { convertPathToPattern, globSync } from "tinyglobby";
import t from "#messages/check";
import { EVERY_SEAT, type Seat } from "../../lib/players/examiner.ts";
import { UsageError } from "../errors.ts";
import { readOptions } from "../options.ts";

const MAX_SECONDS = 86_400;
const OPTIONS = {
  json: { type: "boolean", default: false },
  run: { type: "string" },
  first: { type: "string" },
  timeout: { type: "string", default: "120" },
} as const;

export interface CheckOptions {
  readonly files: readonly string[];
  readonly program?: string;
  readonly seats: readonly Seat[];
  readonly seconds: number;
  readonly json: boolean;
}

/** `*.py` may bring in a name such as "-ana.py", which is no flag of ours and must not stop the class being marked. */
function isDashedFile(arg: string): boolean {
  return /^-./.test(arg) && !Object.hasOwn(OPTIONS, arg.replace(/^--|=.*/g, "")) && existsSync(arg);
}

/** No shell on Windows expands `class/*.py`. Only `*` and `?` are wild, since a folder may be called "9B (2)". */
function filesAt(arg: string): string[] {
  if (!/[*?]/.test(arg) || existsSync(arg)) return [arg];
  const pattern = convertPathToPattern(arg).replace(/\\([*?])/g, "$1");
  const caseSensitiveMatch = process.platform !== "win32";
  const files = globSync(pattern, {
    absolute: isAbsolute(arg),
    expandDirectories: false,
    caseSensitiveMatch,
  });
  if (files.length === 0) throw new UsageError(t("usage.no-match", { pattern: arg }));
  return files.sort();
}

export function readCheckOptions(args: readonly string[]): CheckOptions {
  const { values, tokens } = readOptions({
    args: args.map((arg) => (isDashedFile(arg) ? `./${arg}` : arg)),
    options: OPTIONS,
    allowPositionals: true,
    tokens: true,
  });
  const files = tokens.flatMap(({ kind, index }) => (kind === "positional" ? (args[index] ?? []) : []));
  const { json, run: program, first, timeout } = values;
  const seats = EVERY_SEAT.filter(({ starter }) => first === undefined || starter === first.toUpperCase());
  const seconds = /^[\d.]+$/.test(timeout) ? Number(timeout) : NaN;
  if (seats.length === 0) throw new UsageError(t("usage.bad-first", { text: first ?? "" }));
  if (!(seconds > 0 && seconds <= MAX_SECONDS))
    throw new UsageError(t("usage.bad-timeout", { text: timeout, limit: MAX_SECONDS }));
  if (program?.trim() === "") throw new UsageError(t("usage.no-program"));
  if (files.length === 0) throw new UsageError(t("usage.no-files"));
  return { files: files.flatMap(filesAt), program, seats, seconds, json };
}
