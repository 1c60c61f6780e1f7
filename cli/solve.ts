import t from "#messages/command";
import game from "#messages/game";
import paste from "#messages/paste";
import { MAX_TEXT_LENGTH } from "../lib/game/parsed.ts";
import { endOf } from "../lib/game/record.ts";
import { headingKind } from "./heading.ts";
import { readPasted } from "../lib/input/paste/read.ts";
import { speaker } from "../lib/text/catalogue.ts";
import { answerFor } from "./answer.ts";
import { CommandError, UsageError } from "./errors.ts";
import { eachLine, readPieces, wholeText } from "./input.ts";
import { readSolveOptions, type SolveOptions } from "./options.ts";
import { print, stopOnFailedWrite } from "./output.ts";
import { answerText } from "./report.ts";

const { say } = speaker(game, paste);

/** A spreadsheet saves an empty row as its separators, and a chat puts a code fence around the rows. */
const BLANK_ROW = /^[\s,;|"`]*$/;
/** Nine digits would be a board. */
const ROW_NUMBER = /^"?\d{1,8}"?[,;\t|]/;

async function answer(text: string, { turn, json }: SolveOptions, inputLine?: number): Promise<void> {
  const reading = readPasted(text, turn);
  if (!reading.ok) {
    process.exitCode = 1;
    const error = { code: reading.error.code, message: say(reading.error.fact) };
    return json
      ? print(process.stdout, JSON.stringify({ inputLine, error }))
      : print(
          process.stderr,
          inputLine ? t("answer.refused-line", { inputLine, problem: error.message }) : error.message,
        );
  }
  const position = endOf(reading.value.record);
  const notes = reading.value.notes.map(say);
  if (json) return print(process.stdout, JSON.stringify({ inputLine, ...answerFor(position, notes) }));
  const report = answerText(position, notes);
  return print(process.stdout, inputLine ? `${t("answer.line", { inputLine })}\n\n${report}\n` : report);
}

export async function solveCommand(args: readonly string[]): Promise<void> {
  const options = readSolveOptions(args);
  const { text, file } = options;
  if (text === undefined && file === undefined && process.stdin.isTTY && !options.eachLine) {
    throw new UsageError(t("usage.no-position"));
  }
  for (const stream of [process.stdout, process.stderr]) stream.on("error", stopOnFailedWrite);
  const pieces = text === undefined ? readPieces(file) : [text];
  if (!options.eachLine) return answer(await wholeText(pieces), options);

  let inputLine = 0;
  let hasBegun = false;
  let isNumbered = false;
  /** Null until there is a heading, and then the last one that bears on the rows. */
  let heading: string | null = null;
  for await (const line of eachLine(pieces)) {
    inputLine += 1;
    if (BLANK_ROW.test(line) && line.length <= MAX_TEXT_LENGTH) continue;
    hasBegun ||= isNumbered && ROW_NUMBER.test(line);
    const kind: ReturnType<typeof headingKind> = hasBegun ? null : headingKind(line);
    if (kind) {
      heading = kind === "matters" ? `${line}\n` : (heading ?? "");
      isNumbered = kind === "numbered";
      await print(process.stderr, t("answer.heading", { inputLine }));
    } else {
      hasBegun = true;
      await answer((heading ?? "") + (isNumbered ? line.replace(ROW_NUMBER, "") : line), options, inputLine);
    }
  }
  if (heading !== null && !hasBegun) throw new CommandError(t("answer.only-headings"));
}
