import { accessSync, constants, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import check from "#messages/check";
import t from "#messages/command";
import { CommandError, errorCode, UsageError } from "../errors.ts";
import { print, stopOnFailedWrite, visible } from "../output.ts";
import { copiesOf, withCopies, type Copies } from "./copies.ts";
import { markingOf, type Marking } from "./marking.ts";
import { readCheckOptions, type CheckOptions } from "./options.ts";
import type { Answered, Broken } from "./player.ts";
import { runOnce, type Run } from "./process.ts";
import { examineProgram, mayVary } from "./program.ts";
import { showProgress } from "./progress.ts";
import { markingText } from "./sheet.ts";
import { examineTable } from "./table.ts";

/** How a stand-in says that the real program is not installed: Windows's 9009, its low byte, and a shell's. */
const NOT_INSTALLED: readonly Run["status"][] = [9009, 9009 & 255, 127];

/** Any pupil may exit with such a status, but only a stand-in does so for an empty file. */
async function checkInstalled(program: string, [file]: Copies, { status }: Run): Promise<void> {
  if (!NOT_INSTALLED.includes(status)) return;
  const empty = { ...file, bytes: Buffer.alloc(0) };
  const probe = await withCopies([empty], (path) => runOnce(program, path, "", 10_000));
  if (probe.status === status) throw new UsageError(check("usage.not-installed", { program }));
}

/** Reads a program at once, and gives what will examine it. */
function prepare(file: string, { program, seats, seconds }: CheckOptions): () => Promise<Answered | Broken> {
  accessSync(file, constants.R_OK);
  if (statSync(file).isDirectory())
    throw new CommandError(t("cannot-read", { source: file, code: "EISDIR" }));
  if (!program) return () => examineTable(file, seats);
  const copies = copiesOf(file);
  const mentionsChance = copies.some(({ bytes }) => mayVary(bytes.toString()));
  return () =>
    withCopies(copies, (path) => {
      async function start(input: string, limitMs: number): Promise<Run> {
        const run = await runOnce(program as string, path, input, limitMs);
        await checkInstalled(program as string, copies, run);
        return run;
      }
      return examineProgram({ start, mentionsChance }, seats, seconds);
    });
}

/** A file that cannot be read is broken, and the rest are still marked. */
function unread(file: string, error: unknown): Marking {
  const code = errorCode(error);
  if (error instanceof UsageError || !(code || error instanceof CommandError)) throw error;
  const message = code ? t("cannot-read", { source: file, code }) : (error as Error).message;
  return { file, verdict: "broken", message: visible(message), rung: null };
}

function markerFor(file: string, options: CheckOptions): () => Promise<Marking> {
  try {
    const examine = prepare(file, options);
    return () =>
      examine().then(
        (found) => markingOf(file, found),
        (error: unknown) => unread(file, error),
      );
  } catch (error) {
    return async () => unread(file, error);
  }
}

/** One file for each core, so that no pupil's time limit depends on another's program. Results keep their order. */
export async function checkCommand(args: readonly string[]): Promise<void> {
  const options = readCheckOptions(args);
  process.stdout.on("error", stopOnFailedWrite);
  const markers = options.files.map((file) => ({ file, mark: markerFor(file, options) }));
  const progress = showProgress(markers.length, options.json);
  const limit = pLimit(availableParallelism());
  const markings = markers.map(({ file, mark }) => limit(() => progress.during(file, mark)));
  // A wrong call ends the marking, and is reported below in its turn.
  Promise.all(markings).catch(() => limit.clearQueue());
  for (const awaited of markings) {
    const marking = await awaited.finally(progress.clear);
    if (marking.verdict !== "unbeatable") process.exitCode = 1;
    await print(process.stdout, options.json ? visible(JSON.stringify(marking)) : markingText(marking));
  }
}
