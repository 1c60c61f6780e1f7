// The words that the paste reader understands: those of the build's language, and the English ones.
// Each message of vocabulary.json is a list of plain words or phrases parted by bars.
import t from "#messages/vocabulary";
import ENGLISH from "../../messages/en/vocabulary.json";

type Label = keyof typeof ENGLISH;

/** `\b` would begin a word inside "Dónde" or "año". Every letter keeps its place. */
export const unaccented = (text: string): string =>
  text.replace(/[À-ɏ]/g, (letter) => letter.normalize("NFD").charAt(0));

/** Also parts the words of names such as xIsNext and is_turn. */
export const plain = (text: string): string =>
  unaccented(text).replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])|_/g, "$1$2 ");

export const listed = (...labels: Label[]): string[] =>
  labels
    .flatMap((label) => `${ENGLISH[label]}|${t(label)}`.normalize("NFKC").toLowerCase().split("|"))
    .flatMap((phrase) => [...new Set([phrase, unaccented(phrase)])].filter(Boolean))
    .map((phrase) => phrase.replace(/[$()*+.?[\\\]^{}]/g, "\\$&").replaceAll("’", "'"))
    .sort((first, second) => second.length - first.length);

/** A space also matches a dash, an underscore or nothing. */
const anyOf = (...labels: Label[]): string => `(?:${listed(...labels).join("|")})`.replaceAll(" ", "[ _-]?");
const word = (source: string): string => `\\b(?:${source})(?![a-z])`;
const pattern = (source: string, flags = ""): RegExp => new RegExp(source, `i${flags}`);
/** Stands in for \p{L}, with which patterns this long take seconds to compile. */
const LETTER = "[a-zÀ-\u1fff\u3040-\ud7ff]";

const known = new Map<Label, RegExp>();

/** Whether any of the labels is a word of the text. */
export const has = (text: string, ...labels: Label[]): boolean =>
  labels.some((label) => {
    if (!known.has(label)) known.set(label, pattern(word(anyOf(label))));
    return known.get(label)?.test(plain(text));
  });

const MARK = `(?:x|o|${anyOf("x", "o")})`;
const EMPTY = `none|null|nil|nan|undefined|${anyOf("empty")}`;
const INITIALS = listed("empty").flatMap((label) => (label.length === 1 ? `|[xo${label}]+` : []));
const [ROW, COLUMN, COUNTED] = [anyOf("row"), anyOf("column"), anyOf("counted")];
const BASE = `(?:0|1|${anyOf("zero", "one")})`;

const [TIER, SIDE, MIDDLE] = [anyOf("top", "bottom"), anyOf("left", "right"), anyOf("middle")];
const [GAP, EDGE] = [`(?: ${anyOf("inside-name")} |[ _-]?)`, anyOf("edge")];
const TWO_WORDS = `${TIER}${GAP}(?:${SIDE}|${MIDDLE})|${SIDE}${GAP}(?:${TIER}|${MIDDLE})|${MIDDLE}${GAP}${SIDE}`;
/** "top left", "left-middle", "Center". A lone "top" is no name: it could be half of one. */
const NAME = word(`(?:${EDGE} )?(?:${TWO_WORDS})(?: ${EDGE})?|${MIDDLE}(?:[ _-]?${MIDDLE})?`);
const ITEM = `(?:${NAME}|\\d+|[xo](?:'s)?(?![a-z_]))`;
const JOINER = word(`${anyOf("filler", "plays", "move", "moves")}|${anyOf("player")}(?! ?\\d)`);

