import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listen, siteServer } from "../../cli/server.ts";
import { ROOT, toolPath } from "../../scripts/run.mjs";
import { ownFiles, pagesIn } from "../../scripts/site/files.ts";
import { addPseudoLanguage, greek, PSEUDO, removePseudoLanguage } from "../support/pseudo-language.ts";
import { buildInto, BUILDS } from "./builds.ts";
import { editor } from "./coding.ts";
import { button, expect, open, playSquares, ready, SITE, square } from "./fixtures.ts";
import { test, visitOnce } from "./host.ts";
import { languageLink } from "./languages.ts";

// One build serves for a new language and for BASE_PATH. It lies within a copy of the usual site.
const OUTER_SITE = join(ROOT, "test-results", "pseudo-site");
const HOME = `/maths/games/${PSEUDO}`;
const FOLDER = join(OUTER_SITE, HOME);
const COMMAND = join(ROOT, "test-results", "pseudo-command");

/** Latin words, apart from addresses, position text, and the ids that an answer key gives for making its link. */
const NOT_WORDS = new RegExp(`http\\S+|(?<=${greek("themes")} )[^.]+`, "g");
const latinIn = (text) => text.replace(NOT_WORDS, "").match(/(?![XO]+\b)[A-Za-z]{2,}/g) ?? [];

/** All that a page says, in view or not: to the eye, to a screen reader and on a canvas. */
const wordsOn = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const words = [
      document.title,
      document.querySelector("meta[name=description]").content,
      ...window.painted,
    ];
    while (walker.nextNode()) {
      const { parentElement, data } = walker.currentNode;
      // Programs are the same in every language. With scripts on, a <noscript> holds its markup as text.
      // Another language's name is its own.
      if (parentElement.closest("script, style, pre, code[translate=no], .cm-content, [hreflang]")) continue;
      words.push(parentElement.matches("noscript") ? data.replace(/<[^>]+>/g, "") : data);
    }
    for (const element of document.body.querySelectorAll("*")) {
      words.push(/^"(.*)"$/.exec(getComputedStyle(element, "::before").content)?.[1]);
      for (const { name, value } of element.attributes)
        if (/^(aria-(label|description|roledescription|valuetext)|alt|title|placeholder)$/.test(name))
          words.push(value);
    }
    return words.filter(Boolean);
  });

async function expectNoEnglish(page) {
  const words = await wordsOn(page);
  expect(words.length).toBeGreaterThan(10);
  expect
    .soft(
      words.filter((text) => latinIn(text).length > 0),
      page.url(),
    )
    .toEqual([]);
}

const press = (page, name) => button(page, greek(name)).first().click();

