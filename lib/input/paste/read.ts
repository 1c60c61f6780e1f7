// Each reader finds what it can in what the last one left. One reading is answered, and several are offered.
import type { Cells, Mark } from "../../game/board.ts";
import { accept, MAX_TEXT_LENGTH, refuse } from "../../game/parsed.ts";
import { endOf } from "../../game/record.ts";
import { checkSetup } from "../../game/setup.ts";
import type { Vocabulary } from "../../text/vocabulary.ts";
import { asidesIn, doubtAbout, isProse, isWorthNoting, mayGiveTurn } from "./asides.ts";
import { takeClaims } from "./claims.ts";
import { markOf, settle, torn, type Draft, type Find, type Pasted, type PasteReading } from "./draft.ts";
import { findGrids, whyNoBoard } from "./grid.ts";
import { findLinks } from "./links.ts";
import { findLiterals } from "./literal.ts";
import { findMoves } from "./moves.ts";
import { tidy } from "./tidy.ts";

const MOST_CHOICES = 6;

type Outcome = Pasted<PasteReading> & {
  /** A board that was read but that no game reaches, so that it can be corrected. */
  readonly cells?: Cells;
  /** The legal readings of an `ambiguous` text. */
  readonly choices?: readonly PasteReading[];
};

const settleAlone = (draft: Draft): Pasted<PasteReading> =>
  settle(draft, { toMove: draft.lastMark ? [draft.lastMark] : [], starters: [] });

/** Numbered empty squares beside something else are only a key to it. */
const isKey = (read: Find): boolean => read.ok && read.value.form === "key";
const isLink = (draft: Draft): boolean => draft.form === "link";

/** Finds that end in the same position are one, and a game outlasts the board that it leads to. */
function theOne(found: readonly Find[]): Find | undefined {
  const byEnd = new Map<string, Draft>();
  for (const read of found) {
    if (!read.ok || isKey(read)) continue;
    const reading = settleAlone(read.value);
    const end = JSON.stringify(reading.ok ? endOf(reading.value.record) : read.value, [
      "cells",
      "turn",
      "moves",
    ]);
    if (!byEnd.get(end)?.moves.length) byEnd.set(end, read.value);
  }
  const drafts = [...byEnd.values()];
  const links = drafts.every(isLink) ? "all" : drafts.some(isLink) ? "some" : "none";
  if (drafts.length > 1) return torn({ tag: "paste.several", links }, drafts);
  return found.find((read) => !read.ok) ?? (drafts[0] ? accept(drafts[0]) : found[0]);
}

/** A title's colon would be taken for a mark's, as in "Board: X: 1, 2 O: 5", or for that of a single move. */
function withTitleApart(text: string, words: Vocabulary): string {
  return text.replace(
    /^ *((?:\p{L}+ )*(\p{L}+)(?: \d+)?)(?::| ?=) ?(?=([xo]: ?\d)|[xo\d ]{0,2}[xo]|(\d *\n *\d *$))/imu,
    (all, label: string, lastWord: string, holding?: string, column?: string) => {
      const isTitle = holding ? isProse(lastWord, words) : words.has(lastWord, column ? "moves" : "title");
      return isTitle ? `${label}\n` : all;
    },
  );
}

function read(text: string, words: Vocabulary, turn?: Mark): Outcome {
  const links = findLinks(withTitleApart(tidy(text), words));
  const literals = findLiterals(links.rest, words);
  const { toMove, starters, numbering, rest: said } = takeClaims(literals.rest, words);
  const grids = findGrids(said, words);
  const boards = [...links.found, ...literals.found, ...grids.found];
  // Numbers that are no board may still be a game, and a key may stand beside one.
  const isFound = links.found.length > 0 || boards.some((each) => each.ok && !isKey(each));
  const game = isFound ? null : findMoves(boards.every(isKey) ? grids.rest : said, numbering, words);
  const isGame = game && (game.found.some((each) => each.ok) || boards.length === 0);
  const found = theOne(isGame ? game.found : boards) ?? whyNoBoard(said, words);
  if (!found.ok) return found;

  const rest = (isGame ? game : grids).rest;
  const passed = asidesIn([rest, ...(isGame ? [] : numbering)].join("\n"), words);
  const lone = /^[\s,;(]*([xo])[\s)]*$/i.exec(passed.join())?.[1];
  const asides = lone ? [] : passed;
  // A link says all that is needed, so a sentence around it is only talk.
  const form = found.value.form === "link" && !isProse(rest, words) ? "moves" : found.value.form;
  const bare = { ...found.value, form, lastMark: lone ? markOf(lone) : found.value.lastMark };
  const [ignored, more] = asides.filter((aside) => isWorthNoting(aside, bare, words));
  const notes = bare.notes.concat(
    ignored ? { tag: "paste.note.ignored", text: ignored, hasMore: Boolean(more) } : [],
  );
  const draft = { ...bare, notes };
  const unread = asides.find((aside) => form !== "link" && mayGiveTurn(aside, draft, words));
  const claims = { toMove: [...toMove, turn, draft.lastMark].filter((mark) => mark !== undefined), starters };
  const reading = doubtAbout(draft, asides, words) ?? settle(draft, claims, unread);
  if (reading.ok || reading.error.code === "ambiguous") return reading;
  // The fault may lie in what was assumed.
  const error = { ...reading.error, fact: [reading.error.fact, notes].flat() };
  return { ...reading, error, cells: checkSetup(draft.cells).ok ? undefined : draft.cells };
}

/**
 * Reads a board, a list of moves or a link, however it is written: see docs/positions.md.
 * `turn` is the side to move once any moves have been played.
 */
export function readPasted(text: string, words: Vocabulary, turn?: Mark): Outcome {
  if (text.length > MAX_TEXT_LENGTH)
    return refuse("too-long", { tag: "paste.too-long", limit: MAX_TEXT_LENGTH });
  const outcome = read(text, words, turn);
  const choices = outcome.rivals?.map(settleAlone).flatMap((each) => (each.ok ? each.value : []));
  return { ...outcome, choices: choices?.slice(0, MOST_CHOICES) };
}
