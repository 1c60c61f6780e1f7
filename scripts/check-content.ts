import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { faultsIn, type ContentKind } from "../lib/learn/check.ts";
import { lessonVoice } from "../lib/text/lessons.ts";
import { languageCodes } from "./site/languages.mjs";

const FOLDERS: Readonly<Record<string, ContentKind>> = {
  lessons: "lesson",
  reference: "reference",
  teach: "teacher",
};

function checkFolder(folder: string, kind: ContentKind): void {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".mdx")) : [];
  for (const file of files.map((each) => join(folder, each))) {
    for (const { line, tagName, facts } of faultsIn(readFileSync(file, "utf8"), kind)) {
      console.error(`${file}:${line}: ${tagName ? `<${tagName}>: ` : ""}${lessonVoice.say(facts)}`);
      process.exitCode = 1;
    }
  }
}

const named = process.argv.slice(2);
for (const root of named.length > 0 ? named : languageCodes().map((code) => join("content", code))) {
  for (const [name, kind] of Object.entries(FOLDERS)) checkFolder(join(root, name), kind);
}
