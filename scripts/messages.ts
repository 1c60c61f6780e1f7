// Compiles messages/<language>/*.json into typed modules in .messages/, which the source imports as #messages/*.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import compile from "icu-minify/compile";
import { argumentsOf, readMessages, type Messages } from "./messages/read.ts";
import { ROOT } from "./run.mjs";
import { languageCodes } from "./site/languages.mjs";

function signatureOf(message: string): string {
  const members = [...argumentsOf(message)].map(([name, type]) => `readonly ${name}: ${type}`);
  return members.length > 0 ? `{ ${members.join("; ")} }` : "undefined";
}

function moduleOf(language: string, feature: string, messages: Messages, locale: readonly string[]): string {
  const entries = Object.entries(messages).map(([key, message]) => {
    try {
      return { key, signature: signatureOf(message), compiled: compile(message) };
    } catch (cause) {
      throw new Error(`messages/${language}/${feature}.json: “${key}” is not a valid message.`, { cause });
    }
  });
  const typeName = feature.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  const compiled = JSON.stringify(Object.fromEntries(entries.map(({ key, compiled }) => [key, compiled])));
  const hasForms = Object.values(messages).some((message) => /\{\s*[a-zA-Z]+_/.test(message));
  return `// Written by scripts/messages.ts from messages/${language}/${feature}.json.
import type { ReactNode } from "react";
import type { Mark } from "../../lib/game/board.ts";
import type { Line } from "../../lib/game/lines.ts";
import type { Move } from "../../lib/game/rules.ts";
import type { Worth } from "../../lib/game/annotations.ts";
import { catalogue, type FactsOf } from "../../lib/text/catalogue.ts";
${hasForms ? 'import { withForms } from "../../lib/text/forms.ts";' : ""}
type Signatures = {
${entries.map(({ key, signature }) => `  "${key}": ${signature};`).join("\n")}
};
export type ${typeName}Fact = FactsOf<"${feature}", Signatures>;
export default catalogue<"${feature}", Signatures, ReactNode>("${feature}", ${JSON.stringify(locale)}, ${compiled}${hasForms ? ", withForms" : ""});
`;
}

function compileLanguage(language: string): void {
  const source = join(ROOT, "messages", language);
  const target = join(ROOT, ".messages", language);
  const features = readdirSync(source).map((file) => basename(file, ".json"));
  const { locale = language, thousands } = readMessages(join(source, "names.json"));
  const conventions = thousands ? [locale, thousands] : [locale];
  mkdirSync(target, { recursive: true });
  for (const file of readdirSync(target)) {
    if (!features.includes(basename(file, ".ts"))) rmSync(join(target, file));
  }
  for (const feature of features) {
    const path = join(target, `${feature}.ts`);
    const text = moduleOf(language, feature, readMessages(join(source, `${feature}.json`)), conventions);
    // An untouched file spares the development server a rebuild.
    if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
  }
}

for (const language of languageCodes()) {
  compileLanguage(language);
  if (!process.argv.includes("--watch")) continue;
  watch(join(ROOT, "messages", language), () => {
    try {
      compileLanguage(language);
    } catch (error) {
      console.error(error);
    }
  });
}