test.describe(
  "with only a folder of messages and one of content added, and built for a sub-folder",
  BUILDS,
  () => {
    test.describe.configure({ mode: "default", timeout: 300_000 });
    test.use({ serviceWorkers: "block" });
    let server;
    let origin;

    test.beforeAll(async () => {
      test.setTimeout(400_000);
      cpSync(SITE, OUTER_SITE, { recursive: true });
      addPseudoLanguage();
      try {
        buildInto(join(OUTER_SITE, "maths/games"), "maths/games/", PSEUDO);
        execFileSync(process.execPath, [toolPath("tsx"), "scripts/command.ts", COMMAND], { cwd: ROOT });
      } finally {
        removePseudoLanguage();
      }
      server = siteServer(FOLDER);
      origin = `http://127.0.0.1:${await listen(server, "127.0.0.1", 0)}${HOME}`;
    });

    test.afterAll(() => {
      server?.closeAllConnections();
      server?.close();
      for (const folder of [OUTER_SITE, COMMAND]) rmSync(folder, { recursive: true, force: true });
    });

    test.beforeEach(({ page }) =>
      page.addInitScript(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.painted = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
          window.painted.push(text);
          fillText.call(this, text, ...rest);
        };
      }),
    );

    test("every page is wholly in that language, before and after a tap on each board", async ({ page }) => {
      // The runtime lies beside the one language that is served here.
      await page.route("**/maths/games/runtime/*", (route) =>
        route.fulfill({ path: join(OUTER_SITE, new URL(route.request().url()).pathname) }),
      );
      expect(pagesIn(FOLDER)).toEqual(pagesIn(SITE));
      for (const path of pagesIn(FOLDER)) {
        await open(page, origin + path);
        await expect(page.locator("html")).toHaveAttribute("lang", "el");
        await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
        if (path === "/code/") await expect(editor(page)).toBeVisible();
        await expectNoEnglish(page);
        for (const width of [360, 1280]) {
          await page.setViewportSize({ width, height: 720 });
          const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
          await expect.poll(overflow, `${path} at ${width}`).toBeLessThanOrEqual(0);
        }
        await page
          .locator('[data-square="5"], summary')
          .evaluateAll((all) => all.forEach((each) => each.click()));
        await expectNoEnglish(page);
      }
    });

    test("so are the views, the other games, refusals and presenter mode", async ({ page }) => {
      for (const path of [
        "/explore/?moves=1593&show=threats,forks,best,values",
        "/explore/?view=map",
        "/explore/?view=search",
        "/explore/?game=misere&moves=125",
        "/explore/?game=morris&moves=5.1.3.7.4.6.5-2&show=best,values",
        "/explore/?game=4x4-3&moves=6.1.7",
        "/explore/?position=XXX------",
        "/explore/?moves=15&present=1",
        "/play/?game=morris&opponent=perfect",
        "/puzzles/?theme=who-wins,spot-the-line&count=4&seed=1",
        "/puzzles/?theme=fork&count=0",
        "/teach/worksheet/?theme=who-wins,spot-the-line,stop-fork,win-in-three&count=24",
      ]) {
        await open(page, origin + path);
        await expectNoEnglish(page);
      }
      await open(page, `${origin}/explore/?view=map`);
      await expect(page.getByRole("main")).toContainText("255.168");
    });

    test("a game, its hints and its review, a puzzle and the editor all work in it", async ({ page }) => {
      await open(page, `${origin}/play/?opponent=friend`);
      await playSquares(page, [1, 4, 2, 5]);
      for (let step = 0; step < 3; step += 1) {
        await press(page, "Hint");
        await expectNoEnglish(page);
      }
      await square(page, 3).click();
      await press(page, "Review");
      await press(page, "Show me");
      await expectNoEnglish(page);

      await open(page, `${origin}/puzzles/?theme=block&position=XX--O----&turn=o`);
      await press(page, "Hint");
      await square(page, 3).click();
      await expect(page.locator("[data-puzzle]")).toHaveAttribute("data-puzzle", "solved");
      await expectNoEnglish(page);

      await open(page, `${origin}/explore/`);
      await press(page, "Set up or paste");
      for (const text of ["XX-OO----", "1 5 1", "(1,1) (2,2)"]) {
        await page.getByRole("textbox").fill(text);
        await expectNoEnglish(page);
      }
    });

    test("its switch lists the others, and a tap lands on the square that is drawn there", async ({
      page,
    }) => {
      await open(page, `${origin}/explore/?moves=5`);
      await expect(languageLink(page, "English")).toHaveAttribute("href", "/maths/games/explore/?moves=5");
      await expect(languageLink(page, "Español")).toHaveAttribute("href", "/maths/games/es/explore/?moves=5");
      const { x, y, width, height } = await square(page, 5).boundingBox();
      await page.mouse.click(x - width / 2, y - height / 2);
      await page.mouse.click(x + width * 1.5, y + height / 2);
      await expect(page).toHaveURL(`${origin}/explore/?moves=516`);
    });

    test("its links keep to the sub-folder, and the command serves it there", async () => {
      const strays = ownFiles(FOLDER)
        .filter((name) => /\.(html|webmanifest)$/.test(name))
        // A preconnect names only the origin, and fetches nothing.
        .map((name) => readFileSync(join(FOLDER, name), "utf8").replace(/<link rel="preconnect"[^>]*>/g, ""))
        .flatMap((text) => text.match(/(href|src|url)"?[=:]"\/[^"]*/g))
        .filter((link) => !link.includes('"/maths/games/'));
      expect(strays).toEqual([]);
      const served = await fetch(new URL("/", origin));
      expect([served.status, served.url]).toEqual([200, `${origin}/`]);
    });

    test.describe("with no network", () => {
      test.use({ serviceWorkers: "allow" });

      test("it and the site around it each have a copy of their own", async ({ page, host }) => {
        host.serve(OUTER_SITE);
        await visitOnce(page, host.origin);
        await visitOnce(page, `${host.origin}${HOME}/`);
        expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
        host.stop();
        await page
          .getByRole("banner")
          .getByRole("link", { name: greek("Explore") })
          .click();
        await page.waitForURL(/explore/);
        await ready(page);
        await square(page, 5).click();
        await expect(page).toHaveURL(`${host.origin}${HOME}/explore/?moves=5`);
        for (const home of [HOME, "", HOME]) {
          await open(page, `${host.origin}${home}/explore/?moves=15`);
          await expect(square(page, 5)).toHaveAccessibleName(/, O/);
          await expect(page.locator("html")).toHaveAttribute("dir", home ? "rtl" : "ltr");
        }
      });
    });

    test("the command speaks it, and keeps its JSON's names", () => {
      const run = (...args) =>
        execFileSync(process.execPath, [join(COMMAND, "start.js"), "solve", "--lang", PSEUDO, ...args], {
          encoding: "utf8",
        });
      expect(latinIn(run("XX-OO----"))).toEqual([]);
      expect(JSON.parse(run("XX--O----", "--json")).moves[0]).toMatchObject({
        reason: "block",
        text: expect.stringContaining(greek("top row")),
      });
    });
  },
);
