import { once } from "node:events";
import t from "#messages/command";
import { errorCode } from "./errors.ts";

/** Waits for a slow reader, so that answers do not pile up in memory. */
export async function print(stream: NodeJS.WriteStream, text: string): Promise<void> {
  if (!stream.write(`${text}\n`)) await once(stream, "drain");
}

export function stopOnFailedWrite(error: Error): never {
  // A reader such as `head` closes the pipe when it has had enough.
  if (errorCode(error) === "EPIPE") process.exit();
  console.error(t("cannot-write", { detail: error.message }));
  process.exit(1);
}

/** Spells out whatever a terminal would obey rather than show. The spelling is JSON's, so JSON keeps its value. */
export function visible(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\u200b\ufeff]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Enough of someone's text to recognise it by. */
export function excerpt(text: string, length = 40): string {
  const characters = [...text.slice(0, 2 * length + 1)];
  return visible(characters.slice(0, length).join("")) + (characters.length > length ? "…" : "");
}
