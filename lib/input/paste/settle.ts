// Checks what was found against the rules, and against what is said of the turn.
import type { PasteFact } from "#messages/paste";
import { MARKS, other } from "../../game/board.ts";
import { checkMoves } from "../../game/notation.ts";
import { isOver, marksPlaced, playAll, starterOf, type Position } from "../../game/position.ts";
import type { GameRecord } from "../../game/record.ts";
import { checkSetup } from "../../game/setup.ts";
import { refusal, type Draft, type PasteRefusal } from "./draft.ts";
import type { Claims } from "./turn.ts";

export type PasteReading = Pick<Draft, "notes" | "link"> & { readonly record: GameRecord };

/** The readings that fit. If there are two, X is given the turn with a note, unless that `isInDoubt`. */
export function readingsOf(draft: Draft, { next, first }: Claims, isInDoubt: boolean): PasteReading[] {
  const { cells, turn, moves = [], notes, link } = draft;
  const starts = (turn ? [turn] : MARKS).map((mark) => ({ cells, turn: mark }));
  const legal = starts.filter((start) => checkSetup(cells, start.turn).ok && checkMoves(start, moves).ok);
  const fits = (end: Position): boolean =>
    !next.includes(other(end.turn)) && !first.includes(other(starterOf(end)));
  const [start, rival] = legal.filter((each) => fits(playAll(each, moves)));
  if (!start || (rival && isInDoubt))
    return (start ? legal : []).map((start) => ({ record: { start, moves }, notes }));
  const assumed: PasteFact[] = [];
  if (rival && !moves[0] && !isOver(start)) assumed.push({ tag: "paste.note.x-next" });
  if (rival && moves[0] && marksPlaced(start) > 0) assumed.push({ tag: "paste.note.x-first" });
  if (start !== legal[0] && moves[0] && !first[0])
    assumed.push({ tag: "paste.note.o-first", turn: playAll(start, moves).turn });
  return [{ record: { start, moves }, notes: [...notes, ...assumed], link }];
}

/** Why a draft has no reading. */
export function faultOf({ cells, turn, moves = [] }: Draft, { next, first }: Claims): [PasteRefusal] {
  const start = checkSetup(cells, turn);
  const end = start.ok ? checkMoves(start.value, moves) : start;
  if (!end.ok) return refusal(end.error.code, end.error.fact);
  const [mark, counted] = [other(starterOf(end.value)), checkSetup(end.value.cells, other(end.value.turn))];
  if (new Set(next).size > 1) return refusal("wrong-turn", { tag: "paste.turn.both" });
  if (first.includes(mark)) return refusal("wrong-turn", { tag: "paste.turn.wrong-starter", mark });
  const fact = { tag: "paste.turn.wrong", mark: other(end.value.turn), turn: end.value.turn } as const;
  return refusal("wrong-turn", counted.ok ? fact : counted.error.fact);
}
