import { readFileSync } from "node:fs";
import { encode } from "uqr";
import offlineWords from "#messages/offline";
import { bestMoves } from "../../lib/solver/solver.ts";
import { PLACES } from "../support/readings/en.ts";
import { position } from "../support/positions.ts";
import { alertIn, expect, expectAccessible, expectBoard, open, ready, SLOW, test } from "./fixtures.ts";

const SET = "?theme=fork,stop-fork&count=12&seed=forks";

const sheet = (page, name) => page.getByRole("region", { name });
const questions = (page) => sheet(page, /puzzles/i).getByRole("listitem");
const namesOf = (images) => images.evaluateAll((all) => all.map((each) => each.getAttribute("aria-label")));

/** Position text, from a picture's description. */
function cellsIn(description) {
  const placesOf = (mark) => new RegExp(`${mark} has ([^.]+)`).exec(description)?.[1].split(/, | and /) ?? [];
  return PLACES.map((place) => ["X", "O"].find((mark) => placesOf(mark).includes(place)) ?? "-").join("");
}

async function pagesPrinted(page, format) {
  return Number(/\/Type \/Pages\s+\/Count (\d+)/.exec((await page.pdf({ format })).toString("latin1"))[1]);
}

test("a teacher chooses a worksheet, finds it again with Back, checks its key, and hands the same puzzles out", async ({
  page,
}) => {
  const pictures = () => namesOf(questions(page).getByRole("img"));
  await open(page, "/teach/worksheet/?theme=fork");
  await page.getByRole("switch", { name: "Make a fork" }).click();
  await page.getByRole("switch", { name: "Block", exact: true }).click();
  await page.getByLabel("How many").fill("");
  await page.getByLabel("How many").pressSequentially("15");
  await expect(page).toHaveURL(/\?theme=block,fork&count=15&seed=1$/);
  await expect(questions(page)).toHaveCount(15);
  const boards = await pictures();
  expect(boards.join()).not.toMatch(/best|fork|threat/);
  await page.getByRole("button", { name: "New puzzles" }).click();
  await expect.poll(pictures).not.toEqual(boards);
  await page.goBack();
  await expect.poll(pictures).toEqual(boards);

  const turns = (await questions(page).allInnerTexts()).map((text) => /([XO]) to move/.exec(text)[1]);
  const answers = await sheet(page, "Answer key").getByRole("listitem").allInnerTexts();
  boards.forEach((board, index) => {
    const given = [...answers[index].matchAll(/^([A-Z][a-z]+(?: [a-z]+)?)\. \w+ \w+/gm)].map(([, place]) =>
      place.toLowerCase(),
    );
    expect(given).toEqual(bestMoves(position(cellsIn(board), turns[index])).map((each) => PLACES[each - 1]));
  });

  await page.getByRole("link", { name: "Hand out this set" }).click();
  // No other device could follow a code for a loopback address.
  await expect(page.getByText("eight-lines --host 0.0.0.0")).toBeVisible();
  await expect(page.getByRole("img", { name: /QR/ })).toHaveCount(0);
  await page.getByRole("link", { name: "Try it" }).click();
  await page.waitForURL(/puzzles/);
  await ready(page);
  await expectBoard(page, cellsIn(boards[0]));
});

test("an absurd link is explained, and the controls recover from it", SLOW, async ({ page }) => {
  await open(page, "/teach/hand-out/?theme=spoons");
  await expect(alertIn(page)).toContainText("no theme called “spoons”");
  await open(page, "/teach/worksheet/?theme=win-in-three&count=1000000&seed=<b>4B</b>");
  await expect(alertIn(page).last()).toContainText("from 1 to 100");
  await expect(page.getByRole("button", { name: "Print" })).toBeDisabled();
  await page.getByLabel("How many").fill("30");
  await expect(alertIn(page).last()).toContainText("only 10 different puzzles");
  await expect(questions(page)).toHaveCount(10);
  await expect(sheet(page, "Answer key")).toContainText("Sheet “<b>4B</b>”,");
});

