// What a page and a sandbox say to each other. The program can reach the sandbox's side, so replies are checked.
import * as v from "valibot";
import type { Language } from "./programs.ts";

export interface Program {
  readonly language: Language;
  readonly source: string;
  /** The function to call. */
  readonly entry: string;
  /** The teacher's code, which runs after the pupil's and defines `entry`. */
  readonly adapter: string | null;
  /** Modules that it may import, by file name. */
  readonly helpers: Readonly<Record<string, string>>;
  /** Globals that are set to the board before each call. */
  readonly boardNames: readonly string[];
  /** Globals for the two marks. Those that the file leaves unset are set before each call. */
  readonly markNames: readonly string[];
}

export interface Question {
  readonly args: readonly unknown[];
  /** For `markNames`. */
  readonly marks: readonly string[];
}

export type Order =
  | { readonly kind: "load"; readonly program: Program }
  /** `seconds` is how long it may spend following choices. With 0 it does only what is quick. */
  | { readonly kind: "ask"; readonly question: Question; readonly seconds: number };

/** Gives a `Loaded` or an `Answer`, or a fault. */
export type Obey = (order: Order) => unknown;

const Text = v.pipe(v.string(), v.maxLength(4000));
const Line = v.nullable(v.pipe(v.number(), v.integer()));

const FaultSchema = v.object({
  kind: v.picklist([
    ...(["syntax", "indent", "name", "unset", "skipped", "module", "unimported", "outside"] as const),
    ...(["index", "key", "zero", "recursion", "type", "frozen", "arguments", "count", "missing"] as const),
    ...(["unwritten", "exit", "input", "endless", "flood", "slow", "crash", "other"] as const),
  ]),
  line: Line,
  isInAdapter: v.boolean(),
  /** The variable or module at fault. */
  name: Text,
  /** The language's own message. */
  text: Text,
  printed: Text,
});

/** Why its choices could not all be followed. */
const DoubtSchema = v.object({
  kind: v.picklist(["many", "fraction", "memory", "outside", "order", "start"]),
  line: Line,
});

const OutcomeSchema = v.object({
  value: v.unknown(),
  /** The first argument, after the call. */
  board: v.unknown(),
  /** The value as its language writes it. */
  shown: Text,
  /** Of the `return`. */
  line: Line,
  printed: Text,
});

const LoadedSchema = v.object({
  /** The first line of the first statement that was passed over. */
  passedOver: Line,
  /** A variable that the function reads and that nothing has set, where the language does not call that an error. */
  unset: v.optional(Text),
  doubt: v.nullable(DoubtSchema),
  printed: Text,
});

const AnswerSchema = v.object({
  outcomes: v.pipe(v.array(OutcomeSchema), v.minLength(1)),
  doubt: v.nullable(DoubtSchema),
  hasDrawn: v.boolean(),
  seconds: v.number(),
  /** A guess at how long every choice would take to follow, or null if they all were. */
  secondsToFollow: v.nullable(v.number()),
});

export type Fault = v.InferOutput<typeof FaultSchema>;
export type Doubt = v.InferOutput<typeof DoubtSchema>;
export type Outcome = v.InferOutput<typeof OutcomeSchema>;
export type Loaded = v.InferOutput<typeof LoadedSchema>;
export type Answer = v.InferOutput<typeof AnswerSchema>;
export type Faulty = { readonly fault: Fault };

export function faulty(kind: Fault["kind"]): Faulty {
  return { fault: { kind, line: null, isInAdapter: false, name: "", text: "", printed: "" } };
}

function reader<T>(schema: v.GenericSchema<unknown, T>): (reply: unknown) => T | Faulty {
  // eslint-disable-next-line es-x/no-set-prototype-union -- this is Valibot's
  const either = v.fallback(v.union([schema, v.object({ fault: FaultSchema })]), faulty("crash"));
  return (reply) => v.parse(either, reply);
}

export const readLoaded = reader(LoadedSchema);
export const readAnswer = reader(AnswerSchema);
