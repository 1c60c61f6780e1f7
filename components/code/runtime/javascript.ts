// Loads a pupil's JavaScript and asks its function, as harness.py does for Python.
import type {
  Answer,
  Doubt,
  Fault,
  Loaded,
  Obey,
  Outcome,
  Program,
  Question,
} from "../../../lib/code/protocol.ts";
import { loaderOf, type Player } from "./loader.ts";
import { rewriteAdapter, rewriteProgram, type Hooks } from "./rewrite.ts";
import { Tape } from "./tape.ts";

const QUICK = { runs: 150, ms: 250, samples: 30 };
/** In one answer. A search of the whole game takes some tens of millions of laps, and a second or two. */
const MOST = { laps: 1.5e8, ms: 15_000, printed: 1e8, prints: 3e6, kept: 1500 };
/** What a page or Node has, and a worker lacks. A statement that needs one is part of the game round the player. */
const OUTSIDE = /^(document|window|alert|require|module|exports|process|readline|localStorage|\$)$/;
const ASKING = /^(prompt|confirm)$/;
/** The clock, and chance that is not ours. */
// eslint-disable-next-line no-restricted-syntax -- names in code
const UNFOLLOWED = ["Date", "performance", "crypto"] as const;
const KINDS: readonly (readonly [RegExp, Fault["kind"]])[] = [
  [/^SyntaxError/, "syntax"],
  [/^ReferenceError.*initiali[sz]/, "unset"],
  [/^ReferenceError/, "name"],
  [/call stack|recursion/, "recursion"],
  [/^TypeError/, "type"],
];

type Scope = typeof globalThis & { $load?: (hooks: Hooks) => Promise<Player> };

class Halt extends Error {
  constructor(readonly fault: Partial<Fault>) {
    super();
  }
}

/** One call of the pupil's function, or one statement of her file. */
interface Run {
  printed: string;
  length: number;
  prints: number;
  laps: number;
  readonly began: number;
  /** The latest `return`, which may be an inner function's. */
  line: number | null;
  returned?: unknown;
  /** A `catch` may swallow it, so every loop throws it again. */
  halt?: Halt;
}

function shown(value: unknown): string {
  try {
    return (
      (typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : String(value)) ?? ""
    );
  } catch {
    return String(value);
  }
}

