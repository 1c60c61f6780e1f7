// English in Greek letters, with Greek lists, numbers and dates, laid out from right to left.
// Any Latin word left on a page has bypassed the messages.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { parseMdx } from "../../lib/learn/parse.ts";
import { ROOT } from "../../scripts/run.mjs";

export const PSEUDO = "pseudo";
const GREEK = "αβψδεφγηιξκλμνωπϙρστθϝϖχυζ";

/** The marks X and O are the same in every language. */
export const greek = (text) =>
  text.replace(/\b[XO]\b|[a-z]/gi, (letter, at) => {
    if (/[XO]/.test(letter) && !/[a-z]/i.test((text[at - 1] ?? "") + (text[at + 1] ?? ""))) return letter;
    const twin = GREEK[letter.toLowerCase().charCodeAt(0) - 97];
    return letter < "a" ? twin.toUpperCase() : twin;
  });

function translateElements(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = greek(element.value);
    for (const { value } of Object.values(element.options ?? {})) translateElements(value);
    translateElements(element.children ?? []);
  }
  return elements;
}

function translateMessages(json, file) {
  const settings = new Map(
    file === "names.json"
      ? [
          ["locale", "el"],
          ["direction", "rtl"],
        ]
      : [],
  );
  const translate = (key, value) =>
    settings.get(key) ?? (typeof value === "string" ? printAST(translateElements(parse(value))) : value);
  return JSON.stringify(JSON.parse(json, translate));
}

/** The prose, titles, questions and hints of a page. Each letter keeps its place, so offsets stay true. */
function translateContent(source) {
  let text = source.replace(/(?<=^(?:title|summary): ).*|(?<= (?:title|question|hint)=")[^"]*/gm, greek);
  (function visit({ type, position, children = [] }) {
    const [start, end] = [position.start.offset, position.end.offset];
    if (type === "text" || type === "inlineCode")
      text = text.slice(0, start) + greek(text.slice(start, end)) + text.slice(end);
    children.forEach(visit);
  })(parseMdx(source));
  return text;
}

export function removePseudoLanguage() {
  for (const root of ["messages", "content", ".messages"])
    rmSync(join(ROOT, root, PSEUDO), { recursive: true, force: true });
}

/** Adds one folder of messages and one of content, which is all that a translator would. */
export function addPseudoLanguage() {
  for (const [root, translate] of [
    ["messages", translateMessages],
    ["content", translateContent],
  ]) {
    for (const file of readdirSync(join(ROOT, root, "en"), { recursive: true }).filter((name) =>
      name.includes("."),
    )) {
      const [source, target] = [
        readFileSync(join(ROOT, root, "en", file), "utf8"),
        join(ROOT, root, PSEUDO, file),
      ];
      mkdirSync(dirname(target), { recursive: true });
      // The paste reader's vocabulary is patterns to read, and is never shown.
      writeFileSync(target, file.includes("vocabulary") ? source : translate(source, file));
    }
  }
}
