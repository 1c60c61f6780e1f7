// Finds result codes in whatever a teacher pastes.
import { formatResultCode, nameInCode, readCodeLetters } from "../../puzzles/result-code.ts";
import { CODE_VERSION, type PupilResult } from "../../puzzles/result.ts";

export const MAX_PASTE_LENGTH = 1_000_000;

export interface FoundCode {
  /** As the pupil's card showed it, so that a repeat is the same text. */
  readonly code: string;
  readonly result: PupilResult;
}

export interface DamagedCode {
  readonly line: number;
  /** The start of the code, and the words before it on its line. */
  readonly text: string;
  /** Empty if none can be made out. */
  readonly name: string;
  readonly isNewer: boolean;
}

/** Mail may wrap a line anywhere, and put ">" before each part. */
const PREFIX = /O[\s>=]{0,20}X[\s>=]{0,20}O[\s>=]{0,20}(\d)/gi;
/** Groups of five with a digit among them: what is left of a code that has lost its start. */
const REMNANT = /(?:[0-9A-Z]{5}[\p{Pd}−]){3,}/giu;

/** Reads one stretch of text, which runs from just after a prefix up to the next. */
function readStretch(
  stretch: string,
  version: number,
): { result: PupilResult | null; letters: string; end: number } {
  const letters = stretch.replace(/[^0-9A-Z]/gi, "").toUpperCase();
  const read = readCodeLetters(letters, version);
  // A damaged code is taken to go on for as long as its groups are joined by dashes.
  const extent = read
    ? new RegExp(`^(?:[^0-9A-Z]*[0-9A-Z]){${read.used}}`, "i")
    : /^(?:[\s>]*[\p{Pd}−][\s>]*[^\s\p{Pd}−]*(?:[ \r]*\n[ >]*[0-9A-Z]{1,4}(?=[\p{Pd}−]))?)*/iu;
  return { result: read?.result ?? null, letters, end: extent.exec(stretch)?.[0].length ?? 0 };
}

export function findCodes(pasted: string): { found: FoundCode[]; damaged: DamagedCode[] } {
  const text = pasted.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const found: FoundCode[] = [];
  const damaged: DamagedCode[] = [];
  let [line, lineStart, counted] = [1, 0, 0];

  function noteDamage(at: number, name = "", isNewer = false): void {
    for (; counted < at; counted++) if (text[counted] === "\n") [line, lineStart] = [line + 1, counted + 1];
    const [excerpt = ""] = text.slice(Math.max(lineStart, at - 40), at + 22).split("\n");
    damaged.push({ line, text: excerpt.trim(), name: name.includes("\uFFFD") ? "" : name, isNewer });
  }

  /** `damageEnd` is where a damaged code just before this text stopped, or -1. */
  function noteRemnants(from: number, to: number, damageEnd: number): void {
    let near = damageEnd;
    for (const { 0: groups, index } of text.slice(from, to).matchAll(REMNANT)) {
      if (!/\d/.test(groups) || !/[A-Z]/i.test(groups)) continue;
      // The next line of a wrapped code is no new damage.
      if (near < 0 || from + index - near > 16) noteDamage(from + index);
      near = from + index + groups.length;
    }
  }

  const prefixes = [...text.matchAll(PREFIX)];
  noteRemnants(0, prefixes[0]?.index ?? text.length, -1);
  prefixes.forEach(({ 0: prefix, 1: digit, index }, order) => {
    const [from, to] = [index + prefix.length, prefixes[order + 1]?.index ?? text.length];
    const version = Number(digit);
    const stretch = text.slice(from, to);
    const { result, letters, end } = readStretch(stretch, version);
    const isRead = result !== null;
    const isDamaged = !isRead && (end > 0 || /^\s*0[0-9A-Z]{4}/i.test(stretch));
    if (isRead) found.push({ code: formatResultCode(result), result });
    if (isDamaged)
      noteDamage(index, version > CODE_VERSION ? "" : nameInCode(letters), version > CODE_VERSION);
    noteRemnants(from + end, to, isDamaged ? from + end : -1);
  });
  return { found, damaged };
}