/** `runScript` runs code in `scope`, and gives the name that it has in a stack trace. */
export function javascriptRunner(scope: Scope, runScript: (code: string) => string): Obey {
  const now = performance.now.bind(performance);
  const begin = (): Run => ({ printed: "", length: 0, prints: 0, laps: 0, began: now(), line: null });
  const loaded: Loaded = { passedOver: null, doubt: null, printed: "" };
  let run = begin();
  let [script, ownLines] = ["", Infinity];
  let player: Player | undefined;

  const lineIn = ({ stack = "" }: Error): number | null =>
    parseInt(stack.split(`${script}:`)[1] ?? "") || null;
  const ownLine = (): number | null => lineIn(new Error());
  const printed = (): string => run.printed.slice(0, MOST.kept) + (run.length > MOST.kept ? "…" : "");
  let tape = new Tape(true, ownLine);

  function halt(fault: Partial<Fault>): never {
    throw (run.halt ??= new Halt(fault));
  }

  function faultOf(thrown: unknown): Fault {
    const error: Error & { loc?: { line: number } } = run.halt ?? Object(thrown);
    const text = error instanceof Halt ? "" : String(thrown).slice(0, 300);
    const line = error.loc?.line ?? lineIn(error);
    const isInAdapter = line !== null && line > ownLines;
    const name = /(\S+) is not defined|variable: (\S+)|'(\S+)'/.exec(text)?.slice(1).join("") ?? "";
    let kind = KINDS.find(([pattern]) => pattern.test(text))?.[1] ?? "other";
    if (kind === "name") kind = ASKING.test(name) ? "input" : OUTSIDE.test(name) ? "outside" : kind;
    const found = {
      kind,
      line: isInAdapter ? line - ownLines : line,
      isInAdapter,
      name,
      text,
      printed: printed(),
    };
    return { ...found, ...(error instanceof Halt && error.fault) };
  }

  const hooks: Hooks = {
    pick: (width) => tape.pick(width),
    returning(line, value) {
      [run.line, run.returned] = [line, value];
      return value;
    },
    lap() {
      if (run.halt) throw run.halt;
      if (++run.laps % 1024 === 0 && (run.laps > MOST.laps || now() - run.began > MOST.ms))
        halt({ kind: "endless" });
    },
    ran(line, isRead, ...errors) {
      if (errors.length > 0) {
        const { kind } = faultOf(errors[0]);
        if (!loaded.passedOver && kind !== "input" && kind !== "outside") throw errors[0];
        loaded.passedOver ??= line;
      } else if (tape.hasDrawn && isRead) loaded.doubt ??= { kind: "start", line };
      if (!loaded.passedOver) loaded.printed = (loaded.printed + printed()).slice(0, MOST.kept);
      [run, tape] = [begin(), new Tape(true, ownLine)];
    },
  };

  function print(...values: unknown[]): void {
    const isKept = run.length < MOST.kept;
    const text = values
      .map((each) => (typeof each === "string" ? each : isKept ? shown(each) : ""))
      .join(" ");
    if (isKept) run.printed += `${text}\n`;
    run.length += text.length + 1;
    if (run.length > MOST.printed || ++run.prints > MOST.prints) halt({ kind: "flood" });
  }

  function takeCharge(): void {
    scope.Math.random = () => tape.fraction();
    for (const name of ["log", "info", "debug", "warn", "error", "table"] as const)
      scope.console[name] = print;
    for (const name of UNFOLLOWED) {
      const source = scope[name];
      Object.defineProperty(scope, name, { get: () => (tape.noteDoubt("outside"), source) });
    }
  }

  async function load(program: Program): Promise<Loaded> {
    const { source, adapter, boardNames, markNames } = program;
    // A syntax error is hers until her file has parsed, and then the adapter's.
    const own = rewriteProgram(source, [...boardNames, ...markNames]);
    ownLines = 0;
    const code = loaderOf(own, rewriteAdapter(adapter ?? ""), program);
    ownLines = source.split("\n").length;
    takeCharge();
    script = runScript(code);
    player = await scope.$load?.(hooks);
    return player?.choose
      ? { ...loaded, unset: player.unset }
      : halt({ kind: "missing", line: null, isInAdapter: adapter !== null });
  }

  function call(question: string, outcomes: Map<string, Outcome>): void {
    const { args: given, marks }: Question = JSON.parse(question);
    player?.share(given[0], marks);
    run = begin();
    tape.at = 0;
    const value = player?.choose?.(...given);
    if (run.halt) throw run.halt;
    const [text, board] = [shown(value), shown(given[0])];
    if (outcomes.has(text + board)) return;
    const [plain = null, after] = JSON.parse(JSON.stringify([value, given[0]]));
    outcomes.set(text + board, {
      value: plain,
      board: after,
      shown: text.slice(0, 60),
      line: value === undefined && run.returned !== undefined ? null : run.line,
      printed: printed(),
    });
  }

  function ask(question: string, ms: number): Answer {
    tape = new Tape(false, ownLine);
    const outcomes = new Map<string, Outcome>();
    const began = now();
    const doubt = (): Doubt | null => tape.doubt;
    let [runs, ways, hasMore] = [0, 1, true];
    do {
      call(question, outcomes);
      if (++runs === 1) ways = tape.widths.reduce((product, width) => Math.min(product * width, 1e9), 1);
      hasMore = tape.advance();
    } while (
      hasMore &&
      doubt()?.kind !== "many" &&
      now() - began < (ms || QUICK.ms) &&
      (ms || runs < QUICK.runs)
    );
    const spent = now() - began;
    tape.isSampling = true;
    for (
      let left = hasMore || doubt() ? QUICK.samples : 0;
      left > 0 && now() - began < spent + QUICK.ms;
      left--
    )
      call(question, outcomes);
    return {
      outcomes: [...outcomes.values()].slice(0, 100),
      doubt: doubt(),
      hasDrawn: tape.hasDrawn,
      seconds: spent / 1000,
      secondsToFollow: hasMore ? (Math.max(ways, 2 * runs) * spent) / runs / 1000 : null,
    };
  }

  return async (order) => {
    try {
      return order.kind === "load"
        ? await load(order.program)
        : ask(JSON.stringify(order.question), order.seconds * 1000);
    } catch (error) {
      return { fault: faultOf(error) };
    }
  };
}
