// Every language has the English messages and lessons, with nothing missing, left over or changed in meaning.
import { readdirSync, readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { faultsIn } from "../../../lib/learn/check.ts";
import { anchorIn, attributesOf, lessonHeadingOf, parseMdx } from "../../../lib/learn/parse.ts";
import { runningOrder } from "../../../lib/teach/running-order.ts";
import { argumentsOf, readMessages } from "../../../scripts/messages/read.ts";
import { LANGUAGES } from "../../support/languages.ts";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => ending.test(name))
    .sort();

const messagesIn = (language) =>
  new Map(
    filesIn(`messages/${language}`, /\.json$/).flatMap((file) =>
      Object.entries(readMessages(`messages/${language}/${file}`)).map(([key, message]) => [
        `${file.replace(".json", "")}.${key}`,
        message,
      ]),
    ),
  );
const ENGLISH = messagesIn("en");

/** The named cases of each select, as "isBlock true". */
const casesIn = (elements) =>
  elements.flatMap(({ type, value, options = {}, children = [] }) => [
    ...(type === TYPE.select ? Object.keys(options) : []).map((each) => `${value} ${each}`),
    ...Object.values(options).flatMap((option) => casesIn(option.value)),
    ...casesIn(children),
  ]);

/** A language may count, where English only prints, an argument that is always a number. */
const isSameType = (english, other) =>
  english === other || (english === "string | number" && other === "number");

function changesIn(english, translated) {
  const [before, after] = [argumentsOf(english), argumentsOf(translated)];
  const cases = casesIn(parse(translated));
  return [
    ...[...new Set([...before.keys(), ...after.keys()])].filter(
      (name) => !isSameType(before.get(name), after.get(name)),
    ),
    ...casesIn(parse(english)).filter((each) => !each.endsWith(" other") && !cases.includes(each)),
  ];
}

const WORDS = ["title", "question", "hint"];
const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];
const pageOf = (language, file) => parseMdx(readFileSync(`content/${language}/${file}`, "utf8"));

/** What a page sets and claims. Boards keep their order, but a sentence may reorder its figures and links. */
function outline(page) {
  const tagsOf = (type) =>
    nodesIn(page)
      .filter((node) => node.type === type)
      .map((tag) =>
        JSON.stringify([
          tag.name,
          Object.entries(attributesOf(tag))
            .map(([name, value]) => (WORDS.includes(name) ? name : value + name))
            .sort(),
        ]),
      );
  const links = nodesIn(page).flatMap((node) => (node.type === "link" ? node.url : []));
  return {
    boards: tagsOf("mdxJsxFlowElement"),
    figures: tagsOf("mdxJsxTextElement").sort(),
    links: links.sort(),
  };
}

const anchorsOf = (page) =>
  page.children
    .filter(({ type }) => type === "heading")
    .map(({ children }) => anchorIn(children.map(({ value }) => value).join("")).anchor)
    .sort();

describe.each(LANGUAGES.filter((language) => language !== "en"))("%s", (language) => {
  const messages = messagesIn(language);

  test("has every message, and no other but its own forms of a square's name", () => {
    expect([...ENGLISH.keys()].filter((key) => !messages.has(key))).toEqual([]);
    expect(
      [...messages.keys()].filter((key) => !ENGLISH.has(key) && !key.startsWith("names.square.")),
    ).toEqual([]);
  });

  test("gives each message the same arguments and cases", () => {
    const changed = [...ENGLISH].flatMap(([key, english]) =>
      changesIn(english, messages.get(key) ?? english).map((change) => `${key}: ${change}`),
    );
    expect(changed).toEqual([]);
  });

  test("asks only for forms that it has, and has none that it never asks for", () => {
    const formsIn = (all) => new Set([...all.values()].join().match(/(?<=\{\w+_)[a-z]+(?=[_,}])/g));
    const [english, asked] = [formsIn(ENGLISH), formsIn(messages)];
    const own = [...messages.keys()].filter((key) => !ENGLISH.has(key)).map((key) => key.split(".").at(-1));
    expect([...asked].filter((form) => !english.has(form)).sort()).toEqual(own.sort());
  });

  test("has tags that fit the width of a square", () => {
    const tags = ["threat", "danger", "fork", "failing-fork"].map((key) => messages.get(`board.${key}`));
    expect(tags.filter((tag) => tag.replace("{mark}", "X").length > 15)).toEqual([]);
  });

  test("has the same pages", () => {
    expect(filesIn(`content/${language}`, /\.mdx$/)).toEqual(filesIn("content/en", /\.mdx$/));
  });

  test.each(filesIn("content/en", /\.mdx$/))("%s has the same exercises, claims and links", (file) => {
    const [english, translated] = ["en", language].map((each) => pageOf(each, file));
    const kind = { lessons: "lesson", reference: "reference", teach: "teacher" }[file.split("/")[0]];
    expect(faultsIn(readFileSync(`content/${language}/${file}`, "utf8"), kind)).toEqual([]);
    const sameOf = {
      lesson: (page) => ({ ...outline(page), ...lessonHeadingOf(page), title: null, summary: null }),
      // A glossary is in its own alphabetical order.
      reference: (page) => ({
        ...outline(page),
        boards: outline(page).boards.sort(),
        anchors: anchorsOf(page),
      }),
      teacher: (page) => ({
        ...outline(page),
        stops: runningOrder(page).map((stop) => stop.href ?? stop.questions.length),
      }),
    }[kind];
    expect(sameOf(translated)).toEqual(sameOf(english));
  });
});

test("a changed argument, type or case is noticed, and another form is not", () => {
  const english = "{me} {isBlock, select, true {blocks} other {takes}} {square_name}";
  expect(changesIn(english, "{square_at} {isBlock, select, true {a} other {b}} {me}")).toEqual([]);
  expect(changesIn(english, "{them} {isBlock, select, false {a} other {b}} {square_word}")).toEqual([
    "me",
    "square",
    "side?",
    "them",
    "isBlock true",
  ]);
});
