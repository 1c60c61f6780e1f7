// What a compiled file of messages/ becomes. scripts/messages.ts writes the calls and their types.
import format, { type CompiledMessage, type FormatOptions, type FormatValues } from "icu-minify/format";
import type { Fact, Remark, Tone } from "../game/facts.ts";
import { remembered } from "../game/remembered.ts";

/** Each message's arguments, by key. A message that takes none has `undefined`. */
type Signatures = Readonly<Record<string, object | undefined>>;
type ArgumentsOf<S> = [S] extends [undefined] ? [] : [Every<NonNullable<S>>];
/** For a key that may be one of several, the arguments of them all. */
type Every<S> = (S extends unknown ? (each: S) => void : never) extends (all: infer All) => void
  ? All
  : never;

export type FactsOf<Name extends string, S extends Signatures> = {
  [Key in keyof S & string]: { readonly tag: `${Name}.${Key}` } & (S[Key] extends object ? S[Key] : unknown);
}[keyof S & string];

interface Wording<F extends Fact> {
  readonly feature: string;
  /** Never set: it carries the type of facts that the catalogue can word. */
  readonly facts?: F;
  readonly word: (key: string, args?: object) => string;
}

export interface Catalogue<Name extends string, S extends Signatures, Part> extends Wording<
  FactsOf<Name, S>
> {
  <Key extends keyof S & string>(key: Key, ...args: ArgumentsOf<S[Key]>): string;
  /** For a message with tags in it: its text, and whatever each tag's function returns. */
  readonly parts: <Key extends keyof S & string>(key: Key, ...args: ArgumentsOf<S[Key]>) => Part[];
}

/** Making a formatter takes far longer than using one. */
function reused<A extends unknown[], T>(Formatter: new (...args: A) => T): (...args: A) => T {
  return remembered<A, T>(
    (...args) => JSON.stringify(args),
    (...args) => new Formatter(...args),
  );
}

const FORMATTERS: FormatOptions["formatters"] = {
  getDateTimeFormat: reused(Intl.DateTimeFormat),
  getNumberFormat: reused(Intl.NumberFormat),
  getPluralRules: reused(Intl.PluralRules),
};

/** For a language whose countries disagree on how to part thousands. */
function formattersWith(thousands: string): FormatOptions["formatters"] {
  function getNumberFormat(...settings: Parameters<typeof FORMATTERS.getNumberFormat>): Intl.NumberFormat {
    const write = (amount: number): string =>
      FORMATTERS.getNumberFormat(...settings)
        .formatToParts(amount)
        .map(({ type, value }) => (type === "group" ? thousands : value))
        .join("");
    return { format: write } as Intl.NumberFormat;
  }
  return { ...FORMATTERS, getNumberFormat };
}

export const listFormat = reused(Intl.ListFormat);

/** @public for the compiled messages */
export function catalogue<Name extends string, S extends Signatures, Part>(
  feature: Name,
  [locale, thousands]: readonly [locale: string, thousands?: string],
  messages: Readonly<Record<string, unknown>>,
  prepare: (args: object) => object = (args) => args,
): Catalogue<Name, S, Part> {
  const formatters = thousands ? formattersWith(thousands) : FORMATTERS;
  function parts(key: string, args: object = {}): Part[] {
    const message = messages[key] as CompiledMessage | undefined;
    if (message === undefined) throw new Error(`There is no message ${feature}.${key}`);
    return [format(message, locale, prepare(args) as FormatValues<Part>, { formatters })].flat() as Part[];
  }
  function word(key: string, args?: object): string {
    const message = messages[key];
    return typeof message === "string" ? message : parts(key, args).join("");
  }
  return Object.assign(word, { feature, word, parts }) as Catalogue<Name, S, Part>;
}

/** A remark in words. */
export interface Message {
  readonly tone: Tone;
  readonly title: string;
  readonly text: string;
  /** The full reason, for whoever asks for it. */
  readonly more?: string;
}

export interface Speaker<F extends Fact> {
  /** A fact as its sentence, or several as a paragraph. */
  say(facts: F | readonly F[]): string;
  tell(remark: Remark<F>): Message;
}

/** Words the facts of these catalogues. Any other is a type error, so a page loads only those that it needs. */
export function speaker<Catalogues extends readonly Wording<Fact>[]>(
  ...catalogues: Catalogues
): Speaker<NonNullable<Catalogues[number]["facts"]>> {
  function sentence(fact: Fact): string {
    const [feature, ...key] = fact.tag.split(".");
    const found = catalogues.find((each) => each.feature === feature);
    if (!found) throw new Error(`No catalogue here has ${fact.tag}`);
    return found.word(key.join("."), fact);
  }
  const say = (facts: Fact | readonly Fact[]): string => [facts].flat().map(sentence).join(" ");
  return {
    say,
    tell: ({ tone, title, text, more }) => ({
      tone,
      title: say(title),
      text: say(text),
      ...(more && { more: say(more) }),
    }),
  };
}
