import t from "#messages/save-notice";
import { formatBackup, type Backup } from "@/lib/kept/file.ts";
import { download } from "../share/download.ts";
import { roster, TEACHER, thingsOf } from "../storage/kept.ts";
import { saved } from "../storage/slots.ts";
import { currentLearnerId } from "./store.ts";

/** Everything on the device, including whatever could not be written. */
export function everything(): Backup {
  const learners = roster.read().learners.map((member) => ({ ...member, things: thingsOf(member.id) }));
  return { current: currentLearnerId(), learners, teacher: thingsOf(TEACHER) };
}

export function saveJson(name: string, text: string): void {
  download(new Blob([text], { type: "application/json" }), name);
}

/** It waits for writes that are under way, since one that fails gives its events another source. */
export async function exportEverything(): Promise<void> {
  await saved();
  saveJson(t("file-name"), formatBackup(everything()));
}
