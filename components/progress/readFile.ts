import type { ProgressFact } from "#messages/progress";
import { refuse, type Parsed } from "@/lib/game/parsed.ts";
import { MAX_FILE_MEGABYTES, readBackup, type Backup } from "@/lib/kept/file.ts";
import { textOfFile } from "../share/files.ts";

/** Reads the exported file that someone has chosen. */
export async function readFile(file: File): Promise<Parsed<Backup, ProgressFact>> {
  if (file.size > MAX_FILE_MEGABYTES * 1e6)
    return refuse("too-long", { tag: "progress.file.too-big", megabytes: MAX_FILE_MEGABYTES });
  const text = await textOfFile(file);
  if (text === null) return refuse("unreadable", { tag: "progress.file.unopened" });
  const backup = readBackup(text);
  // A byte that is not UTF-8 comes out as the longer “�”. One that the file really holds takes no more room.
  const hasLostLetters = text.includes("\ufffd") && new Blob([text]).size > file.size;
  return backup.ok && hasLostLetters ? refuse("unreadable", { tag: "progress.file.not-utf-8" }) : backup;
}
