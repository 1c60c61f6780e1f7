// The labels that the paste reader understands: those of the build's language, and the English ones.
// Each message of vocabulary.json is a list of plain words or phrases parted by bars.
import t from "#messages/vocabulary";
import ENGLISH from "../../messages/en/vocabulary.json";

type Label = keyof typeof ENGLISH;

type SquarePattern = "squareWord" | "squareName" | "emptySquare" | "squaresOnly" | "rowsInOrder";
type MovePattern = "moveToken" | "moveNumber" | "rowAndColumn" | "columnFirst" | "numbering" | "moreMoves";

export interface Vocabulary extends Readonly<
  Record<SquarePattern | MovePattern | "mark" | "claim" | "title", RegExp>
> {
  readonly has: (text: string, ...labels: Label[]) => boolean;
  readonly withoutFiller: (text: string) => string;
  readonly sides: readonly string[];
}

const plain = (letter: string): string => letter.normalize("NFD").charAt(0);
const ACCENTED = [..."àáâãäåçèéêëìíîïñòóôõöùúûüýÿ"];

/** Accents do not matter, and a space also matches a dash, an underscore or nothing. */
function signPattern(sign: string): string {
  if (sign === " ") return "[ _-]?";
  if (!/\p{L}/u.test(sign)) return sign.replace("’", "'").replace(/[$()*+.?[\\\]^{}]/, "\\$&");
  const kin = new Set([sign, plain(sign), ...ACCENTED.filter((each) => plain(each) === plain(sign))]);
  return kin.size > 1 ? `[${[...kin].join("")}]` : sign;
}

/** `\b` knows only unaccented letters. */
const word = (source: string): string => `(?:\\b|(?=[À-ɏ]))(?:${source})(?![\\p{L}\\d])`;
const pattern = (source: string, flags = ""): RegExp => new RegExp(source, `iu${flags}`);

/** Captures a phrase, and takes in the punctuation that sets it off. */
const clause = (source: string): RegExp =>
  pattern(`(?:[,;] | ?\\()?(${word(source)})(?!-|'\\p{L})["']?\\)?(?:[.:,;!?](?=\\s|$))?`, "g");

/** What programs write, such as null and const, is understood in every language. */
export function vocabularyOf(translated: (label: Label) => string): Vocabulary {
  const listed = (...labels: Label[]): string[] => [
    ...new Set(
      labels
        .flatMap((label) =>
          `${ENGLISH[label]}|${translated(label)}`.normalize("NFKC").toLowerCase().split("|"),
        )
        .flatMap((each) => each.trim() || []),
    ),
  ];
  function anyOf(...labels: Label[]): string {
    const longestFirst = listed(...labels).sort((first, second) => second.length - first.length);
    return `(?:${longestFirst.map((each) => [...each].map(signPattern).join("")).join("|")})`;
  }

  const known = new Map<Label, RegExp>();
  /** Whether any of the labels is a word of the text, or of a name such as validMoves or is_turn. */
  function has(text: string, ...labels: Label[]): boolean {
    const spaced = text.replace(/(\p{Ll})(\p{Lu})|_/gu, "$1 $2");
    return labels.some((label) => {
      if (!known.has(label)) known.set(label, pattern(word(anyOf(label))));
      return known.get(label)?.test(spaced);
    });
  }

  const [tier, side, middle] = [anyOf("top", "bottom"), anyOf("left", "right"), anyOf("middle")];
  const [gap, edge] = [`(?: ${anyOf("inside-name")} |[ _-]?)`, anyOf("edge")];
  /** "top left", "left-middle", "Center". A lone "top" is no name: it could be half of one. */
  const square = word(
    `(?:${edge} )?(?:${tier}${gap}(?:${side}|${middle})|${side}${gap}(?:${tier}|${middle})|${middle}${gap}${side})(?: ${edge})?|${middle}(?:[ _-]?${middle})?`,
  );
  const [row, column, mark] = [anyOf("row"), anyOf("column"), `(?:x|o|${anyOf("x", "o")})`];
  const empty = `none|null|nil|nan|undefined|${anyOf("empty")}`;
  const initials = listed("empty").flatMap((label) => (label.length === 1 ? `|[xo${label}]+` : []));
  const [base, counted] = [`(?:0|1|${anyOf("zero", "digits")})`, anyOf("counted")];
  const when = anyOf("turn", "move", "last", "first", "started", "played");
  const talk = `(?:${when}|${anyOf("filler", "beside-turn", "player", "plays", "moves")})`;
  const rows = (first: number): string => [0, 1, 2].map((step) => `${row} ?${first + step}`).join("\\W+");

  /** Captures what is kept: the name of a square, whose small words are not filler, or the mark in "X moves". */
  const filler = pattern(
    `(${square})|\\b([xo] )${word(anyOf("moves"))}|${word(anyOf("filler", "plays", "played", "move"))}|${word(anyOf("player"))}(?! ?\\d)|->|=>|[→"']`,
    "g",
  );

  return {
    has,
    sides: listed("left", "middle", "right"),
    squareWord: pattern(anyOf("top", "bottom", "left", "right", "middle"), "g"),
    squareName: pattern(`^${square}$`),
    emptySquare: pattern(`^(?:${empty})$`),
    /** Letters that are squares rather than a word: "None", "XOX", "xxbbobbbb". */
    squaresOnly: pattern(`^(?:${empty}|[xo]+|x.|.x${initials.join("")})$`),
    mark: pattern(word(mark)),
    withoutFiller: (text: string): string =>
      text.replace(filler, (_, name?: string, mover?: string) => name ?? mover ?? " "),
    moveToken: pattern(`${square}|\\d+|\\p{L}+|[^\\s,;:=/()[\\]{}]`, "g"),
    moveNumber: pattern(
      `(^|[\\s,;])(?:${anyOf("move")} (\\d)[.):]?|(\\d)[.):](?!\\d\\.))(?=\\s*[\\w([])`,
      "g",
    ),
    rowAndColumn: pattern(`\\b${row}["':= ]{0,3}(\\d),? ?["']?${column}["':= ]{0,3}(\\d)`, "g"),
    columnFirst: pattern(`${word(column)}\\W+${row}`),
    numbering: clause(
      `${base}[ _-]?${counted}|${counted} ${base}|${row}(?:, ?| )${column}|${column}(?:, ?| )${row}`,
    ),
    /** A mark among words about turns, in any order: "next player: O", "after X has moved", "O to play and win". */
    claim: clause(
      `(?:${talk}[ _]?){1,3}["']? ?[:=] ?["']?(?:${anyOf("player")} )?${mark}|(?![xo][,;])(?:${talk} ?){0,4}\\b${mark}(?:(?: ?${talk}){0,3} ?${when})?(?: ${anyOf("goal")}(?: ${talk} \\d)?)?`,
    ),
    title: pattern(
      `\\b[\\d/-]{8,10}\\b|${word(anyOf("title", "id"))}[ #:]{0,3}\\d*|${word(`${anyOf("moves")}|const|let|var|string|char|int|print|sep|return`)}`,
      "g",
    ),
    rowsInOrder: pattern(
      `${rows(1)}|${rows(0)}|^${anyOf("top")}\\W+${middle}\\W+${anyOf("bottom")}\\W*$`,
      "gm",
    ),
    /** "then O takes top right", "moves: 3". */
    moreMoves: pattern(
      `${word(anyOf("plays", "moves"))}\\W{1,4}(?:(?:[xo]|${talk}) ){0,3}(?:[xo]?\\d|${square})`,
    ),
  };
}

export const VOCABULARY = vocabularyOf((label) => t(label));
