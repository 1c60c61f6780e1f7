/** A chat's time and name. */
const CHAT_STAMP =
  /^(?:\[[\d ,./:apm-]{0,20}\d:\d\d[\d ,./:apm-]{0,20}\]|[\d/.]{6,10},? \d\d?:\d\d[ apm]{0,3} -) (?:[^:\n]{1,30}: |<\w+> )?|^ *\d\d?:\d\d[\d: apm]{0,6}$/gim;
const SIGNED_TURN = /((?:turn|player)["']? ?: ?)(-?)1\b/gi;

/** Many ways to write one thing become one, in this order. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\u001b\[[\d;]*m/g, ""], // a terminal's colours
  [/[\p{Cf}\p{Variation_Selector}\u20e3]/gu, ""],
  [/\r\n?|[\u0085\u2028\u2029]|(\\r)?\\n|<br ?\/?>/g, "\n"],
  [/(\s{40})\s+(\s)/g, "$1$2"], // no later pattern need cross a long gap
  [/[×✕✖✗✘❌❎╳хХχΧ]|:x:/gu, "X"],
  [/[○◯⭕〇🅾оОοΟ]|:o:/gu, "O"],
  [/[·•∙・□▢☐⬜◻◽▫🔲🔳➖]|:white_\w+_square:/gu, "."],
  [/:black_\w+_square:/g, "⬛"],
  [/[‐‑‒−]/g, "-"],
  [/[│┃║┆┊¦]/g, "|"],
  [/[─━═┄┈]/g, "="],
  [/[\u2500-\u257f]/g, "+"],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/(["'])((?:[xo]|[^"'[\]{}\p{L}\n])+(?:\n(?:[xo]|[^"'[\]{}\p{L}\n])+){2,})\1/giu, "$1\n$2\n$1"], // a string of several rows
  [/^ *```[a-z]* *\n|```|`/gm, ""],
  [/^ *(> ?)+/gm, ""],
  [/(\| *)\*\*([xo])\*\*|\*\*([xo])\*\*(?= *\|)/gi, "$1$2$3"],
  [CHAT_STAMP, ""],
  [/\b(\d)(\.0+)?e\+00\b/gi, "$1"],
  [/(?:Array)?\(\d\d?\) ?(?=\[)/g, ""], // a console gives a list's length
  [/\bnew \w+(\[\d?\])+|\b(\w{1,9}\.)?(array ?|tensor|matrix|list|vec!)(?=[([])|,\s*dtype=[^)]{1,20}/gi, ""],
  [/\b[A-Z][a-z]+(\.|::)(?=[A-Za-z])/g, ""], // Cell.X
];

/** Removes what a chat program, an editor or a terminal wraps around text, and evens out its spelling. */
export function tidy(written: string): string {
  let text = SPELLINGS.reduce((each, [from, to]) => each.replace(from, to), written.normalize("NFKC"));
  // NumPy saves 1 as 1.0. By itself, 0.0 is a row with two noughts.
  if (/\d\.0+[ ,;\t]+-?\d\.0/.test(text)) text = text.replace(/\b(\d)\.0+(?![\w.])/g, "$1");
  // Beside a board of 1 and -1, and no key to them, those numbers name the sides.
  if (/[[,]\s*-1\b/.test(text) && !/\b[xo]\b/i.test(text))
    text = text.replace(SIGNED_TURN, (_, name, minus) => name + (minus ? "O" : "X"));
  const isComment = !/^ *[^#/\s]/m.test(text) && !/#\s*$/.test(text);
  return isComment ? text.replace(/^ *(#+|\/\/) ?/gm, "") : text;
}