/** In these phrases X stands for either mark: "X to move" also reads "the noughts to move and win in 2". */
function statement(...labels: Label[]): string {
  const mover = `(?:${anyOf("filler", "player")} ){0,3}${MARK}(?:'s)?`;
  // Phrases share their `mover`, since a copy in each takes a second to compile.
  const halves = listed(...labels).map((phrase) => phrase.replaceAll(" ", `[ :="']+`).split(/\bx\b/));
  const [going, ending] = [halves.filter(([, end]) => end), halves.filter(([, end]) => !end)];
  const shapes = [...new Set(going.map(([start]) => start))].map((start) => {
    const ends = going.flatMap(([each, end]) => (each === start ? [end] : []));
    return `${start}${mover}(?:${ends.join("|")})`;
  });
  shapes.push(`(?:${ending.map(([start]) => start).join("|")})${mover}`);
  return word(`(?:${shapes.join("|")})(?: ${anyOf("goal")}(?: ${anyOf("filler")} \\d)?)?`);
}
const WORD = `${statement("next", "last", "first")}(?! ?(?:\\?|[a-z]{2}))|${LETTER}{2,}(?:'[a-z]+)?`;

export const WORDS = {
  mark: pattern(word(MARK), "g"),
  emptySquare: pattern(`^(?:[-–—._*?+]|${EMPTY})?$`),
  /** Letters that are squares and no word: "None", "XOX", "xxbbobbbb". */
  squaresOnly: pattern(`^(?:${EMPTY}|[xo]+|x.|.x${INITIALS.join("")})$`),
  /** A word with the punctuation that belongs to it, and any mark that it speaks of or that stands nearer to it than to a board. */
  phrase: pattern(
    `(?:(?:#|//|<-+) {0,3}|\\(| {3,}[xo](?! {2})[ :=]{1,3})?(?:${WORD})(?: ?\\d+(?=:))?(?:["']? ?[:=]|[,;\\t]+$|[?!.]*) ?`,
    "g",
  ),
  /** "Puzzle 3", a date, or the number of a line. */
  title: pattern(
    `\\b${anyOf("title", "id", "row")} ?#?\\d+(?=[:.]?$|: | - )|\\b\\d+[/-]\\d\\d[/-]\\d{2,4}|^\\d+[.),;\\t]$`,
    "gm",
  ),
  idle: pattern(word(anyOf("title", "filler", "idle", "move", "moves")), "g"),
  next: pattern(statement("next")),
  last: pattern(statement("last")),
  first: pattern(statement("first")),
  /** "Player 2", "second player", "turn: 0", or the last argument of a call. */
  side: pattern(
    `\\b(?:${anyOf("player")}\\W{0,4}|${anyOf("move")}["']? ?[:=] ?-?)[012]\\b|${word(anyOf("side"))}|^-?[12]\\)`,
  ),
  squareName: pattern(`^${NAME}$`),
  ways: (["top", "bottom", "left", "right"] as const).map((way) => pattern(anyOf(way))),
  moveList: pattern(
    `[([]{0,2}\\b${ITEM}(?:(?:(?!${LETTER})[^\\d?]|${JOINER}){0,40}${ITEM})*[)\\]]{0,2}`,
    "g",
  ),
  /** Captures a mark or a place, and passes over any other word. */
  moveToken: pattern(`(${NAME}|\\d+|[xo](?![a-z]))|[a-z]+`, "g"),
  moveNumber: pattern(
    `(?:^|[\\s,;])(?:${anyOf("move")} (\\d)[.):]?(?= ?\\D)|(\\d)[.):](?!\\d\\.))(?=\\s*[\\w([])|(?:^|\\n)(\\d)[,;\\t](?=[xo](?:[,;\\t]\\d){1,2}(?:\\n|$))`,
    "g",
  ),
  rowAndColumn: pattern(`\\b${ROW}["':= ]{0,3}(\\d),? ?["']?${COLUMN}["':= ]{0,3}(\\d)`, "g"),
  numbering: pattern(
    word(`${BASE}[ _-]?${COUNTED}|${COUNTED} ${BASE}|${ROW}[, ]+${COLUMN}|${COLUMN}[, ]+${ROW}`),
    "g",
  ),
} as const;
