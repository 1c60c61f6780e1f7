import { ENGINES } from "../../scripts/browser.mjs";
import { tidy } from "../support/proof.ts";
import { perfectBut } from "./coding.ts";
import { START } from "./engines.ts";
import { expect, SITE, SLOW } from "./fixtures.ts";
import { test } from "./host.ts";

const soon = (read, message?) => expect.poll(read, { message, intervals: [50], timeout: 90_000 });

/** What a person can do and see, in either engine. */
function visitor(browser, origin) {
  const values = (selector, name) =>
    browser.evaluate(
      (selector, name) =>
        [...document.querySelectorAll(selector)].map((each) =>
          name ? each.getAttribute(name) : each.textContent,
        ),
      selector,
      name,
    );
  const count = async (selector) => (await values(selector, "id")).length;
  const sees = (selector) => soon(() => count(selector), selector).toBeGreaterThan(0);
  const faults = () => browser.evaluate(() => window.faults ?? []);
  return {
    values,
    sees,
    reads: (selector, words) => soon(async () => (await values(selector, null)).join()).toMatch(words),
    board: async () =>
      (await values("[data-square]", "aria-label"))
        .map((name) => /, ([XO])(,|$)/.exec(name)?.[1] ?? "-")
        .join(""),
    async open(path) {
      expect(await faults()).toEqual([]);
      await browser.goto(origin + path);
      await browser.evaluate(() => {
        window.faults = [];
        addEventListener("error", ({ message }) => window.faults.push(message));
        addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
      });
      await sees("html[data-ready]");
    },
    async tap(selector) {
      await sees(selector);
      const point = await browser.evaluate((selector) => {
        const element = document.querySelector(selector);
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);
      }, selector);
      await browser.click(...point);
    },
  };
}

const square = (number) => `[data-square="${number}"]`;

for (const [name, { find }] of Object.entries(ENGINES)) {
  test(`the main jobs work in ${name}`, SLOW, async ({ host }, info) => {
    test.skip(!find(), `${name} is not installed.`);
    // Python starts slowly while the other core builds a site.
    test.slow();
    const browser = await START[name](find());
    info.annotations.push({ type: "version", description: browser.version });
    const { open, tap, sees, reads, board, values } = visitor(browser, host.origin);
    host.serve(SITE);
    try {
      await test.step("a lesson's step", async () => {
        await open("/learn/rules/#step-2");
        await tap(square(3));
        await sees('#step-2 [aria-label="Done"]');
      });

      await test.step("Play", async () => {
        await open("/play/?opponent=perfect");
        await tap(square(1));
        await soon(board).toBe("X---O----");
      });

      await test.step("a puzzle", async () => {
        await open("/puzzles/?boards=XX-OO----x");
        await tap(square(3));
        await sees('[data-puzzle="solved"]');
      });

      await test.step("the tree", async () => {
        await open("/explore/?moves=1&view=tree");
        await tap('[role="treeitem"][aria-label^="O centre"] rect');
        await soon(board).toBe("X---O----");
      });

      await test.step("an enlarged view, which Back closes", async () => {
        await tap('[aria-label="The game from here"] [data-once]');
        await tap("[data-enlarged] label:last-child input");
        await reads("[data-enlarged]", "Step 1 of");
        await browser.evaluate(() => history.back());
        await soon(() => values("[data-enlarged]", "id")).toEqual([]);
        expect(await browser.evaluate(() => location.search)).toBe("?moves=15&view=search");
      });

      await test.step("the map, and its thumbnail", async () => {
        await open("/explore/?view=map");
        const inked = () => {
          const canvas = document.querySelector('[role="application"] canvas');
          const row = canvas?.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1).data ?? [];
          return row.filter((value, index) => index % 4 === 3 && value > 0).length / canvas?.width;
        };
        await soon(() => browser.evaluate(inked)).toBeGreaterThan(0.5);
        const sides = await browser.evaluate(() => {
          const thumbnail = document.querySelector('[role="application"] + div > svg');
          const { width, height } = thumbnail.getBoundingClientRect();
          return [width, height].map((side) => side / parseFloat(getComputedStyle(thumbnail).fontSize));
        });
        for (const ems of sides) expect(ems).toBeCloseTo(3.5, 0);
      });

      await test.step("another game's worker", async () => {
        await open("/explore/?game=4x4-3&show=values");
        await soon(() => values(square(6), "aria-label")).toEqual([expect.stringContaining("wins in 3")]);
      });

      await test.step("the proof, which is saved as it goes", async () => {
        await open("/prove/");
        const question = async () => {
          await sees('[data-proof="asking"]');
          return [await board(), ...(await values("[data-turn]", "data-turn"))];
        };
        for (let answers = 0; answers < 2; answers += 1) {
          const [shown, turn] = await question();
          await tap(square(tidy(shown)));
          await soon(question).not.toEqual([shown, turn]);
        }
        const reached = await question();
        await open("/prove/?");
        expect(await question()).toEqual(reached);
      });

      await test.step("the lesson was saved", async () => {
        await open("/learn/rules/#step-2");
        await sees('#step-2 [aria-label="Done"]');
        await reads("#step-2 h2", /Three in a row/);
      });

      await test.step("a pupil's program, in either language, with no way out", async () => {
        const target = `${host.origin}/licences.txt?from-a-program`;
        const request = `const asking = new XMLHttpRequest(); asking.open('GET', '${target}', false); asking.send();`;
        const programs = [
          perfectBut(`print(js.origin)\nif board == "X---O---X": return random.choice([2, 4, 6, 8, 3])`) +
            `\nimport js\njs.fetch("${target}")`,
          `try { ${request} } catch {}\nconst choose = (board) => (console.log(origin), board.indexOf("-") + 1);`,
        ];
        await open("/code/");
        for (const [index, source] of programs.entries()) {
          await tap(`main header label:nth-of-type(${index + 1})`);
          await reads(".cm-content", index ? /function choose/ : /def choose/);
          await browser.evaluate((source) => {
            const editor = document.querySelector(".cm-content");
            const paste = Object.assign(new Event("paste"), { clipboardData: { getData: () => source } });
            editor.focus();
            editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
            editor.dispatchEvent(paste);
          }, source);
          await tap("[data-next]");
          await sees("[data-verdict=beatable]");
          await reads("dd", /null\s*$/);
        }
        expect(host.asked.filter((url) => url.includes("from-a-program"))).toEqual([]);
      });

      await test.step("the strategy map", async () => {
        await open("/strategy/?side=second");
        await tap(square(5));
        await soon(board).toBe("O---X----");
        await soon(async () => (await values("[data-camera]", "transform")).join()).toMatch(/scale\(3\.508/);
      });

      await test.step("the offline copy", async () => {
        await open("/teach/");
        await sees('[data-state="ready"]:not([style*="hidden"])');
        host.stop();
        await open("/explore/?game=4x4-3&show=values");
        await soon(() => values(square(6), "aria-label")).toEqual([expect.stringContaining("wins in 3")]);
      });
    } catch (error) {
      await info.attach("screen", { body: await browser.screenshot(), contentType: "image/png" });
      throw error;
    } finally {
      await browser.close();
    }
  });
}
