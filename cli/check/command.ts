import { access, constants, stat } from "node:fs/promises";
import t from "#messages/command";
import { CommandError, errorCode, UsageError } from "../errors.ts";
import { print, stopOnFailedWrite, visible } from "../output.ts";
import { markingOf, type Marking } from "./marking.ts";
import { readCheckOptions, type CheckOptions } from "./options.ts";
import { examineProgram } from "./program.ts";
import { markingText } from "./sheet.ts";
import { examineTable } from "./table.ts";

/** Left to the interpreter, a missing file would look like the pupil's crash. */
async function checkReadable(file: string): Promise<void> {
  const code = await access(file, constants.R_OK)
    .then(async () => ((await stat(file)).isDirectory() ? "EISDIR" : undefined))
    .catch(errorCode);
  if (code) throw new CommandError(t("cannot-read", { source: file, code }));
}

async function mark(file: string, { program, seats, seconds }: CheckOptions): Promise<Marking> {
  try {
    await checkReadable(file);
    const found = program ? examineProgram(program, file, seats, seconds) : examineTable(file, seats);
    return markingOf(file, await found);
  } catch (error) {
    if (!(error instanceof CommandError) || error instanceof UsageError) throw error;
    return { file, verdict: "broken", message: visible(error.message) };
  }
}

/** One file at a time, so that no pupil's time limit depends on another's program. */
export async function checkCommand(args: readonly string[]): Promise<void> {
  const options = readCheckOptions(args);
  process.stdout.on("error", stopOnFailedWrite);
  for (const file of options.files) {
    const marking = await mark(file, options);
    if (marking.verdict !== "unbeatable") process.exitCode = 1;
    await print(process.stdout, options.json ? visible(JSON.stringify(marking)) : markingText(marking));
  }
}
