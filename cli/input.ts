import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import t from "#messages/command";
import { MAX_TEXT_LENGTH } from "../lib/game/parsed.ts";
import { CommandError, errorCode } from "./errors.ts";

/** Text in pieces, as it arrives. */
export type Pieces = AsyncIterable<string> | Iterable<string>;

/** A file's text, or that of standard input if no file is named. */
export async function* readPieces(file?: string): AsyncGenerator<string> {
  // Two bytes tell UTF-16 from UTF-8. Waiting for more would hold up the answer to a line such as "5".
  const decoder = new DecodeStream({ defaultEncoding: "utf-8", maxBytes: 2 });
  try {
    // A failure to read reaches the decoder, and is thrown from there.
    yield* pipeline(file === undefined ? process.stdin : createReadStream(file), decoder, () => {});
  } catch (error) {
    const code = errorCode(error);
    if (!code) throw error;
    throw new CommandError(t("cannot-read", { source: file ?? t("standard-input"), code }));
  }
}

/** Stops reading as soon as there is more than `limit`, which by default is what one position may take. */
export async function wholeText(pieces: Pieces, limit: number = MAX_TEXT_LENGTH): Promise<string> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length > limit) break;
  }
  return text;
}

/** Unlike readline, this keeps only enough of an endless line to refuse it, so memory stays constant. */
export async function* eachLine(pieces: Pieces): AsyncGenerator<string> {
  let line = "";
  let afterReturn = false;
  for await (const piece of pieces) {
    // A CRLF may be split between two pieces.
    const parts = (afterReturn ? piece.replace(/^\n/, "") : piece).split(/\r\n?|\n/);
    if (piece) afterReturn = piece.endsWith("\r");
    for (const [index, part] of parts.entries()) {
      line = (line + part).slice(0, MAX_TEXT_LENGTH + 1);
      if (index === parts.length - 1) break;
      yield line;
      line = "";
    }
  }
  if (line) yield line;
}
