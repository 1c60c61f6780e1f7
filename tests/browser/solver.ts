// Answers the puzzle on show, by a search that shares nothing with the product.
import { empties, flip, put, solved } from "../support/naive.ts";
import { boardText, button, expect, square } from "./fixtures.ts";

export const expectState = (page, state) =>
  expect(page.locator("[data-puzzle]")).toHaveAttribute("data-puzzle", state);

/** A best move and a wrong one. */
export async function moves(page) {
  await expect(page.getByRole("button", { name: /^(Hint|Next hint)$/ })).toBeEnabled();
  const [board, turn] = [await boardText(page), await page.locator("[data-turn]").getAttribute("data-turn")];
  const now = solved(board, turn);
  const after = (each) => solved(put(board, each, turn), flip(turn));
  return {
    best: empties(board).find((each) => after(each).result === now.result && after(each).plies < now.plies),
    wrong: empties(board).find((each) => after(each).result !== now.result),
  };
}

/** For puzzles that take one more move. */
export async function solve(page, { miss = false } = {}) {
  const { best, wrong } = await moves(page);
  if (miss) {
    await square(page, wrong).click();
    await button(page, "Try again").click();
  }
  await square(page, best).click();
  await expectState(page, "solved");
}

export const goOn = (page) => page.locator("[data-next]").click();

export const expectPlace = (page, place) =>
  expect(page.getByText(`Puzzle ${place}`, { exact: true })).toBeVisible();

/** Solves a puzzle for each entry, missing first where it is true. */
export async function finishSet(page, misses = [false, false]) {
  for (const miss of misses) {
    await solve(page, { miss });
    await goOn(page);
  }
}
