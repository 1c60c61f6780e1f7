import { readFileSync } from "node:fs";
import t from "#messages/command";
import { checkCommand } from "./check/command.ts";
import { CommandError, UsageError } from "./errors.ts";
import { chooseLanguage } from "./language.ts";
import { visible } from "./output.ts";
import { serve } from "./serve.ts";
import { solveCommand } from "./solve.ts";

function version(): string {
  const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

async function main(given: string[]): Promise<void> {
  const { known, refused, otherArgs: args } = chooseLanguage(given);
  if (refused === "") throw new UsageError(t("usage.no-language", { known }));
  if (refused) throw new UsageError(t("usage.bad-language", { text: refused, known }));
  if (args.includes("--help") || args.includes("-h")) console.log(t("help"));
  else if (args.includes("--version")) console.log(version());
  else if (args[0] === "solve") await solveCommand(args.slice(1));
  else if (args[0] === "check") await checkCommand(args.slice(1));
  else if (args[0] === "class") await serve(args.slice(1), true);
  else if (args[0] && !args[0].startsWith("-")) {
    throw new UsageError(t("usage.not-a-command", { text: args[0] }));
  } else await serve(args, false);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  const problem = visible(error.message);
  console.error(error instanceof UsageError ? t("usage.see-help", { problem }) : problem);
  process.exitCode = error.exitCode;
}
