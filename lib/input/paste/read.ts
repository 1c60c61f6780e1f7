// Each reader looks for its own thing. No reading is a refusal, one is the answer, and several are offered.
import type { PasteFact } from "#messages/paste";
import type { Cells, Mark } from "../../game/board.ts";
import { accept, MAX_TEXT_LENGTH, refuse, type Parsed } from "../../game/parsed.ts";
import { checkSetup } from "../../game/setup.ts";
import { isDraft, type Draft, type Find, type Finds, type PasteRefusal } from "./draft.ts";
import { findGrids } from "./grid.ts";
import { legendIn, withLegend } from "./legend.ts";
import { findLines } from "./line.ts";
import { findLinks } from "./links.ts";
import { findLiterals } from "./literal.ts";
import { findMoves } from "./moves.ts";
import { whyNoBoard } from "./refusal.ts";
import { faultOf, readingsOf, type PasteReading } from "./settle.ts";
import { tidy } from "./tidy.ts";
import { namesSide, takeClaims, takeLoneMark, type Claims } from "./turn.ts";
import { asidesIn, isProse } from "./words.ts";

const MOST_CHOICES = 6;
/** Marks or walls that no reader took. */
const BROKEN_BOARD = /[xo]|\d *\||^,,/i;

type Outcome = Parsed<PasteReading, PasteRefusal["fact"]> & {
  /** A board that was read but that no game reaches, so that it can be corrected. */
  readonly cells?: Cells;
  /** The legal readings of an `ambiguous` text. */
  readonly choices?: readonly PasteReading[];
};

/** A board with marks comes first. An empty one may be only a ruler or a key, so a game is offered beside it. */
function choose(boards: readonly Find[], text: string): Finds {
  const drafts = boards.filter(isDraft);
  const played = drafts.filter(({ link, cells }) => link ?? cells.some((cell) => cell !== "-"));
  if (played[0]) return [played, text];
  const [found, rest] = findMoves(text);
  const games = found.filter((game) => !drafts[0] || (isDraft(game) && !game.doubt && game.moves?.[1]));
  const refusals = [...boards, ...games].filter((find) => !isDraft(find));
  const isBroken = (line: string): boolean => !isProse(line) && BROKEN_BOARD.test(line);
  const [, left] = takeLoneMark(games[0] ? rest : text);
  if (left.split("\n").some(isBroken)) return [refusals, text];
  return games.some(isDraft) ? [[...drafts, ...games], rest] : [[...refusals, ...drafts], text];
}

function distinct(drafts: readonly Draft[]): Draft[] {
  const keys = drafts.map(({ cells, turn, moves }) => [cells, turn, moves].join());
  return drafts.filter((_, at) => keys.indexOf(keys[at] ?? "") === at).slice(0, MOST_CHOICES);
}

function decide(drafts: readonly Draft[], claims: Claims, asides: readonly string[]): Outcome {
  const [text, more] = asides;
  const ignored: PasteFact[] = text ? [{ tag: "paste.note.ignored", text, hasMore: Boolean(more) }] : [];
  const [draft, rival] = drafts;
  // A link says all that is needed, so a sentence round it is only talk.
  const named = !rival && !draft?.link && asides.find(namesSide);
  const noted = drafts.map((each) => ({ ...each, notes: [...each.notes, ...ignored] }));
  const choices = noted.flatMap((each) => readingsOf(each, claims, Boolean(named)));
  const offer = (fact: PasteFact): Outcome => ({ ...refuse("ambiguous", [fact]), choices });
  if (!draft || draft.doubt || rival) return offer(draft?.doubt ?? { tag: "paste.several" });
  if (named && choices[1]) return offer({ tag: "paste.doubt.other-turn", text: named });
  if (choices[0]) return accept(choices[0]);
  const [{ code, fact }] = faultOf(draft, claims);
  const cells = checkSetup(draft.cells).ok ? undefined : draft.cells;
  // The fault may lie in what was assumed.
  return { ...refuse(code, [...fact, ...draft.notes, ...ignored]), cells };
}

/** Reads a board, moves or a link: see docs/positions.md. `turn` is the side to move after any moves. */
export function readPasted(written: string, turn?: Mark): Outcome {
  if (written.length > MAX_TEXT_LENGTH)
    return refuse("too-long", [{ tag: "paste.too-long", limit: MAX_TEXT_LENGTH }]);
  const text = tidy(written);
  const [links, beyondLinks] = findLinks(text);
  const [literals, beyondLiterals] = findLiterals(beyondLinks);
  const [grids, beyondGrids] = findGrids(beyondLiterals);
  const [lines, beside] = findLines(beyondGrids);
  const [{ next, first }, unclaimed] = takeClaims(beside);
  const [found, unread] = choose([...links, ...literals, ...grids, ...lines], unclaimed);
  if (!found[0]) return refuse("unreadable", whyNoBoard(takeClaims(text)[1]));
  if (!isDraft(found[0])) return { ok: false, error: found[0] };
  const [lone, rest] = takeLoneMark(unread);
  const asides = asidesIn(rest);
  const drafts = distinct(distinct(found.filter(isDraft)).flatMap((draft) => withLegend(draft, asides)));
  const unused = asides.filter((aside) => !drafts[0]?.numbers || !legendIn(aside)[0]);
  return decide(drafts, { next: next.concat(lone, turn ?? []), first }, unused);
}
