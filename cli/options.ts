import { parseArgs, type ParseArgsConfig } from "node:util";
import t from "#messages/command";
import type { Mark } from "../lib/game/board.ts";
import { parseMark } from "../lib/game/notation.ts";
import { errorCode, UsageError } from "./errors.ts";

/** Node's errors name the faulty argument only in an English sentence, so it is found again here. */
function whyRefused(code: string, config: ParseArgsConfig): string | undefined {
  const { tokens } = parseArgs({ ...config, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === "positional" && code === "ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL")
      return t("usage.unexpected", { text: token.value });
    if (token.kind !== "option") continue;
    const { name, rawName: option, value, inlineValue } = token;
    const type = config.options?.[name]?.type;
    if (!type) return t("usage.unknown-option", { option });
    if (type === "boolean" && value !== undefined) return t("usage.takes-no-value", { option });
    if (type === "string" && value === undefined) return t("usage.missing-value", { option });
    if (!inlineValue && /^-[^]/.test(value ?? "")) return t("usage.ambiguous-value", { option });
  }
}

export function readOptions<T extends ParseArgsConfig>(config: T): ReturnType<typeof parseArgs<T>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const code = errorCode(error);
    const why = code?.startsWith("ERR_PARSE_ARGS") && whyRefused(code, config);
    throw why ? new UsageError(why) : error;
  }
}

export interface SolveOptions {
  readonly text?: string;
  readonly file?: string;
  readonly turn?: Mark;
  readonly json: boolean;
  readonly eachLine: boolean;
}

/** Boards may begin with dashes (----O--XX, -1 0 1 …), so only what is spelt like a flag is one. */
function isFlag(arg: string): boolean {
  return arg === "--" || (/^--?[a-z][a-z-]*(=|$)/i.test(arg) && !/^[-xo]{3,}$/i.test(arg));
}

export function readSolveOptions(args: readonly string[]): SolveOptions {
  const flags: string[] = [];
  const words: string[] = [];
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  args.forEach((arg, index) => {
    const isValue = ["--file", "--turn"].includes(args[index - 1] ?? "");
    if (index !== end) (index < end && (isFlag(arg) || isValue) ? flags : words).push(arg);
  });
  const { values } = readOptions({
    args: flags,
    options: {
      file: { type: "string" },
      turn: { type: "string" },
      json: { type: "boolean", default: false },
      "each-line": { type: "boolean", default: false },
    },
  });

  const turn = values.turn === undefined ? undefined : parseMark(values.turn);
  if (turn && !turn.ok) throw new UsageError(t("usage.bad-turn", { text: values.turn ?? "" }));
  if (values.file === "") throw new UsageError(t("usage.no-file"));
  if (values.file !== undefined && words.length > 0) throw new UsageError(t("usage.text-and-file"));
  return {
    // The shell has split an unquoted `1 5 2` or `XX-OO---- o` into words.
    text: words.length > 0 && words.join() !== "-" ? words.join(" ") : undefined,
    file: values.file === "-" ? undefined : values.file,
    turn: turn?.value,
    json: values.json,
    eachLine: values["each-line"],
  };
}
