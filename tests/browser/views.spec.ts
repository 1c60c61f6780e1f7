import searchWords from "#messages/search";
import {
  expect,
  expectAccessible,
  expectBoard,
  open,
  PHONE,
  playSquares,
  press,
  reload,
  SLOW,
  test,
} from "./fixtures.ts";

const frameOf = (page) => page.locator('[aria-label="The game from here"]');
const button = (page, name) => frameOf(page).getByRole("button", { name, exact: true });
const toggle = (page, name) => frameOf(page).getByRole("switch", { name }).click();
const node = (page, level, name = "") => page.getByRole("treeitem", { level, name: new RegExp(`^${name}`) });
const scaleOf = async (page) =>
  Number(/[\d.]+/.exec(await page.locator("[role=tree] svg > g").getAttribute("transform"))[0]);
const activeName = (page) =>
  page
    .getByRole("tree")
    .evaluate((tree) => document.getElementById(tree.getAttribute("aria-activedescendant")).ariaLabel);

async function command(page, name) {
  await button(page, "More").click();
  await button(page, name).click();
}

/** How many of the map's bottom rows of pixels have been drawn on, and the colour of its top row. */
const mapPixels = (page) =>
  page.locator("[role=application] canvas").evaluate((canvas) => {
    const read = (y) => canvas.getContext("2d").getImageData(0, y * canvas.height, canvas.width, 1).data;
    return {
      density: Math.round(canvas.width / canvas.clientWidth),
      lastRow: read(0.93).filter((value, index) => index % 4 === 3 && value > 0).length / canvas.width,
      ground: read(0.05).slice(80, 83).join(),
      picture: read(0.4).reduce((sum, value, index) => (sum + value * index) % 1e9, 0),
    };
  });

test.use({ reducedMotion: "reduce" });

