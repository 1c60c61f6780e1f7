import { once } from "node:events";
import { readFileSync } from "node:fs";
import { oneLine, run, start } from "./command.ts";
import { button, expect, expectAccessible, expectBoard, open, SLOW, square, test } from "./fixtures.ts";
import { languageLink, spanish, switchLanguage } from "./languages.ts";
import { goOn } from "./solver.ts";
import { chooseFile, downloaded, withLearners } from "./stored.ts";

const SMALL_PHONE = { width: 360, height: 640 };

test("the switch keeps the position as it now stands, and what can be restored", async ({ page }) => {
  await open(page, "/explore/?moves=1592&lines=1593748,4m2");
  await button(page, "Delete line").click();
  // The address bar falls behind, as when a browser rations History calls.
  await page.evaluate(() => (history.pushState = history.replaceState = () => {}));
  await square(page, 6).click();
  await switchLanguage(page, "Español");
  await expect(page).toHaveURL(/\/es\/explore\/\?moves=1596/);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await switchLanguage(page, "English");
  await button(page, "Restore").click();
  await expectBoard(page, "XO--O---X");
});

test("a pupil who switches in the middle of a set keeps her answers", SLOW, async ({ page }) => {
  await open(page, "/es/puzzles/?boards=XX--O----o,XX-OO----x#title=Lunes");
  await square(page, 3).click();
  await goOn(page);
  await switchLanguage(page, "English");
  await expect(page.getByRole("heading", { name: "Lunes" })).toBeVisible();
  await expectBoard(page, "XX-OO----");
  await square(page, 3).click();
  await goOn(page);
  await expect(page.getByRole("heading", { name: "2 of 2" })).toBeVisible();
});

