// What a text describes, and whether the rules allow it.
import type { GameFact } from "#messages/game";
import type { PasteFact } from "#messages/paste";
import { MARKS, other, type Cells, type Mark, type Square } from "../../game/board.ts";
import { checkMoves } from "../../game/notation.ts";
import { accept, refuse, type Parsed, type Refusal } from "../../game/parsed.ts";
import { isOver, marksPlaced, playAll, type Position } from "../../game/position.ts";
import type { GameRecord } from "../../game/record.ts";
import { checkSetup } from "../../game/setup.ts";

type Cause = PasteFact | GameFact;

/** A refusal may take several sentences: what is wrong, what to type instead, and what was assumed. */
export type PasteRefusal = Refusal<Cause | readonly Cause[]>;
/** An `ambiguous` refusal may come with the readings that it could not choose between. */
export type Pasted<T> = Parsed<T, PasteRefusal["fact"]> & { readonly rivals?: readonly Draft[] };

export function torn(fact: PasteRefusal["fact"], rivals: readonly Draft[]): Pasted<never> {
  return { ok: false, error: { code: "ambiguous", fact }, rivals };
}

export type Find = Pasted<Draft>;

/** What a reader found, and the text that it left. */
export interface Finds {
  readonly found: readonly Find[];
  readonly rest: string;
}

/** What a text describes, before the rules have been checked. */
export interface Draft {
  readonly cells: Cells;
  /** Who moves in `cells`, if the form itself says. */
  readonly turn?: Mark;
  readonly moves: readonly Square[];
  /** Decides which of the words around it could change it. */
  readonly form?: "numbers" | "moves" | "link" | "key";
  /** The side to move, if a lone mark followed it. */
  readonly lastMark?: Mark;
  /** What was assumed in reading it. */
  readonly notes: readonly PasteFact[];
}

/** What is said about the turn, beside the board or the moves. */
export interface Claims {
  /** Who moves next, after any moves given. */
  readonly toMove: readonly Mark[];
  readonly starters: readonly Mark[];
}

export const unreadable = (cause: PasteFact): Pasted<never> =>
  refuse("unreadable", [cause, { tag: "paste.what-to-type" }]);

export const markOf = (letter: string): Mark => (letter.toUpperCase() === "X" ? "X" : "O");

/** Tries the text whole, and then with its last lone mark as the side to move, as in "XX-OO---- o". */
export function withLastMark(text: string, read: (text: string) => Find | null): Find | null {
  const whole = read(text);
  const [, rest, letter] = /^([^]*)[\s,;]\(?([xo])\)?$/i.exec(text.trimEnd()) ?? [];
  if (whole?.ok || !rest || !letter) return whole;
  const draft = read(rest.replace(/^([^,;]+)[,;]$/, "$1"));
  if (!draft?.ok) return whole ?? draft;
  const mark = markOf(letter);
  // After squares that stand apart, the mark might have been a tenth square.
  const standsApart = draft.value.form !== "moves" && /[ ,;\t]\S?$/.test(rest);
  const notes = draft.value.notes.concat(standsApart ? { tag: "paste.note.last-mark", mark } : []);
  return accept({ ...draft.value, notes, lastMark: mark });
}

export interface PasteReading {
  readonly record: GameRecord;
  /** What was assumed. */
  readonly notes: readonly PasteFact[];
}

const starterOf = (end: Position): Mark => (marksPlaced(end) % 2 === 0 ? end.turn : other(end.turn));

function whyClaimsFail(end: Position, { toMove, starters }: Claims): Pasted<never> {
  if (new Set(toMove).size > 1) return refuse("wrong-turn", { tag: "paste.turn.both" });
  const mark = other(starterOf(end));
  if (starters.includes(mark)) return refuse("wrong-turn", { tag: "paste.turn.wrong-starter", mark });
  const counted = checkSetup(end.cells, other(end.turn));
  if (!counted.ok) return counted;
  return refuse("wrong-turn", { tag: "paste.turn.wrong", mark: other(end.turn), turn: end.turn });
}

/** Checks a draft against the rules, and decides whose turn it is. `unread` is any talk of the turn that was not understood. */
export function settle(draft: Draft, claims: Claims, unread?: string): Pasted<PasteReading> {
  const { cells, turn, moves, notes } = draft;
  const usual = checkSetup(cells, turn);
  if (!usual.ok) return usual;
  const legal = (turn ? [turn] : MARKS)
    .map((mark) => ({ cells, turn: mark }))
    .filter((start) => checkSetup(cells, start.turn).ok && checkMoves(start, moves).ok);
  const usualEnd = checkMoves(legal[0] ?? usual.value, moves);
  if (!usualEnd.ok) return usualEnd;

  const [start, alternative] = legal.filter((each) => {
    const end = playAll(each, moves);
    return !claims.toMove.includes(other(end.turn)) && !claims.starters.includes(other(starterOf(end)));
  });
  if (!start) return whyClaimsFail(usualEnd.value, claims);
  const rivals = legal.map((each) => ({ ...each, moves, notes }));
  if (alternative && unread) return torn({ tag: "paste.doubt.other-turn", text: unread }, rivals);

  const assumed: PasteFact[] = [];
  if (alternative && !isOver(start) && (moves.length === 0 || marksPlaced(start) > 0)) {
    assumed.push({ tag: moves.length > 0 ? "paste.note.x-first" : "paste.note.x-next" });
  }
  if (moves.length > 0 && start.turn !== usual.value.turn && claims.starters.length === 0) {
    assumed.push({ tag: "paste.note.o-first", turn: playAll(start, moves).turn });
  }
  return accept({ record: { start, moves }, notes: [...notes, ...assumed] });
}
