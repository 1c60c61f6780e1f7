// The lines above the first position in a file that has one on each line.
import { MAX_TEXT_LENGTH } from "../lib/game/parsed.ts";
import { readPasted } from "../lib/input/paste/read.ts";
import { tidy } from "../lib/input/paste/tidy.ts";
import { takeLoneMark } from "../lib/input/paste/turn.ts";
import { isProse } from "../lib/input/paste/words.ts";
import { has, WORDS } from "../lib/text/vocabulary.ts";

/** Rows that a heading could change, by giving the turn, a legend, a numbering or a meaning to a column. */
const PROBES = ["XX-OO----", "XX-OO----,O", "110020000", "5 2 7"];
/** A mistyped position: a run of the signs for squares, a bracket, or two moves. */
const GARBLED = /[xo._-]{4}|xx|[[{]|\/\/|\b[xo]?\d\W+[xo]?\d\b/i;

function outcomeOf(text: string): string {
  const reading = readPasted(text);
  return reading.ok ? JSON.stringify(reading.value.record) : "";
}

/** One that `matters` may change how every row is read, and a `numbered` one has a first column that counts them. */
export function headingKind(line: string): "plain" | "matters" | "numbered" | null {
  if (line.length > MAX_TEXT_LENGTH || readPasted(line).ok) return null;
  const text = tidy(line).replaceAll('"', "");
  const columns = text.split(/[,;\t|]/).flatMap((name) => name.trim() || []);
  const namesSquares = new Set(columns).size >= 9 && !columns.some((name) => /^[xo]\W*\d?$/i.test(name));
  if (namesSquares || /^[=*~]{3,}$/.test(text.trim())) return "plain";
  const isMoves = has(text, "top", "bottom", "left", "right", "middle");
  if (!isProse(text) || isMoves || takeLoneMark(text)[0][0] || GARBLED.test(text.replace(WORDS.title, "")))
    return null;
  const [first = "", ...others] = columns;
  const isId =
    others.length > 0 && (has(first, "id") || (has(first, "title") && has(others.join(), "moves")));
  // The number in "Week 3" would be a doubt beside any list of moves.
  const said = (isId ? others.join() : text).replace(/\b[3-9]\b|\d\d+/g, "");
  if (PROBES.some((row) => outcomeOf(`${said}\n${row}`) !== outcomeOf(row))) return "matters";
  return isId || /^"?#"?[,;\t|]/.test(line) ? "numbered" : "plain";
}