test(
  "a phone has it in a lesson's sheet and at the foot of a page, and paper and frames do not",
  SLOW,
  async ({ page }) => {
    await page.setViewportSize(SMALL_PHONE);
    await withLearners(page, "Ana", "Bo");
    await open(page, "/learn/rules/#step-2");
    await square(page, 3).click();
    await goOn(page);
    await button(page, "More").click();
    await switchLanguage(page, "Español");
    await expect(page).toHaveURL(/\/es\/learn\/rules\/#step-5$/);
    await expect(page.getByRole("progressbar").locator("[class*=ticked]").first()).toBeVisible();

    await open(page, "/es/play/");
    expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(60);
    await expect(languageLink(page, "English")).toHaveAttribute("href", /^\/play\//);
    await page.emulateMedia({ media: "print" });
    await expect(languageLink(page, "English")).toHaveCount(0);
    await page.emulateMedia({ media: null });
    await open(page, "/es/play/?embed=1");
    await expect(languageLink(page, "English")).toHaveCount(0);
  },
);

test.describe("in a Mexican browser", SLOW, () => {
  test.use({ locale: "es-MX", viewport: SMALL_PHONE });
  const offer = (page) => languageLink(page, "Ver en español");

  test("Spanish is offered once, clear of the work, and never to a class or in a frame", async ({ page }) => {
    for (const path of ["/es/", "/play/?present=1", "/play/?embed=1"]) {
      await open(page, path);
      await expect(page.locator("aside [hreflang]")).toHaveCount(0);
    }
    await open(page, "/learn/rules/#step-2");
    const { y, height } = await page.locator("aside", { has: offer(page) }).boundingBox();
    expect(y + height).toBeLessThanOrEqual((await page.locator("#step-2-title").boundingBox()).y);
    await expect(offer(page)).toHaveAttribute("href", "/es/learn/rules/#step-2");
    await expectAccessible(page);
    await expect(page.locator("[data-next]")).toBeInViewport({ ratio: 1 });
    await button(page, "No, thank you").click();
    await expect(offer(page)).toHaveCount(0);
    await open(page, "/");
    await expect(offer(page)).toHaveCount(0);
  });

  test("whoever chose Spanish is offered it again on coming back, and is not redirected", async ({
    page,
  }) => {
    await open(page, "/");
    await offer(page).click();
    await page.waitForURL("/es/");
    await page.evaluate(() => sessionStorage.clear());
    await open(page, "/play/");
    await expect(offer(page)).toHaveAttribute("href", "/es/play/");
    await expect(page.locator("html")).toHaveAttribute("lang", "en-GB");
  });

  test("numbers cannot be taken for decimals", async ({ page }) => {
    await open(page, "/es/");
    await expect(page.getByRole("main")).toContainText(/255\s168/);
  });

  test("a Mexican voice reads aloud", async ({ page }) => {
    await page.addInitScript(() => {
      const voices = ["en-US", "es-ES", "es_MX"].map((lang) => ({ lang, localService: true }));
      const speak = ({ voice }) => (window.heard = voice.lang);
      window.SpeechSynthesisUtterance = function () {};
      Object.defineProperty(window, "speechSynthesis", {
        value: { getVoices: () => voices, cancel() {}, speak },
      });
    });
    await open(page, "/es/");
    await button(page, spanish("guide", "sound.voice")).click();
    await expect.poll(() => page.evaluate(() => window.heard)).toBe("es_MX");
  });
});

test(
  "Spanish has its own files, links and not-found page, and names its twins",
  SLOW,
  async ({ page, request, origin }) => {
    const fetched = [];
    page.on("request", (each) => fetched.push(each.url()));
    await open(page, "/es/play/");
    await button(page, spanish("ui", "more")).click();
    await button(page, spanish("share", "button")).click();
    await expect(page.getByRole("dialog").locator("input")).toHaveValue(/\/es\/play\//);
    expect(fetched.filter((url) => !url.startsWith(`${origin}/es/`))).toEqual([]);

    for (const path of ["/play/", "/es/play/"]) {
      const response = await request.get(path);
      expect(response.headers()["content-security-policy"]).toBeUndefined();
      const html = await response.text();
      expect(html).toMatch(/<html lang="[\w-]+" dir="ltr"/);
    }
    const missing = await request.get("/es/nada/");
    expect(missing.status()).toBe(404);
    expect(missing.headers()["content-security-policy"]).toBe("frame-ancestors 'none'");
    expect(await missing.text()).toContain(spanish("site", "not-found.heading"));
    const manifest = await (await request.get("/es/manifest.webmanifest")).json();
    expect(manifest).toMatchObject({ lang: "es", start_url: "/es/", scope: "/es/" });
  },
);

test(
  "a set's result codes, a progress file and a pasted link cross between languages",
  SLOW,
  async ({ page, origin }) => {
    const cards = [];
    for (const [home, name] of [
      ["/", "Bo"],
      ["/es/", "Íñigo"],
    ]) {
      await page.evaluate(() => location.origin === "null" || localStorage.clear());
      await open(page, `${home}puzzles/?boards=XX--O----o#title=Lunes`);
      await square(page, 3).click();
      await goOn(page);
      await page.getByRole("main").getByRole("textbox").fill(name);
      await page.locator("details:has([data-result-code]) summary").click();
      cards.push(await page.getByRole("main").innerText());
    }
    for (const home of ["/", "/es/"]) {
      await page.evaluate(() => localStorage.clear());
      await open(page, `${home}teach/results/`);
      await page.getByRole("textbox").first().fill(cards.join("\n"));
      await expect(page.getByRole("table")).toHaveCount(1);
      await expect(page.locator("tbody tr")).toHaveText([/^Bo1/, /^Íñigo1/]);
      await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
    }

    const file = readFileSync(new URL("../fixtures/progress-v1.json", import.meta.url), "utf8");
    await open(page, "/progress/");
    await chooseFile(page, file);
    await button(page, "Yes, import").click();
    await switchLanguage(page, "Español");
    expect(JSON.parse(await downloaded(page, "Exportar"))).toMatchObject({ ...JSON.parse(file), version: 2 });

    await open(page, "/explore/");
    await button(page, "Set up or paste").click();
    await page.getByRole("textbox").fill(`Mira: ${origin}/es/explore/?moves=15`);
    await expectBoard(page, "X---O----");
  },
);

test("the command takes --lang anywhere, and keeps its JSON's keys and codes", SLOW, async () => {
  const solve = async (...args) => JSON.parse((await run(args)).stdout);
  const withoutWords = (answer) => JSON.stringify(answer, (key, value) => (key === "text" ? "" : value));
  const english = await solve("solve", "XX--O----", "--json");
  const translated = await solve("--lang", "es", "solve", "XX--O----", "--json");
  expect(translated.moves[0].text).toContain("la fila de arriba");
  expect(withoutWords(translated)).toBe(withoutWords(english));
  expect(await solve("solve", "XX--O----", "--lang=ES", "--json")).toEqual(translated);
  expect((await run(["check", "--lang", "es"])).stderr).toContain("--lang es --help");
  expect((await run(["solve", "--", "--lang=es"])).status).toBe(1);
  for (const args of [["solve", "--lang", "../xx", "X--------"], ["--lang"]]) {
    const { status, stdout, stderr } = await run(args);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(oneLine)]);
    expect(stderr).toMatch(/^--lang .*\ben\b.*\bes\b/);
  }

  const { child, printed, finished } = start(["--port", "0", "--lang", "es"]);
  await once(child.stdout, "data");
  child.kill();
  await finished;
  expect(printed.stdout).toMatch(/ http:\/\/127\.0\.0\.1:\d+\/es\/\n/);
});
