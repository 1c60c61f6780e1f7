import { cardOn } from "../../lib/learn/fifteen.ts";
import { bestMoves } from "../../lib/solver/solver.ts";
import {
  button,
  coach,
  expect,
  expectAccessible,
  fixRandom,
  open,
  press,
  reload,
  SLOW,
  SMALL_PHONE,
  test,
} from "./fixtures.ts";
import { storedRecord } from "./stored.ts";

const table = (page) => page.getByRole("group", { name: "Cards" });
const card = (page, number) => table(page).getByRole("button", { name: RegExp(`^${number},`) });
const herTurn = (page) => expect(table(page)).toHaveAttribute("data-asks");
const next = (page) => page.locator("[data-next]").click();

/** The cards in reading order, as they lie on the screen. */
const layout = (page) =>
  table(page)
    .getByRole("button")
    .evaluateAll((all) =>
      all
        .map((each) => [each.getBoundingClientRect(), each.textContent])
        .sort(([first], [second]) => Math.round(first.y - second.y) || first.x - second.x)
        .map(([, number]) => number)
        .join(""),
    );

test.beforeEach(({ page }) => fixRandom(page, 0));

test("she loses at Fifteen, sees its secret, and holds the rematch", SLOW, async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await open(page, "/learn/fifteen/");
  await herTurn(page);
  await card(page, 2).click();
  await expect(coach(page)).toContainText("That card has been taken");
  await card(page, 5).click();
  await expect(coach(page)).toContainText("The computer took the");
  await reload(page);
  await expect(card(page, 5)).toHaveAccessibleName("5, yours");
  await expectAccessible(page);
  await herTurn(page);
  await press(page, "8");
  await expect(coach(page)).toContainText(/The computer wins\s*2 \+ \d \+ \d = 15/);
  await next(page);
  await expect(coach(page)).toContainText("It was tic-tac-toe!");
  await expect.poll(() => layout(page)).toBe("276951438");
  await expect(card(page, 5)).toHaveAccessibleName("5, centre, O");

  await next(page);
  await button(page, "4+3+8").click();
  await expect(coach(page)).toContainText("That is the bottom row.");
  await next(page);
  await expect(page.getByRole("img", { name: /On centre: 5\./ })).toBeVisible();
  await button(page, "4").click();
  await next(page);
  await page.getByRole("switch", { name: "Show the square" }).click();
  for (let turn = 0; turn < 5; turn += 1) {
    await herTurn(page);
    const [best] = bestMoves({ cells: [...(await table(page).getAttribute("data-board"))], turn: "X" });
    await card(page, cardOn(best)).click();
  }
  await expect.poll(async () => (await storedRecord(page)).lessons).toEqual(["fifteen"]);
});

test(
  "a class plays with a clicker, and nothing gives the square away before the end",
  SLOW,
  async ({ page }) => {
    await open(page, "/learn/fifteen/?present=1");
    await herTurn(page);
    await press(page, "h r");
    await expect(coach(page)).toContainText("Best is 5.");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await press(page, "PageDown PageDown");
    await expect(card(page, 3)).toHaveAttribute("data-lit");
    await press(page, "r");
    await expect(card(page, 3)).toHaveAccessibleName("3, yours");
    await herTurn(page);
    await press(page, "PageDown r");
    await expect(coach(page)).toContainText("The computer wins");
    await press(page, "PageDown");
    await expect.poll(() => layout(page)).toBe("276951438");
    await press(page, "PageDown");
    await expect(coach(page)).toContainText("Choose a sum");
    await press(page, "PageDown PageDown");
    await expect(coach(page)).toContainText("9 + 5 + 1 = 15");
  },
);
