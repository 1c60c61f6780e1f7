import { expect, expectBoard, open, ready, SLOW, square, test } from "./fixtures.ts";

test("a move and an answer outlast a reload that comes before their first frame", SLOW, async ({ page }) => {
  async function tapAndReload(number) {
    const loaded = page.waitForEvent("load");
    await square(page, number).evaluate((button) => {
      window.requestAnimationFrame = () => 0;
      button.click();
      location.reload();
    });
    await loaded;
    await ready(page);
  }
  await open(page, "/play/?opponent=friend");
  await tapAndReload(5);
  await expectBoard(page, "----X----");

  await open(page, "/learn/rules/#step-2");
  await expect(page.getByRole("img", { name: "Done", exact: true })).toHaveCount(0);
  await tapAndReload(3);
  await expect(page.getByRole("img", { name: "Done", exact: true })).toBeVisible();
});
