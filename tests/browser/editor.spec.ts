import editorWords from "#messages/editor";
import {
  alertIn,
  button,
  coach,
  copied,
  expect,
  expectAccessible,
  expectBoard,
  fromMenu,
  open,
  PHONE,
  playSquares,
  press,
  SMALL_PHONE,
  square,
  test,
} from "./fixtures.ts";

const choice = (page, group, name) =>
  page.getByRole("radiogroup", { name: group }).getByRole("radio", { name });
const editor = (page) => page.getByRole("region", { name: "Set up a position" });
const box = (page) => page.getByRole("textbox", { name: /paste a board/ });

async function openEditor(page) {
  await button(page, "Set up or paste").click();
  await expect(page.getByRole("heading", { name: "Set up a position" })).toBeFocused();
}

test("a phone pastes from its first screen, or is led to the box", async ({ page, context }) => {
  const paste = button(page, editorWords("paste.button"));
  const copy = (text) => page.evaluate((each) => navigator.clipboard.writeText(each), text);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize(SMALL_PHONE);
  await open(page, "/explore/");
  await openEditor(page);
  await expect(paste).toBeInViewport({ ratio: 1 });
  await copy("1 5 2");
  await paste.click();
  await expect(button(page, "Use this position")).toBeInViewport({ ratio: 0.95 });
  await expectBoard(page, "XX--O----");
  await expect(box(page)).toHaveValue("1 5 2");
  for (const number of [1, 9]) await expect(square(page, number)).toBeInViewport({ ratio: 1 });

  await copy("hello");
  await paste.press("Enter");
  await expect(alertIn(page)).toBeInViewport({ ratio: 1 });
  await expect(box(page)).toBeFocused();

  // As over plain HTTP.
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await paste.press("Enter");
  await expect(box(page)).toBeFocused();
  await expect(box(page)).toHaveValue("hello");
  await expectBoard(page, "XX--O----");
});

test("she corrects a board by hand, then pastes a game, on the narrowest phone", async ({
  page,
  context,
}) => {
  const use = button(page, "Use this position");
  async function paste(text) {
    await page.evaluate((each) => navigator.clipboard.writeText(each), text);
    await box(page).press("ControlOrMeta+a");
    await box(page).press("ControlOrMeta+v");
  }
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ ...PHONE, width: 320 });
  await open(page, "/explore/?moves=152");
  await openEditor(page);
  await playSquares(page, [9]);
  await expect(coach(editor(page))).toContainText(editorWords("impossible"));
  await expect(use).toBeDisabled();
  await choice(page, "Draw", "Rub out").check();
  await playSquares(page, [1]);
  await button(page, "Rotate").click();
  await button(page, "Mirror").click();
  await expectBoard(page, "---XO---X");
  await use.click();
  await expect(page).toHaveURL("/explore/?position=---XO---X&turn=o");
  await expect(square(page, 1)).toBeFocused();

  await openEditor(page);
  await paste("<b>bold</b>");
  await expect(alertIn(page)).toContainText("“<b>bold<");
  await expect(use).toBeDisabled();
  await expectAccessible(page);
  await press(page, "Escape");
  await expect(button(page, "Set up or paste")).toBeFocused();
  await openEditor(page);
  await expect(box(page)).toHaveValue("<b>bold</b>");
  const widest = await editor(page).evaluate((region) => {
    document.documentElement.style.fontSize = "200%";
    return Math.max(...[...region.querySelectorAll("*")].map((each) => each.getBoundingClientRect().right));
  });
  expect(widest).toBeLessThanOrEqual(320);
  await paste("0 4 1");
  await expectBoard(page, "XX--O----");
  await expect(alertIn(page)).toHaveCount(0);
  await use.click();
  await expect(page).toHaveURL("/explore/?moves=152");

  await openEditor(page);
  await page.goBack();
  await expect(editor(page)).toHaveCount(0);
  await expectBoard(page, "XX--O----");
  await page.goBack();
  await expectBoard(page, "---XO---X");
  // Closing the editor with Escape left no entry of its own.
  await page.goBack();
  await expect(page).toHaveURL("/explore/?moves=152");
});

test("a copied link is pasted whole, and turns with all its lines", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/explore/?moves=15&next=93&lines=1593,3m27");
  await fromMenu(page, "Copy link");
  await copied(page).toContain("lines=1593,3m27");
  await open(page, "/explore/?moves=7");
  await openEditor(page);
  await box(page).press("ControlOrMeta+v");
  await expect(coach(editor(page))).toContainText(editorWords("more-lines"));
  await button(page, "Rotate").click();
  await button(page, "Use this position").click();
  await expect(page).toHaveURL("/explore/?moves=35&next=79&lines=3579,3m61");

  // The game on the board is kept in the same way.
  await openEditor(page);
  await button(page, "Mirror").click();
  await button(page, "Use this position").click();
  await expect(page).toHaveURL("/explore/?moves=15&next=97&lines=1597,3m43");
});

test("a reading is chosen after a reload, and a double click on Use does not reach the tree", async ({
  page,
  context,
}) => {
  await open(page, "/explore/?moves=5");
  await openEditor(page);
  await page.reload();
  await expectBoard(page, "----X----");
  await box(page).fill("Where should O play?\n1 5 2 3");
  await button(page, "Read it").click();
  await page.getByRole("group", { name: "Which did you mean?" }).getByRole("button").first().click();
  await expectBoard(page, "XXO-O----");
  await expect(button(page, "Use this position")).toBeFocused();
  await box(page).fill("1 5 2");
  const use = await button(page, "Use this position").boundingBox();
  const spot = { x: use.x + 20, y: use.y + use.height / 2, button: "left" };
  // The clicks carry their own times, so a slow machine cannot part them.
  const [input, now] = [await context.newCDPSession(page), Date.now() / 1000];
  async function click(clickCount, timestamp) {
    for (const type of ["mousePressed", "mouseReleased"])
      await input.send("Input.dispatchMouseEvent", { type, ...spot, clickCount, timestamp });
  }
  await click(1, now);
  await page.waitForFunction(({ x, y }) => document.elementFromPoint(x, y).closest("[role=treeitem]"), spot);
  await click(2, now + 0.14);
  await expect(page).toHaveURL("/explore/?moves=152");
});
