// A teacher's sets as they are stored and exported. Each change is pure, and gives back its argument if it is refused.
import * as v from "valibot";
import type { SetsFact } from "#messages/sets";
import { canonical, digestOf } from "../game/canonical.ts";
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
const MOST_DIGESTS = 100;
const FORMAT = "eight-lines-sets";

const NotedBoard = v.object({
  board: v.pipe(
    v.string(),
    v.check((entry) => parseBoard(entry).ok),
  ),
  note: v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH)),
});
const Digests = v.optional(v.pipe(v.array(v.string()), v.maxLength(MOST_DIGESTS)));
const OwnSet = v.object({
  id: v.pipe(v.string(), v.maxLength(64)),
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
  boards: v.pipe(v.array(NotedBoard), v.maxLength(MAX_BOARDS)),
  /** Digests of the lists of boards that it has had, so that results from before a change still find it. */
  pastBoards: Digests,
  /** Digests of what it held before each spell of editing, so that an old copy is known for one. */
  pastCopies: Digests,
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

const entriesOf = (set: OwnSet): string[] => usableBoards(set).map(({ board }) => board);
const boardsDigest = (boards: readonly string[]): string => digestOf([...boards].sort().join());
const contentsOf = ({ title, boards }: OwnSet): string => canonical([title, boards]);
const copyDigest = (set: OwnSet): string => digestOf(contentsOf(set));
const withDigests = (...all: (readonly string[] | undefined)[]): string[] =>
  [...new Set(all.flatMap((each) => each ?? []))].slice(-MOST_DIGESTS);

/** The set as `edited`, with what it must remember. `mayBeCopied` says that a file could hold it as it was. */
export function withPast(set: OwnSet, edited: OwnSet, mayBeCopied: boolean): OwnSet {
  const boards = boardsDigest(entriesOf(set));
  const hasOtherBoards = set.boards.length > 0 && boards !== boardsDigest(entriesOf(edited));
  return {
    ...edited,
    ...(hasOtherBoards && { pastBoards: withDigests(set.pastBoards, [boards]) }),
    ...(mayBeCopied && { pastCopies: withDigests(set.pastCopies, [copyDigest(set)]) }),
  };
}

/** The title and notes of her set of these boards, even if she has changed its boards or their order since. */
export function wordsOfBoards({ sets }: SetShelf, boards: readonly string[]): SetWords {
  const set =
    sets.find((each) => entriesOf(each).join() === boards.join()) ??
    sets.find((each) => boardsDigest(entriesOf(each)) === boardsDigest(boards)) ??
    sets.find(({ pastBoards }) => pastBoards?.includes(boardsDigest(boards))) ??
    // Release 0.2 remembered no past, and added each board at the end.
    sets.find((each) => `${entriesOf(each).join()},`.startsWith(`${boards.join()},`));
  const left = set ? usableBoards(set) : [];
  // A board may be in the set twice, with a note for each time.
  function takeNote(entry: string): string {
    const index = left.findIndex(({ board }) => board === entry);
    return index < 0 ? "" : (left.splice(index, 1)[0]?.note ?? "");
  }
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

/** Adds a set from a link, never over one of hers. One that she has already is only opened. */
export function withArrival(shelf: SetShelf, set: OwnSet): Parsed<SetShelf, SetsFact> {
  const isAllInLink = usableBoards(set).length === set.boards.length;
  const same = shelf.sets.find(
    (each) => contentsOf(each) === contentsOf(set) || (isAllInLink && linkTailOf(each) === linkTailOf(set)),
  );
  return !same && shelf.sets.length >= MAX_SETS
    ? refuse("too-long", { tag: "sets.too-many-sets", limit: MAX_SETS })
    : accept(withSet(shelf, same ?? set));
}

function isOldCopy(old: OwnSet, set: OwnSet): boolean {
  const cameBefore = (first: OwnSet, { pastCopies }: OwnSet): boolean =>
    pastCopies?.includes(copyDigest(first)) ?? false;
  return old.id.split(".")[0] === set.id.split(".")[0] && cameBefore(old, set) && !cameBefore(set, old);
}

/** Every set of both, once. An old copy gives way to its later one, and a set edited in both places is kept twice. */
export function mergedShelf(ours: SetShelf, theirs: SetShelf): SetShelf {
  const all = [...ours.sets, ...theirs.sets];
  const sets: OwnSet[] = [];
  for (const set of all.filter((each) => !all.some((other) => isOldCopy(each, other)))) {
    if (sets.some((each) => contentsOf(each) === contentsOf(set))) continue;
    const isTaken = sets.some(({ id }) => id === set.id);
    sets.push(isTaken ? { ...set, id: `${set.id.split(".")[0]?.slice(0, 56)}.${copyDigest(set)}` } : set);
  }
  return { ...ours, current: ours.sets.length > 0 ? ours.current : theirs.current, sets };
}