test.describe("tree", () => {
  test("she walks the tree by mouse and by key, filters it, and it keeps in step with the board", async ({
    page,
  }) => {
    await open(page, "/explore/");
    await expect(node(page, 2)).toHaveCount(9);
    await button(page, "More").click();
    await toggle(page, "Fold mirrors");
    await expect(node(page, 2)).toHaveCount(3);
    await toggle(page, "Fold mirrors");
    await press(page, "Escape");

    await page.getByRole("tree").focus();
    for (let presses = 0; presses < 14; presses += 1) await press(page, "ArrowDown");
    expect(await activeName(page)).toMatch(/^X bottom left, X has won/);
    await expect(node(page, 8, "X bottom left")).toBeInViewport();
    await press(page, "Enter");
    await expectBoard(page, "XOXOXOX--");

    await open(page, "/explore/");
    await node(page, 2, "X centre").click();
    await expectBoard(page, "----X----");
    await button(page, "More").click();
    await toggle(page, "Best only");
    await expect(node(page, 3)).toHaveCount(4);
    await playSquares(page, [2]);
    await expect(page.getByRole("treeitem", { selected: true })).toHaveAccessibleName(
      /^O top middle, X wins in 3/,
    );
    await node(page, 2, "X centre").click();
    await expect(node(page, 3, "O top middle")).toHaveAccessibleName(/played/);
    await expectAccessible(page);
  });

  test(
    "a key or a tap straight after a move is not lost, however late the tree is",
    SLOW,
    async ({ page }) => {
      await open(page, "/explore/");
      await expect(node(page, 2, "X centre")).toBeVisible();
      // The tree catches up between the press and the release, and the node goes from under the pointer.
      await node(page, 2, "X top right").hover({ position: { x: 20, y: 20 } });
      await page.mouse.down();
      await page.getByRole("button", { name: /^top right, empty/ }).dispatchEvent("click");
      await expect(node(page, 2, "X top right")).toHaveAttribute("aria-selected", "true");
      await page.getByRole("button", { name: /^centre, empty/ }).dispatchEvent("click");
      await expect(node(page, 3, "O centre")).toHaveAttribute("aria-selected", "true");
      await page.mouse.up();
      await expectBoard(page, "--X------");
      await expect(node(page, 2, "X top right")).toHaveAttribute("aria-selected", "true");

      // From here no frame is ever reported, so the tree follows only when it is used.
      await page.evaluate(() => void (IntersectionObserver.prototype.observe = () => {}));
      await page.getByRole("button", { name: /^bottom left, empty/ }).click();
      await page.getByRole("tree").focus();
      await press(page, "ArrowDown Enter");
      await expectBoard(page, "X-X---O--");
      await page.getByRole("radio", { name: "Map" }).check({ force: true });
      await expect(page).toHaveURL(/view=map/);
    },
  );

  test("a node that opens and closes glides, and stays where it was", SLOW, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await open(page, "/explore/?moves=152");
    const blunder = node(page, 5, "O middle right");
    // Its middle, because its outline thickens when it is used.
    const place = () => blunder.boundingBox().then(({ x, width }) => x + width / 2);
    const before = await place();
    await blunder.locator("[data-handle]").click();
    await expect(blunder).toHaveAttribute("aria-expanded", "true");
    await expect(node(page, 6)).toHaveCount(10);
    await expect(page.locator('[role=tree] g[opacity]:not([opacity="1"])')).toHaveCount(0);
    await expect.poll(place).toBeCloseTo(before, 1);
    await blunder.locator("[data-handle]").click();
    await expect(node(page, 6)).toHaveCount(5);
    await expectBoard(page, "XX--O----");
  });

  test("pans, zooms and fits", SLOW, async ({ page }) => {
    await open(page, "/explore/");
    await command(page, "Open another level");
    await expect(page.getByRole("tree")).toHaveAttribute("data-nodes", "82");
    const fitted = await scaleOf(page);
    await page.getByRole("tree").click();
    await expect.poll(() => scaleOf(page)).toBe(1);
    await page.mouse.wheel(0, -300);
    await expect.poll(() => scaleOf(page)).toBeGreaterThan(1.2);
    const drawn = () => page.getByRole("treeitem").evaluateAll((all) => all.map((each) => each.id).join());
    const before = await drawn();
    await page.mouse.down();
    await page.mouse.move(100, 500, { steps: 3 });
    await page.mouse.up();
    await expect.poll(drawn).not.toBe(before);
    await expectBoard(page, "---------");

    await button(page, "Fit to screen").click();
    await expect.poll(() => scaleOf(page)).toBeCloseTo(fitted);
  });

  test("enlarges to fill the window, and Escape returns", SLOW, async ({ page }) => {
    await open(page, "/explore/");
    await button(page, "Enlarge").click();
    expect(await page.getByRole("dialog").boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
    await expect.poll(() => scaleOf(page)).toBeGreaterThan(1.5);
    await expectAccessible(page);
    await button(page, "More").click();
    await press(page, "Escape");
    await expect(page.getByRole("dialog")).toBeVisible();
    await button(page, "Shrink").focus();
    await press(page, "Escape");
    await expect(button(page, "Enlarge")).toBeFocused();
    await playSquares(page, [5]);
    await expectBoard(page, "----X----");
  });
});

test.describe("map", () => {
  test.use({ deviceScaleFactor: 2 });

  test("she opens the map, which is sharp in either theme, and uses it by mouse, by key and as tables", async ({
    page,
  }) => {
    await open(page, "/explore/");
    await page.getByRole("radio", { name: "Map" }).check();
    const map = page.getByRole("application");
    await expect(frameOf(page)).toContainText("549,946 nodes");
    const light = await mapPixels(page);
    expect(light.density).toBe(2);
    expect(light.lastRow).toBeGreaterThan(0.5);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(async () => (await mapPixels(page)).ground).not.toBe(light.ground);
    await expectAccessible(page);

    const { width, height } = await map.boundingBox();
    const position = { x: width / 2, y: height / 5 };
    await map.hover({ position });
    await expect(frameOf(page)).toContainText("25,872 games");
    const { picture } = await mapPixels(page);
    await page.mouse.wheel(0, -400);
    await expect.poll(async () => (await mapPixels(page)).picture).not.toBe(picture);
    await map.click({ position });
    await expectBoard(page, "----X----");
    await expect(page).toHaveURL(/view=map/);

    await page.goBack();
    await toggle(page, "As tables");
    await expect(page.getByRole("row", { name: "All 131,184 46,080 77,904 255,168" })).toHaveCount(2);
    await toggle(page, "As tables");
    await map.focus();
    await press(page, "ArrowDown ArrowRight ArrowDown");
    await expect(frameOf(page).locator("[aria-live]")).toContainText("3,938 games");
    await press(page, "Enter");
    await expectBoard(page, "OX-------");
  });
});

