// A message asks for an argument in a form, as in {square_at}, so that its language chooses the grammar.
import cards from "#messages/cards";
import names from "#messages/names";
import themes from "#messages/themes";
import type { Worth } from "../game/annotations.ts";
import type { Line } from "../game/lines.ts";
import { remembered } from "../game/remembered.ts";
import { endsOf, type Move } from "../game/rules.ts";
import { listFormat } from "./catalogue.ts";

export const LOCALE: string = names("locale");

/** `form` is any key under `square` in names.json, such as `place`, `name` or `at`. */
export const moveName: typeof nameOfMove = remembered((...asked) => asked.join(), nameOfMove);

function nameOfMove(move: Move, side = 3, form = "place"): string {
  const { from, to } = endsOf(move);
  if (from !== null) {
    // "From" and "to" may call for a form of their own.
    const endForm = names("slide-form", { asked: form });
    return names("slide", { from: moveName(from, side, endForm), to: moveName(to, side, endForm) });
  }
  const place = { row: Math.ceil(to / side), column: ((to - 1) % side) + 1 };
  return names.word(`square.${form}`, { square: side === 3 ? to : "numbered", ...place });
}

function directionOf({
  squares: [first = 1, second = 2],
  side,
}: Line): "row" | "column" | "falling" | "rising" {
  const step = second - first;
  return step === 1 ? "row" : step === side ? "column" : step > side ? "falling" : "rising";
}

function lineName(line: Line): string {
  const { squares, side } = line;
  const direction = directionOf(line);
  const [first = 1] = squares;
  const number = direction === "row" ? Math.ceil(first / side) : ((first - 1) % side) + 1;
  const size = side === 3 ? "small" : squares.length === side ? "whole" : "part";
  return names(`line.${direction}`, { size, number });
}

/** Lines that share a name, as short ones on 4×4 do, are named once. */
function linesName(lines: readonly Line[]): string {
  const diagonals = lines.filter(
    (line) => line.side === 3 && ["falling", "rising"].includes(directionOf(line)),
  );
  const areBoth = new Set(diagonals).size === 2;
  const rest = lines.filter((line) => !areBoth || !diagonals.includes(line)).map(lineName);
  return listOf([...new Set(rest), ...(areBoth ? [names("line.both-diagonals")] : [])]);
}

function listOf(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return listFormat(LOCALE, { type: joiner === "and" ? "conjunction" : "disjunction" }).format(items);
}

/** Separate labels as one accessible name: "top right, empty, X threat". */
export function labelsOf(...labels: readonly (string | false | null | undefined)[]): string {
  return labels.filter(Boolean).join(names("label-separator"));
}

export function capitalise(text: string): string {
  return text.charAt(0).toLocaleUpperCase(LOCALE) + text.slice(1);
}

/** "wins in 2". */
export function worthName({ outcome, moves }: Worth): string {
  return names("worth", { outcome, moves });
}

/** "+1", "0", "−∞". */
export function signed(amount: number): string {
  const size = Number.isFinite(amount) ? Math.abs(amount) : "∞";
  return `${amount > 0 ? "+" : amount < 0 ? "−" : ""}${size}`;
}

/** Someone's text in quotes, cut short and without control characters. */
function quoted(text: string): string {
  const characters = [...text.slice(0, 60).replace(/[\p{Cc}\p{Cf}]/gu, " ")];
  return names("quoted", { text: characters.slice(0, 24).join(""), isCut: characters.length > 24 });
}

/** scripts/messages.ts knows the type that each takes. Any other form is a way of naming squares. */
const FORMS: Readonly<Record<string, (value: never) => string>> = {
  and: (items: readonly string[]) => listOf(items),
  or: (items: readonly string[]) => listOf(items, "or"),
  cap: capitalise,
  quoted,
  word: (count: number) => names("number", { count }),
  signed,
  line: lineName,
  lines: linesName,
  kind: (move: Move) => (endsOf(move).from === null ? "place" : "slide"),
  worth: worthName,
  theme: (id: string) => themes.word(id),
  path: (dotted: string) => dotted.split(".").map(quoted).join(" › "),
  opponent: (id: string) => names("opponent", { id }),
  card: (id: string) => cards.word(`name.${id}`),
};

function inForm(value: unknown, form: string, side?: number): unknown {
  if (Array.isArray(value) && !["and", "or", "lines"].includes(form))
    return value.map((each) => inForm(each, form, side));
  return FORMS[form]?.(value as never) ?? moveName(value as Move, side, form);
}

/** @public for the compiled messages */
export function withForms(args: { readonly side?: number }): object {
  return new Proxy(args, {
    has: (_, name) => (String(name).split("_")[0] ?? "") in args,
    get(_, name) {
      const [base = "", ...forms] = String(name).split("_");
      return forms.reduce((value, form) => inForm(value, form, args.side), Reflect.get(args, base));
    },
  });
}

/** A name that cannot reorder the text around it, even where no <bdi> can go. */
export function isolated(name: string): string {
  const plain = name.replace(/\p{Bidi_Control}/gu, "");
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(plain)
    ? `\u2068${plain}\u2069`
    : plain;
}
