// The words around a position: which can be passed over, and which might change it.
import { refuse } from "../../game/parsed.ts";
import type { Vocabulary } from "../../text/vocabulary.ts";
import type { Draft, Pasted } from "./draft.ts";

/** Whether there is a word or a date in the line. */
export function isProse(line: string, words: Vocabulary): boolean {
  const runs = line.match(/\p{L}{2,}|\b\d{4}-\d\d-\d\d|\b\d\d?\/\d\d?\/20\d\d/gu) ?? [];
  return runs.some((run) => !words.squaresOnly.test(run));
}

export const namesSquare = (text: string, words: Vocabulary): boolean =>
  words.has(text, "top", "bottom", "left", "right", "middle");

/** The passed-over lines that are more than a title, such as "Puzzle 3" or "const board". */
export function asidesIn(rest: string, words: Vocabulary): string[] {
  const lines = rest.split("\n").flatMap((line) => line.trim().replace(/^#+ ?| ?[:=]$/g, "") || []);
  const unlabelled = lines.join("\n").replace(words.rowsInOrder, "").split("\n");
  return unlabelled.filter(
    (line) => /\p{L}{2}|[xo\d]|--/iu.test(line.replace(words.title, "")) || words.has(line, "unplayed"),
  );
}

/** "Here is the board" says nothing, and nor does "turn" above a column of marks. */
export function isWorthNoting(aside: string, { lastMark }: Draft, words: Vocabulary): boolean {
  const left = aside.replace(words.title, "").match(/[\p{L}\d]+|--/gu) ?? [];
  return left.some(
    (word) => !words.has(word, "filler", "beside-turn", "goal") && !(lastMark && words.has(word, "turn")),
  );
}

export function mayGiveTurn(aside: string, { form }: Draft, words: Vocabulary): boolean {
  // Beside a game, "we played" only introduces it. "Turn 4" only counts.
  if (form !== "moves" && words.has(aside, "played")) return true;
  return words.mark.test(aside) || words.has(aside.replace(/^\p{L}+ \d+$/u, ""), "turn", "player", "started");
}

export const mayChangeMoves = (aside: string, words: Vocabulary): boolean =>
  /\b\d\b|\bx, ?y\b/i.test(aside) ||
  words.has(aside, "other-numbers", "other-order", "counted", "zero", "row", "column") ||
  words.has(aside.split(" ")[0] ?? "", "digits");

/** Null if none of the asides could change how the draft is read. */
export function doubtAbout(
  { form, moves, lastMark, turn }: Draft,
  asides: readonly string[],
  words: Vocabulary,
): Pasted<never> | null {
  // Programs list free squares in rising order, whatever they call them. Games seldom run so for long.
  const isRising = !turn && moves.length > 3 && moves.every((move, index) => move > (moves[index - 1] ?? 0));
  const isPlayed = asides.some((aside) => words.has(aside, "played", "history"));
  for (const text of asides) {
    const isUnplayed =
      words.has(text, "unplayed") || (words.has(text, "not") && words.has(text, "played", "history"));
    const isRowLabel = !text.includes(" ")
      ? words.has(text, "bottom")
      : /^\S+ \d$/.test(text) && words.has(text, "row");
    const isKey = /\d/.test(text) && (words.mark.test(text) || words.has(text, "empty"));
    const doubts = [
      ["unplayed", form === "moves" && (isUnplayed || (isRising && !isPlayed))],
      ["last-mark", lastMark && words.has(text, "last", "other-time")],
      ["other-game", words.has(text, "other-game")],
      ["other-numbers", form === "moves" ? mayChangeMoves(text, words) : form === "numbers" && isKey],
      ["other-order", isRowLabel || words.has(text, "other-order") || words.columnFirst.test(text)],
      ["more-moves", !isUnplayed && words.moreMoves.test(text)],
    ] as const;
    const [doubt] = doubts.find(([, applies]) => applies) ?? [];
    if (doubt) return refuse("ambiguous", { tag: `paste.doubt.${doubt}`, text });
  }
  return null;
}