test.describe("search", () => {
  const sentence = (page) => frameOf(page).locator("[aria-live]");

  test("she steps through a search, finds it as she left it after a reload and Back, and predicts a score", async ({
    page,
  }) => {
    const expectStep = (step) => expect(frameOf(page)).toContainText(`Step ${step} of`);
    await open(page, "/explore/?view=search");
    await button(page, "Jump to the end").click();
    await expect(sentence(page)).toContainText("549,946");
    await button(page, "Search a small endgame").click();
    await expectBoard(page, "-OXOXXO--");
    await page.getByRole("radio", { name: "Alpha-beta" }).check();
    await button(page, "Step over a subtree").click();
    await button(page, "Step forward").click();
    await button(page, "Step over a subtree").click();
    await button(page, "Step back").click();
    const cut = frameOf(page).locator("[aria-current=step]");
    await expect(cut).toContainText(searchWords("code.cut"));
    await expectAccessible(page);

    await page.getByRole("radio", { name: "Tree" }).check();
    await reload(page);
    await page.getByRole("radio", { name: "Search" }).check();
    await expect(cut).toContainText(searchWords("code.cut"));
    await playSquares(page, [1]);
    await expectStep(1);
    await page.goBack();
    await expect(cut).toContainText(searchWords("code.cut"));

    await button(page, "Jump to the start").click();
    await toggle(page, "Predict");
    await page.getByLabel("Speed").selectOption("20");
    await button(page, "Play").click();
    await button(page, "−1, a win for O").click();
    await button(page, "+1, a win for X").click();
    await expect(frameOf(page)).toContainText(searchWords("prediction.tally", { right: 0, asked: 1 }));
    await toggle(page, "Compare");
    await expect(page.getByRole("figure", { name: /the empty board/ }).getByRole("definition")).toContainText(
      ["549,946", "18,297", "7,275"],
    );
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  /** Each finger is [x, y, dx, dy], starting from the middle of the stage. */
  async function swipe(page, stage, fingers) {
    const { x, y, width, height } = await stage.boundingBox();
    const devtools = await page.context().newCDPSession(page);
    for (let step = 0; step <= 8; step += 1) {
      const touchPoints = fingers.map(([left, top, dx, dy], id) => ({
        id,
        x: x + width / 2 + left + (dx * step) / 8,
        y: y + height / 2 + top + (dy * step) / 8,
      }));
      await devtools.send("Input.dispatchTouchEvent", {
        type: step === 0 ? "touchStart" : "touchMove",
        touchPoints,
      });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const PINCH = [
    [-20, 0, -60, 0],
    [20, 0, 60, 0],
  ];

  test("she taps and pinches the tree and then the map, and the page still scrolls", async ({ page }) => {
    await open(page, "/explore/");
    const tree = page.getByRole("tree");
    await tree.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await node(page, 2, "X centre").tap();
    await expectBoard(page, "----X----");
    await tree.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const scale = await scaleOf(page);
    await swipe(page, tree, PINCH);
    await expect.poll(() => scaleOf(page)).toBeGreaterThan(2 * scale);
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(page, tree, [[0, 0, 0, 150]]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(scrolled - 50);

    await page.goBack();
    const choice = page.getByRole("radio", { name: "Map" });
    await choice.evaluate((radio) => scrollBy(0, radio.getBoundingClientRect().top - 400));
    await choice.check();
    await expect.poll(async () => (await choice.boundingBox()).y).toBeLessThan(300);
    const map = page.getByRole("application");
    const { width, height } = await map.boundingBox();
    const position = { x: width / 2, y: height / 5 };
    await map.tap({ position });
    await expect(frameOf(page)).toContainText("25,872 games");
    await expectBoard(page, "---------");
    await map.tap({ position });
    await expectBoard(page, "----X----");
    await map.scrollIntoViewIfNeeded();
    const { picture } = await mapPixels(page);
    await swipe(page, map, PINCH);
    await expect.poll(async () => (await mapPixels(page)).picture).not.toBe(picture);
  });
});
