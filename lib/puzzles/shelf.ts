// A teacher's sets as they are stored and exported. Each change is pure, and gives back its argument if it is refused.
import * as v from "valibot";
import type { SetsFact } from "#messages/sets";
import { accept, refuse, type Parsed } from "../game/parsed.ts";
import { queryOf } from "../input/query.ts";
import {
  formatBoard,
  fragmentOf,
  MAX_BOARDS,
  MAX_NOTE_LENGTH,
  MAX_TITLE_LENGTH,
  parseBoard,
  parsePuzzle,
  readBoards,
  readSetWords,
  type SetFaults,
  type SetWords,
} from "./boards.ts";

const MAX_SETS = 50;
export const MAX_SHELF_BYTES = 2_000_000;
const FORMAT = "eight-lines-sets";

const NotedBoard = v.object({
  board: v.pipe(
    v.string(),
    v.check((entry) => parseBoard(entry).ok),
  ),
  note: v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH)),
});
const OwnSet = v.object({
  id: v.pipe(v.string(), v.maxLength(64)),
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
  boards: v.pipe(v.array(NotedBoard), v.maxLength(MAX_BOARDS)),
});
export const ShelfSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(1),
  current: v.string(),
  sets: v.pipe(v.array(OwnSet), v.maxLength(MAX_SETS)),
});

export type NotedBoard = v.InferOutput<typeof NotedBoard>;
export type OwnSet = v.InferOutput<typeof OwnSet>;
export type SetShelf = v.InferOutput<typeof ShelfSchema>;

export const EMPTY_SHELF: SetShelf = { format: FORMAT, version: 1, current: "", sets: [] };

/** The set that is being added to. Before there is any, it is a blank one, which its first change will shelve. */
export function currentSet({ current, sets }: SetShelf): OwnSet {
  return sets.find(({ id }) => id === current) ?? sets[0] ?? { id: "first", title: "", boards: [] };
}

/** Puts a set on the shelf, in place of any with its id, and opens it. */
export function withSet(shelf: SetShelf, set: OwnSet): SetShelf {
  const sets = shelf.sets.some(({ id }) => id === set.id)
    ? shelf.sets.map((each) => (each.id === set.id ? set : each))
    : [...shelf.sets, set];
  return sets.length > MAX_SETS || set.boards.length > MAX_BOARDS
    ? shelf
    : { ...shelf, current: set.id, sets };
}

export function withoutSet(shelf: SetShelf, { id }: OwnSet): SetShelf {
  return { ...shelf, sets: shelf.sets.filter((each) => each.id !== id) };
}

export function withBoardAt(set: OwnSet, index: number, board: NotedBoard): OwnSet {
  return { ...set, boards: [...set.boards.slice(0, index), board, ...set.boards.slice(index)] };
}

export function withoutBoardAt(set: OwnSet, index: number): OwnSet {
  return { ...set, boards: set.boards.filter((_, each) => each !== index) };
}

export function withBoardMoved(set: OwnSet, from: number, to: number): OwnSet {
  const board = set.boards[from];
  return board ? withBoardAt(withoutBoardAt(set, from), to, board) : set;
}

export function withBoardChanged(set: OwnSet, index: number, change: Partial<NotedBoard>): OwnSet {
  return { ...set, boards: set.boards.map((each, at) => (at === index ? { ...each, ...change } : each)) };
}

/** Boards with nothing to find stay in the editor, and go no further. */
export function usableBoards({ boards }: OwnSet): NotedBoard[] {
  return boards.filter(({ board }) => parsePuzzle(board).ok);
}

/** The title and notes of her set of these boards, even if she has put it in another order since. */
export function wordsOfBoards({ sets }: SetShelf, boards: readonly string[]): SetWords {
  const entriesOf = (set: OwnSet): string[] => usableBoards(set).map(({ board }) => board);
  const set =
    sets.find((each) => entriesOf(each).join() === boards.join()) ??
    sets.find((each) => entriesOf(each).sort().join() === [...boards].sort().join());
  const left = set ? usableBoards(set) : [];
  // A board may be in the set twice, with a note for each time.
  const takeNote = (entry: string): string =>
    left.splice(
      left.findIndex(({ board }) => board === entry),
      1,
    )[0]?.note ?? "";
  return { title: set?.title ?? "", notes: boards.map(takeNote) };
}

/** The query and fragment of each of a set's links. */
export function linkTailOf(set: OwnSet, present = false): string {
  const usable = usableBoards(set);
  const query = queryOf({ boards: usable.map(({ board }) => board).join(), present: present ? "1" : null });
  return query + fragmentOf({ title: set.title, notes: usable.map(({ note }) => note) });
}

export function setFromLink(params: URLSearchParams, hash: string, id: string): Parsed<OwnSet, SetFaults> {
  const [boards, words] = [readBoards(params, parseBoard), readSetWords(hash)];
  if (!boards.ok) return boards;
  if (!words.ok) return words;
  const { title, notes } = words.value;
  return accept({
    id,
    title,
    boards: boards.value.map((board, index) => ({ board: formatBoard(board), note: notes[index] ?? "" })),
  });
}

/** Adds sets from a link or a file, never over one of hers. One that she has already is only opened. */
export function withArrivals(shelf: SetShelf, arrivals: readonly OwnSet[]): Parsed<SetShelf, SetsFact> {
  const wholly = ({ title, boards }: OwnSet): string => JSON.stringify([title, boards]);
  let merged = shelf;
  for (const set of arrivals) {
    const isAllInLink = usableBoards(set).length === set.boards.length;
    const same = merged.sets.find(
      (each) => wholly(each) === wholly(set) || (isAllInLink && linkTailOf(each) === linkTailOf(set)),
    );
    if (!same && merged.sets.length >= MAX_SETS)
      return refuse("too-long", { tag: "sets.too-many-sets", limit: MAX_SETS });
    merged = withSet(merged, same ?? set);
  }
  return accept(merged);
}

export function readShelfFile(text: string): Parsed<OwnSet[], SetsFact> {
  const head = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.literal(FORMAT), version: v.number() })),
    text,
  );
  if (!head.success) return refuse("unreadable", { tag: "sets.file.not-sets" });
  if (head.output.version > 1) return refuse("unreadable", { tag: "sets.file.newer" });
  const file = v.safeParse(ShelfSchema, head.output, { abortEarly: true });
  if (file.success) return accept(file.output.sets);
  const [issue] = file.issues;
  const where = v.getDotPath(issue) ?? "";
  return issue.type === "max_length"
    ? refuse("too-long", { tag: "sets.file.over-limit", where, limit: Number(issue.requirement) })
    : refuse("unreadable", { tag: "sets.file.damaged", where });
}
