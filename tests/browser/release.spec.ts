// What release 0c68367 promised, seen only from outside, so that it holds however the code is arranged.
// The fixtures are what these same observers saw in that commit's build, and the progress file and the
// matches are what it saved after a scripted visit. They are never remade from a later commit.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test as plainTest } from "@playwright/test";
import { run } from "./command.ts";
import { alertIn, button, expect, open, SLOW, square, squareNames, test } from "./fixtures.ts";
import { chooseFile, downloaded, storedRecord } from "./stored.ts";

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/release-0c68367/${name}.json`, import.meta.url), "utf8");
/** Without the coach's sentences, on a screen or in an answer key, which may be reworded. */
const pinned = (name) =>
  Object.entries(
    JSON.parse(fixture(name), (field, value) =>
      field === "coach" || (name === "worksheets" && field === "key") ? undefined : value,
    ),
  );

const digest = (lines) => createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 16);
const tidy = (texts) => texts.map((text) => text.replace(/\s+/g, " ").trim());
const labels = (elements) =>
  elements.evaluateAll((all) => all.map((each) => each.getAttribute("aria-label")));

/** Every way to fill the grid, possible or not. */
const BOARDS = Array.from({ length: 3 ** 9 }, (_, number) =>
  [...number.toString(3).padStart(9, "0")].map((digit) => "-XO"[digit]).join(""),
);

/** Names and codes were promised. The wording of these was not. */
const WORDING = ["move.text", "answer.notes", "error.message"];
const isPromised = ([field]) => /^\w+\.\w+$/.test(field) && !WORDING.includes(field);

/** A digest for each field, so that a failure says where to look. */
async function everyAnswer(turn) {
  const input = BOARDS.map((board) => `${board} ${turn}`).join("\n");
  const lines = (await run(["solve", "--each-line", "--json"], input)).stdout.trimEnd().split("\n");
  const fields = {};
  for (const line of lines) {
    const { moves = [], error = {}, ...position } = JSON.parse(line);
    for (const [owner, parts] of Object.entries({ answer: [position], move: moves, error: [error] }))
      for (const [field, value] of parts.flatMap(Object.entries))
        (fields[`${owner}.${field}`] ??= []).push(JSON.stringify(value));
  }
  return Object.fromEntries(Object.entries(fields).map(([field, texts]) => [field, digest(texts)]));
}

/** What the command printed, without the coach's reason for each move. */
const withoutReasons = ({ stdout, ...rest }) => ({
  ...rest,
  stdout: stdout.replace(/"text":"[^"]*"/g, "").replace(/^ {3}\S.*\n/gm, ""),
});

/** One line of JSON each, which is why a text with line breaks is among the calls instead. */
async function readings(texts) {
  const { stdout } = await run(["solve", "--each-line", "--json"], texts.join("\n"));
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ position, turn, notes, error }) => error ?? { position, turn, notes });
}

/** The other games' words were never promised. */
async function screen(page, link) {
  const isStandard = !/game=(misere|morris|4x4)/.test(link);
  const alerts = tidy(await alertIn(page).allInnerTexts());
  return {
    squares: (await squareNames(page)).join(" | "),
    alerts: isStandard ? alerts : alerts.length > 0,
  };
}

const OBSERVERS = {
  explore: screen,
  play: screen,
  puzzles: screen,
  async worksheets(page) {
    const questions = page.getByRole("region", { name: /puzzles/i }).getByRole("listitem");
    return {
      boards: await labels(questions.getByRole("img")),
      questions: digest(tidy(await questions.allInnerTexts())),
      alerts: tidy(await alertIn(page).allInnerTexts()),
    };
  },
  async rules(page) {
    const step = page.locator("#step-1");
    return {
      cards: await labels(step.getByRole("button", { name: /^Move .* down$/ })),
      alerts: tidy(await alertIn(page).allInnerTexts()),
    };
  },
};

async function match(page, link) {
  return { ...(await screen(page, link)), score: await page.getByRole("definition").allInnerTexts() };
}

async function answer(page, link, choice) {
  await open(page, link);
  await (typeof choice === "number" ? square(page, choice) : button(page, choice)).click();
}

async function patternKeys(page) {
  return Object.keys((await storedRecord(page))?.reviews ?? {}).sort();
}

plainTest.describe("the command answers as it did", SLOW, () => {
  for (const [turn, digests] of pinned("every-answer")) {
    plainTest(`for every board, followed by “${turn}”`, async () => {
      expect(await everyAnswer(turn)).toMatchObject(
        Object.fromEntries(Object.entries(digests).filter(isPromised)),
      );
    });
  }

  plainTest("with the same notes and refusals", async () => {
    const texts = pinned("readings").map(([text]) => text);
    // Words above a file's first position are now its heading, so a position goes first.
    const [, ...read] = await readings(["---------", ...texts]);
    const refused = (code) => ({ code, message: expect.any(String) });
    const noting = (words, position) =>
      expect.objectContaining({ position, notes: expect.arrayContaining([`Ignored “${words}”.`]) });
    const changed = Object.fromEntries([
      // Only the wording differs.
      ...["-", "_", '"turn": "O"', '"xIsNext": false', "110020000 1 is O"].map((text) => [
        text,
        refused("unreadable"),
      ]),
      ["XX-OO---- then X plays 3", refused("ambiguous")],
      // The release miscalled two boards one board of 18 squares.
      ["XX--O---- XO-------", refused("ambiguous")],
      // Words beside a complete board no longer spoil it.
      ...["column-major", "numpad", "misere"].flatMap((words) => [
        [`XX-OO---- ${words}`, noting(words, "XX-OO----")],
        [`${words}: XX--O----`, noting(words, "XX--O----")],
      ]),
      ["then X plays 3: XX--O----", noting("then X plays 3", "XX--O----")],
      ['{"board":"XX-OO----","turn":"Z"}', noting("turn: Z", "XX-OO----")],
    ]);
    // A refusal that quotes some words no longer adds that it ignored them.
    const saidOnce = ({ message, ...rest }) =>
      message ? { ...rest, message: message.replace(/^((“.*”) may .*) Ignored \2\.$/, "$1") } : rest;
    expect(texts.map((text, index) => [text, read[index]])).toEqual(
      pinned("readings").map(([text, answer]) => [text, changed[text] ?? saidOnce(answer)]),
    );
  });

  plainTest("in whole, with the same exit status", async () => {
    for (const { args, input, ...result } of JSON.parse(fixture("calls"))) {
      const now = await run(args, input);
      // The help may gain paragraphs, but keeps each that it had, in order.
      if (args.includes("--help")) {
        const paragraphs = now.stdout.split("\n\n");
        now.stdout = paragraphs.filter((each) => result.stdout.split("\n\n").includes(each)).join("\n\n");
      }
      expect.soft(withoutReasons(now), JSON.stringify([args, input])).toEqual(withoutReasons(result));
    }
  });
});

for (const [name, observe] of Object.entries(OBSERVERS)) {
  test(`${name}: each link opens what it did`, SLOW, async ({ page }) => {
    for (const [link, seen] of pinned(name)) {
      await open(page, link);
      await expect.poll(() => observe(page, link), { message: link, intervals: [50] }).toEqual(seen);
    }
  });
}

test("a progress file is imported and exported whole", SLOW, async ({ page }) => {
  await open(page, "/progress/");
  await chooseFile(page, fixture("progress"));
  await button(page, "Yes, import").click();
  await expect(page.getByText("Imported the progress of two learners.")).toBeVisible();
  expect(JSON.parse(await downloaded(page, "Export"))).toMatchObject({
    ...JSON.parse(fixture("progress")),
    version: 2,
  });
});

test("the same misses are stored under the same pattern keys", SLOW, async ({ page }) => {
  const keys = [];
  for (const [link, { choice, key }] of pinned("misses")) {
    await answer(page, link, choice);
    keys.push(key);
    await expect.poll(() => patternKeys(page), { message: link }).toEqual([...new Set(keys)].sort());
  }
});

test("a saved match is resumed", SLOW, async ({ page }) => {
  await open(page, "/");
  for (const [link, { stored, seen }] of pinned("matches")) {
    await page.evaluate((items) => void Object.assign(sessionStorage, items), stored);
    await open(page, link);
    await expect.poll(() => match(page, link), { message: link }).toEqual(seen);
  }
});
