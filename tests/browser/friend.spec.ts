import {
  button,
  coach,
  copied,
  expect,
  expectAccessible,
  expectBoard,
  open,
  playSquares,
  reload,
  SLOW,
  SMALL_PHONE,
  square,
  test,
} from "./fixtures.ts";

async function send(page) {
  await button(page, "Send my move").click();
  const field = page.getByRole("textbox", { name: "Link to this game" });
  await expect(field).toBeInViewport();
  return field.inputValue();
}

const stored = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));

test("two friends play by links, each with a match of her own under way, and both get the review", async ({
  page: ana,
  context,
  browser,
  baseURL,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const bea = await browser.newPage({ baseURL, viewport: SMALL_PHONE, serviceWorkers: "block" });
  await open(bea, "/play/?opponent=friend");
  await playSquares(bea, [9, 8]);
  await expect(button(bea, "Send my move")).toBeInViewport({ ratio: 1 });
  await open(ana, "/play/?opponent=friend");
  await square(ana, 1).click();
  let link = await send(ana);
  await copied(ana).toBe(link);
  await Promise.all([ana, bea].map(reload));
  const before = await Promise.all([ana, bea].map(stored));

  await open(bea, link);
  await expect(coach(bea)).toContainText("X took top left. You are O.");
  await expect(bea.locator("[data-board] [data-highlights] rect")).toHaveCount(1);
  // She changes her mind. Neither a second tap nor a reload lets her move for her friend.
  await square(bea, 7).click();
  await button(bea, "Take back").click();
  await playSquares(bea, [4, 5]);
  await reload(bea);
  await square(bea, 6).click();
  await expectBoard(bea, "X--O-----");
  await expect(button(bea, "Send my move")).toBeInViewport({ ratio: 1 });
  link = await send(bea);
  await expectAccessible(bea);

  for (const [player, move] of [
    [ana, 2],
    [bea, 5],
    [ana, 3],
  ]) {
    await open(player, `${link}.`);
    await square(player, move).click();
    link = await send(player);
  }
  await open(bea, link);
  for (const [player, ending] of [
    [ana, "You win!"],
    [bea, "X wins"],
  ]) {
    await expect(coach(player)).toContainText(ending);
    await button(player, "Review").click();
    await expect(coach(player)).toContainText("This move decided the game");
    // The mistake was Bea's.
    expect(/\bYou\b/.test(await coach(player).innerText())).toBe(player === bea);
    await player.goBack();
    await expect(coach(player)).toContainText(ending);
  }
  await bea.getByRole("link", { name: "New game" }).click();
  await square(bea, 5).click();
  await expectBoard(bea, "----O----");

  expect(await Promise.all([ana, bea].map(stored))).toEqual(before);
  await bea.getByRole("link", { name: "Back to my own game" }).click();
  await expectBoard(bea, "-------OX");
  await bea.close();
});

test("a slide in Morris goes by link too", SLOW, async ({ page }) => {
  await open(page, "/play/?game=morris&opponent=friend&moves=1.2.3.4.8.9");
  await playSquares(page, [8, 5]);
  const link = await send(page);
  // In the same tab, the same address would be a reload.
  await page.goto("about:blank");
  await open(page, link);
  await expect(coach(page)).toContainText("X slid from bottom middle to the centre.");
});
