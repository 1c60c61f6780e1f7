// Phrases that say whose turn it is, or how the squares are numbered.
import { other, type Mark } from "../../game/board.ts";
import type { Vocabulary } from "../../text/vocabulary.ts";
import { isProse, namesSquare } from "./asides.ts";
import { markOf, type Claims } from "./draft.ts";

/** A program's way to give the turn, as in xIsNext: false. */
const FLAG = /\b(?:is_?)?([xo])_?(?:is_?)?(?:next|turn|to_?move)["']? ?[:=] ?(true|false)\b/gi;

/** Words beside a phrase may reverse it: "not X's turn", "X's move was bad", "Previous: O to move". */
function standsAlone(before: string, phrase: string, after: string, words: Vocabulary): boolean {
  const clauses = (text: string): string[] => text.replace(words.numbering, "").split(/[\n.,;:!?()]/);
  const sentence = `${before.split(/[\n.!?]/).at(-1)} ${/^[ :=?"']*\p{L}*/u.exec(after)?.[0]}`;
  // "X's move: 1" is a move, and not a turn.
  const isMove =
    /^(:| =| ->)? \(?\d(, ?\d\))? *(\n|(, ?|\. |(?=\p{L}{2}))(\p{L}{2,} )*[xo]|\.?$)/iu.test(after) ||
    (after.startsWith(":") && namesSquare(after.slice(0, 9), words));
  const clause = `${clauses(before).at(-1)} ${clauses(after)[0]}`.replace(words.title, "");
  // Where one verb gives both the turn and a move, a number makes it a move: "O juega el 5".
  const isPlay = words.has(phrase, "plays") && /^[\p{L} ]*\d/u.test(after);
  // "Turn: X/O" names both sides, but a board on the same line may also end or begin with a mark.
  const touchesBoard = /[xo] +$/i.test(before) || /^ [xo][,;.]\S/i.test(after);
  const hasRival =
    /(^|\s)[xo] ?\/ ?$/i.test(before) || (!touchesBoard && /^[ /]*(\p{L} ){0,2}[xo] *$/iu.test(clause));
  if (isMove || isPlay || hasRival) return false;
  return !isProse(clause, words) && !words.has(sentence, "last", "other-time");
}

/** Takes phrases such as "O to move" and "0-indexed" out of the text. */
export function takeClaims(text: string, words: Vocabulary): Claims & { numbering: string[]; rest: string } {
  const [toMove, starters, numbering]: [Mark[], Mark[], string[]] = [[], [], []];
  const taking =
    (take: (phrase: string) => unknown) => (match: string, phrase: string, at: number, all: string) => {
      const start = at + match.indexOf(phrase);
      const [before, after] = [all.slice(Math.max(0, start - 80), start), all.slice(start + phrase.length)];
      if (!standsAlone(before, phrase, after.slice(0, 80), words) || !take(phrase)) return match;
      // The last of a run of separators stands before an empty square.
      return /([,;])\1 $/.exec(before)?.[1] ?? "";
    };
  const takeTurn = (phrase: string): unknown => {
    const name = words.mark.exec(phrase)?.[0] ?? "";
    const mark = words.has(name, "x") ? "X" : markOf(name);
    if (words.has(phrase, "other-time")) return false;
    if (words.has(phrase, "last")) return toMove.push(other(mark));
    if (words.has(phrase, "first", "started")) return starters.push(mark);
    const isNext = words.has(phrase, "turn") || words.has(phrase.split(words.mark)[1] ?? "", "move");
    return isNext && !words.has(phrase, "played") && toMove.push(mark);
  };
  const rest = text
    .replace(FLAG, (_, name: string, flag: string) => {
      toMove.push(flag.toLowerCase() === "true" ? markOf(name) : other(markOf(name)));
      return "";
    })
    .replace(
      words.numbering,
      taking((phrase) => numbering.push(phrase)),
    )
    .replace(words.claim, taking(takeTurn));
  return { toMove, starters, numbering, rest };
}