test("each sheet prints in black and white on one page of A4 or Letter", SLOW, async ({ page }) => {
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  // The first has the longest question.
  const expected = {
    "worksheet/?theme=fork&count=24": 2,
    "worksheet/?theme=who-wins&count=12": 1,
    "grids/": 1,
    "card/": 1,
  };
  for (const [path, pages] of Object.entries(expected)) {
    await open(page, `/teach/${path}`);
    const colours = await page.locator("main section, main section *").evaluateAll((all) =>
      all.flatMap((each) => {
        const { color, backgroundColor, fill, stroke } = getComputedStyle(each);
        return [color, backgroundColor, fill, stroke];
      }),
    );
    expect(new Set(colours)).toEqual(
      new Set(["rgb(0, 0, 0)", "rgb(255, 255, 255)", "rgba(0, 0, 0, 0)", "none"]),
    );
    if (path.startsWith("worksheet")) {
      expect(await pagesPrinted(page, "Letter")).toBeGreaterThan(pages);
      await page.getByText("With the answer key").dispatchEvent("click");
    }
    expect([await pagesPrinted(page, "A4"), await pagesPrinted(page, "Letter")], path).toEqual([
      pages,
      pages,
    ]);
  }
});

test("on a shared address the code holds the link to the set", SLOW, async ({ page, origin, faults }) => {
  // The test's own server answers in this name, so nothing leaves the machine.
  const laptop = "http://laptop.test:3000";
  await page.route(`${laptop}/**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(laptop, origin) }) }),
  );
  await open(page, `${laptop}/teach/hand-out/${SET}`);
  const link = `${laptop}/puzzles/${SET}`;
  await expect(page.getByText(link)).toBeVisible();
  const { data } = encode(link, { ecc: "M", border: 4 });
  const drawn = await page
    .getByRole("img", { name: /QR/ })
    .locator("path")
    .evaluate(
      (path, rows) => rows.map((row, y) => row.map((_, x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 }))),
      data,
    );
  expect(drawn).toEqual(data);
  await expectAccessible(page);
  expect(await pagesPrinted(page, "Letter")).toBe(1);

  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByRole("textbox")).toHaveValue(link);
  await open(page, `${laptop}/es/teach/hand-out/${SET}`);
  await expect(page.getByText(`${laptop}/es/puzzles/${SET}`)).toBeVisible();
  await open(page, `${laptop}/teach/`);
  await expect(page.getByText(offlineWords("unavailable"))).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  expect(faults.splice(0).filter((fault) => !fault.startsWith(laptop))).toEqual([]);
});

test("a board is saved as SVG and PNG, with what is drawn on it", SLOW, async ({ page }) => {
  await open(page, "/explore/?position=XX--O----");
  await page.getByText("Save the board as a picture").click();
  async function save(format) {
    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: `Save board as ${format}` }).click();
    const download = await downloading;
    expect(download.suggestedFilename()).toBe(`board-XX__O____.${format.toLowerCase()}`);
    return readFileSync(await download.path());
  }
  const svg = (await save("SVG")).toString();
  expect(svg).toContain("<title>X has top left and top middle.");
  expect(svg).toContain(">X threat</text>");
  const png = await save("PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    1800,
    1800,
  ]);
});

test("a worksheet with notes of any length prints no page without a heading", SLOW, async ({ page }) => {
  const boards = Array(6).fill("XX--O----o,X---O---Xo.who-wins").join();
  for (const length of [1, 80, 81, 200]) {
    const note = "MIRA BIEN TODAS LAS DIAGONALES. ".repeat(7).slice(0, length);
    const words = new URLSearchParams([
      ["title", note.slice(0, 80)],
      ...Array.from({ length: 12 }, (_, index) => [`note${index + 1}`, note]),
    ]);
    await open(page, `/es/teach/worksheet/?boards=${boards}&key=0&length=${length}#${words}`);
    const sheets = await page.getByRole("main").getByRole("region").count();
    expect([await pagesPrinted(page, "A4"), await pagesPrinted(page, "Letter")], `${length}`).toEqual([
      sheets,
      sheets,
    ]);
  }
});
