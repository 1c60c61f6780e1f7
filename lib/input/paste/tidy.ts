/** Many ways to write one thing become one, in this order. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\u001b\[[\d;]*m/g, ""], // a terminal's colours
  [/[\p{Cf}\p{Variation_Selector}\u20e3¿¡]/gu, ""],
  [/\r\n?|[\u0085\u2028\u2029]|(\\r)?\\n|<br ?\/?>/g, "\n"],
  [/(\s{40})\s+(\s)/g, "$1$2"], // no later pattern need cross a long gap
  [/[×✕✖✗✘❌❎╳хХχΧ]|:x:/gu, "X"],
  [/[○◯⭕〇🅾оОοΟ]|:o:/gu, "O"],
  [/[·•∙・□▢☐⬜◻◽▫🔲🔳➖]|:white_\w+_square:/gu, "."],
  [/[⬛◼◾▪]|:black_\w+_square:/gu, "■"], // kept apart from the white ones, since it may be a mark
  [/[‐‑‒−]/g, "-"],
  [/[│┃║┆┊¦]/g, "|"],
  [/[─━═┄┈]/g, "="],
  [/[\u2500-\u257f]/g, "+"],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/^( *\w+ ?=) ?(?=["']+[^"'\n]*\n)/m, "$1\n"], // a name given to a string of several lines
  [/^ *("|""")([^"\n]*\n[^"]*)\1 *$/m, "$2"], // a spreadsheet quotes a cell of several lines
  [/^ *('|''')([^'\n]*\n[^']*)\1 *$/m, "$2"], // and a shell quotes an argument
  [/^ *(```|~~~)[a-z]* *\n|```|`/gm, ""],
  [/^ *(> ?)+/gm, ""],
  [/(\| *)\*\*([xo])\*\*|\*\*([xo])\*\*(?= *\|)/gi, "$1$2$3"],
  [/^\|?([^|\n]+)\|\|([^|\n]+)\|\|([^|\n]+)\|?$/gm, "|$1|$2|$3|"], // each square has its own walls
  [
    /^(?:\[[\d ,./:apm-]{0,20}\d:\d\d[\d ,./:apm-]{0,20}\]|[\d/.]{6,10},? \d\d?:\d\d[ apm]{0,3} -) (?:[^:\n]{1,30}: |<\w+> )?/gim,
    "",
  ], // a chat's time and name
  [/(?:Array)?\(\d\d?\) ?(?=\[)/g, ""], // a console gives a list's length
  [/\bnew \w+(\[\d?\])+|\b(\w{1,9}\.)?(array ?|tensor|matrix|list|vec!)(?=[([])|,\s*dtype=[^)]{1,20}/gi, ""],
  [/\b[A-Z][a-z]+(\.|::)(?=[A-Za-z])/g, ""], // Cell.X
];

/** 1.0 and 1.000e+00, as NumPy saves them. A lone 0.0 is a row with two noughts. */
const WHOLE_FLOAT = /\b(\d)\.0+(?:e\+00)?(?![\w.])/gi;
const COMMENT_SIGN = /^\s*(#+|\/\/) ?/;

/** Removes what a chat program, an editor or a terminal wraps around text, and evens out its spelling. */
export function tidy(text: string): string {
  const spelt = SPELLINGS.reduce((each, [from, to]) => each.replace(from, to), text.normalize("NFKC"));
  const even = (spelt.match(WHOLE_FLOAT)?.length ?? 0) >= 9 ? spelt.replace(WHOLE_FLOAT, "$1") : spelt;
  const lines = even.split("\n");
  const isComment = lines.every((line) => line.trim() === "" || COMMENT_SIGN.test(line));
  return isComment ? lines.map((line) => line.replace(COMMENT_SIGN, "")).join("\n") : even;
}
