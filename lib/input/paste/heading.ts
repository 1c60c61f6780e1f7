// The lines above the first position in a file that has one on each line.
import { EMPTY_CELLS } from "../../game/board.ts";
import { MAX_TEXT_LENGTH } from "../../game/parsed.ts";
import type { Vocabulary } from "../../text/vocabulary.ts";
import { doubtAbout, isProse, namesSquare } from "./asides.ts";
import { takeClaims } from "./claims.ts";
import { readPasted } from "./read.ts";
import { tidy } from "./tidy.ts";

/** A word has no x in it, or else is mostly other letters. Between words, a heading has few signs of squares. */
function isGarbled(line: string, words: Vocabulary): boolean {
  const signs = (text: string): number => text.match(/[xo._-]/gi)?.length ?? 0;
  const isWord = (run: string): boolean =>
    !/x/i.test(run) || (signs(run) * 2 < run.length && !/xx/i.test(run));
  const gaps = line.replace(words.title, "\n").replace(/\p{L}{3,}/gu, (run) => (isWord(run) ? "\n" : run));
  return gaps.split("\n").some((gap) => signs(gap) > 3 || /xx|[[{]|\/\/|\b[xo]?\d\W+[xo]?\d\b/i.test(gap));
}

/** One that `matters` may change how every row is read, and a `numbered` one has a first column that counts them. */
export function headingKind(line: string, words: Vocabulary): "plain" | "matters" | "numbered" | null {
  if (line.length > MAX_TEXT_LENGTH || readPasted(line, words).ok) return null;
  const text = tidy(line).replaceAll('"', "");
  const columns = text.split(/[,;\t|]/).flatMap((name) => name.trim() || []);
  const namesSquares = new Set(columns).size >= 9 && !columns.some((name) => /^[xo]\W*\d?$/i.test(name));
  if (namesSquares || /^[=*~]{3,}$/.test(text.trim())) return "plain";
  if (!isProse(text, words) || namesSquare(text, words) || isGarbled(text, words)) return null;
  const [first = "", ...others] = columns;
  const countsGames = words.has(first, "title") && words.has(others.join(), "moves");
  const isId = others.length > 0 && (countsGames || words.has(first, "id"));
  const isNumbered = isId || /^"?#"?[,;\t|]/.test(line);
  const said = isId ? others.join() : text;
  const doubt = doubtAbout({ cells: EMPTY_CELLS, moves: [], notes: [], lastMark: "X" }, [said], words);
  return doubt || takeClaims(said, words).rest !== said ? "matters" : isNumbered ? "numbered" : "plain";
}
