// Reads whose turn it is, but only from a plain statement.
import { other, type Mark } from "../../game/board.ts";
import { has, plain, WORDS } from "../../text/vocabulary.ts";
import { isIdle, marksIn } from "./words.ts";

/** Who is said to move next, after any moves given, and who is said to have begun. */
export type Claims = Readonly<Record<"next" | "first", Mark[]>>;

/** A field of a program's record counts as a sentence. */
const SENTENCE = /(?:(?![.!] |, ?["']?\w+["']? ?:).)+/g;
/** A colon ends a clause only before a list of moves, as in "O first: 4 1 5". */
const CLAUSE = /(?:(?!: ?\[?(?:\d\d|\d\W+\d.*\d))[^,;.!(){}#])+/g;
/** A mark by itself, or in a spreadsheet's column beside the board. */
const LONE_MARK = /^[ \t,;("]*[xo][ ")]*(?=$|[,;\t](?! )|#)|[,;\t]"?[xo]"?(?=$|[,;\t])/im;

/** Takes out each clause that is a statement and nothing else, unless its sentence has a word like "not". */
export function takeClaims(text: string): [Claims, rest: string] {
  const claims: Claims = { next: [], first: [] };
  function take(clause: string, sentence: string): string {
    const said = plain(clause).replace(/\W+(true|false) *$/i, "");
    const [mark, another] = said.includes("?") ? [] : marksIn(said);
    const isAlone = (others: string): boolean =>
      isIdle(others) && !has(sentence.replace(clause, others), "hedge");
    const kind =
      mark && (["next", "last", "first"] as const).find((each) => isAlone(said.replace(WORDS[each], "")));
    if (!kind || another) return clause;
    const isReversed = (kind === "last") !== /false *$/i.test(clause);
    claims[kind === "first" ? kind : "next"].push(isReversed ? other(mark) : mark);
    return "";
  }
  const rest = text.replace(SENTENCE, (each) => each.replace(CLAUSE, (clause) => take(clause, each)));
  // A program's log gives each side the turn in its time, so neither statement is about this board.
  return new Set(claims.next).size > 1 ? [{ next: [], first: [] }, text] : [claims, rest];
}

/** As in "XX-OO---- o". Under a heading such as "winner", the mark is no turn. */
export function takeLoneMark(text: string): [Mark[], rest: string] {
  const isLone = LONE_MARK.test(text) && marksIn(text).length === 1 && !has(text, "hedge");
  return isLone ? [marksIn(text), text.replace(LONE_MARK, "")] : [[], text];
}

/** In some languages a small o between two words means "or". */
export function namesSide(text: string): boolean {
  const said = has("o", "or") ? plain(text).replace(/(\w{3}) o (\w\w)/g, "$1 $2") : plain(text);
  return marksIn(said).length > 0 || WORDS.side.test(said);
}
