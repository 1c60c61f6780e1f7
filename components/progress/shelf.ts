// A teacher's own sets. They belong to the device, whoever is learning.
import t from "#messages/add-to-set";
import { KEPT } from "@/lib/kept/kinds.ts";
import { formatBoard, MAX_BOARDS, puzzleOnBoard, type OwnBoard } from "@/lib/puzzles/boards.ts";
import { currentSet, withBoardAt, withPast, withSet, type OwnSet } from "@/lib/puzzles/shelf.ts";
import { keptSlot, TEACHER } from "../storage/kept.ts";
import { saved } from "../storage/slots.ts";
import { askToPersist } from "./store.ts";

export const shelf = keptSlot(KEPT.sets, TEACHER);

/** Nothing can be exported between two keystrokes in one field. */
let isTyping = false;
globalThis.addEventListener?.("focusout", () => (isTyping = false));

/** Changes a set as it now stands, which another tab may have altered. */
export function changeSet(set: OwnSet, change: (set: OwnSet) => OwnSet): void {
  const mayBeCopied = !isTyping;
  isTyping = globalThis.document?.activeElement?.matches("input") ?? false;
  shelf.change((now) => {
    const before = now.sets.find(({ id }) => id === set.id);
    return withSet(now, before ? withPast(before, change(before), mayBeCopied) : change(set));
  });
}

/** Adds a board to the set that is open, and says what came of it. */
export async function addToSet(own: OwnBoard): Promise<string> {
  const set = currentSet(shelf.read());
  const board = formatBoard(own);
  const number = set.boards.findIndex((each) => each.board === board) + 1;
  if (number > 0) return t("already", { number });
  if (set.boards.length >= MAX_BOARDS) return t("full", { limit: MAX_BOARDS });
  changeSet(set, (now) => withBoardAt(now, now.boards.length, { board, note: "" }));
  askToPersist();
  if (!(await saved())) return t("not-saved");
  return t(puzzleOnBoard(own).ok ? "done" : "nothing-to-find", { number: set.boards.length + 1 });
}
