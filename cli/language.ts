/** Filled in by scripts/command.ts. The first is the default. */
declare const LANGUAGES: readonly [string, ...string[]];

export interface LanguageChoice {
  readonly known: readonly string[];
  /** The language to speak, which is the default if the one asked for is unknown. */
  readonly language: string;
  /** What was asked for in vain. It is empty if `--lang` had no value. */
  readonly refused?: string;
  readonly otherArgs: string[];
}

/** Takes `--lang` from anywhere before `--`. It must be read before any messages are loaded. */
export function chooseLanguage(args: readonly string[]): LanguageChoice {
  const [waiting, otherArgs]: [string[], string[]] = [[...args], []];
  let asked = LANGUAGES[0];
  for (let arg = waiting.shift(); arg !== undefined; arg = waiting.shift()) {
    if (arg === "--") otherArgs.push(arg, ...waiting.splice(0));
    else if (arg === "--lang") asked = waiting.shift() ?? "";
    else if (arg.startsWith("--lang=")) asked = arg.slice("--lang=".length);
    else otherArgs.push(arg);
  }
  const language = LANGUAGES.find((code) => code.toLowerCase() === asked.toLowerCase());
  return {
    known: LANGUAGES,
    language: language ?? LANGUAGES[0],
    refused: language ? undefined : asked,
    otherArgs,
  };
}
