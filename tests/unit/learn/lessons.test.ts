import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { explainMove } from "../../../lib/coach/explain.ts";
import { reasonFacts } from "../../../lib/coach/facts.ts";
import { legalMoves } from "../../../lib/game/position.ts";
import { ContentError, positionOf } from "../../../lib/learn/attributes.ts";
import { faultsIn } from "../../../lib/learn/check.ts";
import { boardsLike } from "../../../lib/learn/drill.ts";
import { figureFact } from "../../../lib/learn/figures.ts";
import { MEASURES } from "../../../lib/learn/measures.ts";
import { anchorOf, attributesOf, lessonHeadingOf, parseMdx } from "../../../lib/learn/parse.ts";
import { placeIn } from "../../../lib/learn/steps.ts";
import { TAG_RULES } from "../../../lib/learn/tags.ts";
import { lessonVoice } from "../../../lib/text/lessons.ts";

const { say } = lessonVoice;
const checkContent = (...args) =>
  spawnSync(process.execPath, ["--import", "tsx", "scripts/check-content.ts", ...args], { encoding: "utf8" });

describe("the content check", () => {
  it("passes the real content", () => {
    expect(checkContent()).toMatchObject({ status: 0, stderr: "" });
  });

  it("fails a false lesson, with the file and line of each fault", () => {
    const { status, stderr } = checkContent("tests/fixtures/false-content");
    expect(status).toBe(1);
    expect(stderr.trim().split(/\r?\n/)).toEqual([
      expect.stringMatching(/false\.mdx:10: <Claim>: This claim is false: drawing is 2468, not 37/),
      expect.stringMatching(/false\.mdx:12: <Diagram>: X has three more marks than O/),
      expect.stringMatching(/false\.mdx:18: The figure 255 is unchecked/),
      expect.stringMatching(/false\.mdx:20: <Exercise>: This position is not a “fork”/),
    ]);
  });

  it.each([
    ['import x from "y"', /imports or code/],
    ["Two is {1 + 1}.", /imports or code/],
    ["<Video />", /no such tag/],
    ['<Diagram positon="X--------" />', /no attribute “positon”/],
    ["<Diagram moves={15} />", /text in quotes/],
    ['<Figure fact="constructor" />', /no fact/],
    ['<Predict fact="lines" is="8" choices="6,7" question="?" hint="!" />', /not among the choices/],
    ['<Predict fact="lines" is="7" choices="7,8" question="?" hint="!" />', /claim is false/],
    ['<Versus opponent="perfect" goal="win" />', /cannot win/],
    ['<Exercise goal="best" />', /nothing to find/],
    ['<Why square="5" goal="fork" />', /no “fork” to show/],
    ['<Find goal="threats" />', /No square meets/],
    ['<Step title="Empty" />', /exactly one board/],
    ["[A game](/explore/?moves=11)", /would be refused/],
    ["It has 12 squares.", /^The figure 12 is unchecked. Use <Figure>, or put it inside a <Claim>.$/],
    ['<Claim fact="game-opening" game="misere" square="5" is="win-in-2">So</Claim>', /is draw, not win-in-2/],
    ["<Diagram", /end of file/],
  ])("refuses %s", (body, message) => {
    const faults = faultsIn(`---\ntitle: T\nsummary: S\n---\n\n${body}`, "reference");
    expect(faults.map(({ line, facts }) => [line, say(facts)])).toEqual([
      [6, expect.stringMatching(message)],
    ]);
  });
});

it.each([
  [{ fact: "games" }, "255,168"],
  [{ fact: "games-ending", result: "O" }, "77,904"],
  [{ fact: "positions" }, "5,478"],
  [{ fact: "shapes" }, "765"],
  [{ fact: "unfinished-positions" }, "4,520"],
  [{ fact: "earliest-win", mark: "o" }, "six"],
  [{ fact: "random-percent", result: "X" }, String(Math.round((100 * 737) / 1260))],
  [{ fact: "passing-can-help" }, "no"],
  [{ fact: "drawing", moves: "2", as: "or" }, "top left, top right, the centre or bottom middle"],
])("the figure %j is %s", (attributes, figure) => {
  expect(say(figureFact(attributes))).toBe(figure);
});

it.each([
  ["Cat’s game", "cats-game"],
  ["Centre, corner, edge", "centre-corner-edge"],
  ["¿Qué es una línea?", "qué-es-una-línea"],
  ["Ничья", "ничья"],
])("the heading %s has the anchor %s", (heading, anchor) => expect(anchorOf(heading)).toBe(anchor));

it("a lesson's part is an id, and the name that it once had is still read", () => {
  const partOf = (part) =>
    lessonHeadingOf(parseMdx(`---\ntitle: T\nsummary: S\norder: 1\npart: ${part}\n---`)).part;
  expect(["how-machines-play", "How machines play"].map(partOf)).toEqual([
    "how-machines-play",
    "how-machines-play",
  ]);
  expect(() => partOf("tactcs")).toThrow(ContentError);
});

it.each([
  ["#step-2", 1],
  ["#step-0", 0],
  ["#step-99", 5],
  ["#end", "end"],
  ["#all", "all"],
  ["#main", null],
  ["#step-3.", 2],
  ["#Step-3).", 2],
  ["#end?authuser=0", "end"],
])("in a lesson of six steps, %s is %s", (hash, place) => expect(placeIn(hash, 6)).toBe(place));

it("the docs name every tag and fact", () => {
  const guide = readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => readFileSync(`docs/${file}`, "utf8"))
    .join("");
  expect(
    [...Object.keys(TAG_RULES), ...Object.keys(MEASURES)].filter((name) => !guide.includes(`\`${name}\``)),
  ).toEqual([]);
});

it("no exercise speaks of a fork before forks are taught, whatever is tapped", () => {
  const starts = ["rules", "eight-lines", "take-the-win", "blocks"].flatMap((slug) =>
    parseMdx(readFileSync(`content/en/lessons/${slug}.mdx`, "utf8"))
      .children.flatMap((step) => step.children ?? [])
      .filter((node) => node.name === "Exercise")
      .flatMap((node) => boardsLike(positionOf(attributesOf(node)))),
  );
  const said = starts.flatMap((start) =>
    legalMoves(start).map((square) => say(reasonFacts(explainMove(start, square)))),
  );
  expect(said.length).toBeGreaterThan(30);
  expect(said.filter((text) => /fork|quicker/.test(text))).toEqual([]);
});
