import { readFileSync } from "node:fs";
import { expectTile, join, startClass, test as classTest, tile } from "./classroom.ts";
import { editor, editorText, handIn, marks, perfectBut, playerText, verdictOn, write } from "./coding.ts";
import { run } from "./command.ts";
import {
  alertIn,
  button,
  coach,
  expect,
  expectAccessible,
  expectBoard,
  open,
  reload,
  SLOW,
  SMALL_PHONE,
  square,
  test,
} from "./fixtures.ts";

const rungs = (scope) =>
  scope.locator("[data-rung]").evaluateAll((all) => all.map(({ dataset }) => dataset.state).join(" "));
const TRAPPED = perfectBut(
  `print("<b>at</b>", board)\nif board == "X---O---X":\n    return random.choice([2, 4, 6, 8, 3])`,
);

async function downloadOf(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("a pupil tests her program, sees why it loses, plays it, and finds it after a reload", async ({
  page,
}) => {
  await open(page, "/code/");
  await editor(page).waitFor();
  await page.locator("[data-next]").dblclick();
  await expect(page.locator("[data-verdict=beatable]")).toBeVisible({ timeout: 60_000 });
  await expect(coach(page)).toContainText("It passes over a win");
  await button(page, "Unbeatable: missed, show the game").click();
  await expect(coach(page)).toContainText("This move loses the game");

  expect(await verdictOn(page, TRAPPED)).toBe("beatable");
  expect(await rungs(page)).toBe("passed passed passed missed missed");
  await expect(page.locator("[data-diagram]")).toHaveAttribute("data-diagram", "X-O-O---X");
  await expect(page.locator("[data-marked]")).toHaveText(/return random\.choice/);
  await expect(page.getByRole("definition").last()).toHaveText("<b>at</b> X---O---X");
  await expectAccessible(page);

  await button(page, "Play against it").click();
  await square(page, 1).click();
  await expectBoard(page, "X---O----");
  await expect(page.getByRole("definition").last()).toHaveText("<b>at</b> X--------");

  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type("# 123 typed at speed\n");
  await expect(page.locator("[data-verdict]")).toHaveCount(0);
  await reload(page);
  await expect.poll(() => editorText(page)).toMatch(/^# 123 typed at speed\ndef choose/);
});

test(
  "her program is her own, follows her to another tab, and downloads as a file that check takes",
  SLOW,
  async ({ page, context }) => {
    await open(page, "/code/");
    const second = await context.newPage();
    await open(second, "/code/");
    await write(page, `print("hello")\n${perfectBut("print(board)")}\nwhile True:\n    input("Your move")`);
    await expect.poll(() => editorText(second)).toMatch(/^print\("hello"\)/);
    await second.close();
    expect(await verdictOn(page)).toBe("unbeatable");
    const python = await downloadOf(page, "Download");

    await page.getByRole("radio", { name: "JavaScript" }).click();
    await write(
      page,
      `console.log("hello");\nconst choose = (board) => (console.log(board), board.indexOf("-") + 1);`,
    );
    expect(await verdictOn(page)).toBe("beatable");
    const script = await downloadOf(page, "Download");
    for (const [program, file, verdict] of [
      ["python3", python, "unbeatable"],
      [process.execPath, script, "beatable"],
    ])
      expect(JSON.parse((await run(["check", "--json", "--run", program, file])).stdout)).toMatchObject({
        verdict,
      });

    await open(page, "/teach/mark/");
    await page.locator("input[type=file]").setInputFiles([python, script]);
    expect(await marks(page, 2)).toEqual({ "player.py": "unbeatable", "player.cjs": "beatable" });

    await open(page, "/progress/");
    const { learners } = JSON.parse(readFileSync(await downloadOf(page, "Export"), "utf8"));
    expect(learners[0].work["program:python"].value).toEqual({
      source: expect.stringContaining("hello"),
      height: 5,
    });
    await page.getByText("Share this device").click();
    await page.getByLabel("Nickname").last().fill("Second");
    await button(page, "Add a learner").click();
    await open(page, "/code/");
    await expect.poll(() => editorText(page)).toContain("for square in [5, 1, 3");
  },
);

test(
  "on a phone, an endless program can be stopped, and the next test shows its error",
  SLOW,
  async ({ page }) => {
    await page.setViewportSize(SMALL_PHONE);
    await open(page, "/code/");
    await verdictOn(page);
    const linesIn = (label) =>
      Math.round(label.offsetHeight / parseFloat(getComputedStyle(label).lineHeight));
    expect(await page.locator("[data-rung=unbeatable] span[aria-hidden]").evaluate(linesIn)).toBe(1);
    await write(page, "import itertools\ndef choose(board, me):\n    for _ in itertools.count(): pass");
    await expect(page.locator("[data-next]")).toBeInViewport({ ratio: 1 });
    await page.locator("[data-next]").click();
    await expect(page.getByRole("progressbar", { name: /^Asked 0 of 20 .* \d+ s$/ })).toBeInViewport({
      timeout: 60_000,
    });
    await button(page, "Stop").click();
    await expect(page.getByText("Stopped. Nothing was judged.")).toBeVisible();
    expect(await rungs(page)).not.toContain("missed");
    await expect.poll(() => page.workers().length).toBe(0);

    expect(await verdictOn(page, "def choose(board, me):\n    return bord")).toBe("broken");
    await expect(coach(page)).toContainText("Line 2: Nothing is called “bord”");
    await expect(coach(page)).toBeInViewport({ ratio: 1 });

    expect(await verdictOn(page, perfectBut("list(set(board))"))).toBe("not-proved");
    await expect(coach(page)).toContainText("sorted()");
  },
);

test("a program that never answers is stopped by itself", SLOW, async ({ page }) => {
  await page.clock.install();
  await open(page, "/code/");
  await write(page, "import itertools\ndef choose(board, me):\n    for _ in itertools.count(): pass");
  await page.locator("[data-next]").click();
  await expect(page.getByRole("progressbar", { name: /^Asked 0/ })).toBeVisible({ timeout: 60_000 });
  await page.clock.fastForward(121_000);
  await expect(page.locator("[data-verdict=broken]")).toBeVisible();
  await expect(coach(page)).toContainText("It ran out of time");
});

test(
  "a teacher marks a class as handed in, replays a loss, and saves and prints the table",
  SLOW,
  async ({ page }) => {
    test.slow();
    await open(page, "/teach/mark/");
    await handIn(page, {
      "=1+1.py": TRAPPED,
      "b.py": Buffer.from(`\ufeff${perfectBut().replaceAll("\n", "\r\n")}`, "utf16le"),
      "c.py": perfectBut("random.random()"),
      "d.py": "def choose(board, me)\n    return 1",
      "e.py": "#".repeat(200_001),
      "essay.docx": "PK",
    });
    const expected = {
      "=1+1.py": "beatable",
      "b.py": "unbeatable",
      "c.py": "not-proved",
      "d.py": "broken",
      "e.py": "broken",
    };
    expect(await marks(page, 5)).toEqual(expected);
    await expect(alertIn(page)).toContainText("essay.docx");
    await expectAccessible(page);

    await button(page, "Replay: =1+1.py").click();
    for (let move = 5; move <= 7; move++) await button(page, "Next move").click();
    await expect(coach(page.getByRole("dialog"))).toContainText(/X .*wins/);
    await page.keyboard.press("Escape");

    const csv = readFileSync(await downloadOf(page, "Save as CSV"), "utf8");
    expect(csv).toContain(`"'=1+1.py","Beatable",3,"Blocks","1 5 9 3 7 2 4"`);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("article")).toHaveCount(5);
    await expect(page.getByRole("article").first()).toContainText(
      /It allows a fork.*Line 4 returned this move/,
    );
    await expect(page.getByRole("table")).toBeHidden();
    await page.emulateMedia({ media: "screen" });

    // Neither a look at another exercise nor a reload makes her wait again.
    await page.getByRole("combobox").selectOption("adapter");
    await expect(page.locator("[data-verdict]")).toHaveCount(0);
    await page.getByRole("combobox").selectOption("ours");
    await reload(page);
    expect(await page.locator("[data-verdict]").count()).toBe(5);
  },
);

test(
  "a folder for another course is marked once she says which, or through her adapter",
  SLOW,
  async ({ page }) => {
    await open(page, "/teach/mark/");
    await handIn(page, {
      "one.py": playerText("courses/codecademy.py"),
      "grids.py": playerText("courses/grids.py"),
    });
    await button(page, "Mark as Codecademy").click({ timeout: 60_000 });
    expect(await marks(page, 1)).toEqual({ "one.py": "beatable" });

    await page.getByRole("combobox").selectOption("adapter");
    await write(
      page,
      `def choose(board, me):\n    cells = [str(i + 1) if c == "-" else c for i, c in enumerate(board)]\n    return minimax([cells], me == "X")[1]`,
    );
    await button(page, "Mark with this adapter").click();
    expect(await marks(page, 1)).toEqual({ "one.py": "beatable" });
    await expect(page.locator("[data-file]")).toContainText("Blocks");
  },
);

test(
  "a browser that is too old for Python is told so, and can still test JavaScript",
  SLOW,
  async ({ browser, baseURL }) => {
    const userAgent = "Mozilla/5.0 (iPad) AppleWebKit/605.1.15 Version/15.6 Mobile Safari/604.1";
    const page = await browser.newPage({ baseURL, userAgent, serviceWorkers: "block" });
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await open(page, "/es/code/");
    await expect(alertIn(page)).toContainText("demasiado antiguo");
    await page.getByRole("radio", { name: "JavaScript" }).click();
    expect(await verdictOn(page)).toBe("beatable");
    expect(fetched.filter((url) => url.includes("pyodide"))).toEqual([]);
    await page.close();
  },
);

classTest("each pupil's rung is on the teacher's wall", SLOW, async ({ device }) => {
  const [teacher, pupil] = [await device(), await device()];
  const code = await startClass(teacher, "/code/");
  await join(pupil, code, "Owl", /code/);
  await verdictOn(pupil, TRAPPED);
  await expect(tile(teacher, "Owl")).toContainText("Blocks");
  await pupil.getByRole("link", { name: "From cards to code" }).click();
  await pupil.waitForURL(/cards-to-code/);
  await pupil.goBack();
  await expect(tile(teacher, "Owl")).toContainText("Blocks");
  await verdictOn(pupil, perfectBut());
  await expectTile(teacher, "Owl", "done", 0);
  await expect(tile(teacher, "Owl")).toContainText("Unbeatable");
});
