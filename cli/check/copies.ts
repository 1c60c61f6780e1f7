// Programs run on copies, so that none can change what another is marked on.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, parse } from "node:path";
import t from "#messages/check";
import { CommandError } from "../errors.ts";
import { beforeLeaving } from "./leaving.ts";

const MAX_MEGABYTES = 20;

interface Copy {
  readonly name: string;
  readonly bytes: Buffer;
  readonly mode: number;
}

/** A program's file, and then the files that it needs. */
export type Copies = readonly [Copy, ...Copy[]];

function copyOf(path: string): Copy | null {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_MEGABYTES * 1e6) return null;
  return { name: basename(path), bytes: readFileSync(path), mode: stats.mode };
}

/** Reads a program, with each file beside it that it names, such as a module that it imports. */
export function copiesOf(file: string): Copies {
  const program = copyOf(file);
  if (!program) throw new CommandError(t("too-big", { megabytes: MAX_MEGABYTES }));
  const copies: [Copy, ...Copy[]] = [program];
  const beside = new Set(readdirSync(dirname(file)).filter((name) => name !== program.name));
  for (const { bytes } of copies) {
    // Node reads package.json to learn what kind of script it has.
    const words = new Set(["package", ...bytes.toString().split(/[^\p{L}\d_-]+/u)]);
    for (const name of beside) {
      if (!words.has(parse(name).name) && !(name.includes(".") && bytes.includes(name))) continue;
      beside.delete(name);
      const copy = copyOf(join(dirname(file), name));
      if (copy) copies.push(copy);
    }
  }
  return copies;
}

/** Lays the copies in a folder of their own for as long as `work` has the program's path. */
export async function withCopies<T>(copies: Copies, work: (path: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "eight-lines-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const forget = beforeLeaving(remove);
  try {
    for (const { name, bytes, mode } of copies) writeFileSync(join(folder, name), bytes, { mode });
    return await work(join(folder, copies[0].name));
  } finally {
    forget();
    remove();
  }
}
