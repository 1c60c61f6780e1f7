import { expect, test } from "vitest";
import { attemptReducer, newAttempt, withHelp } from "../../../lib/coach/attempt.ts";
import { emptyPosition, playAll } from "../../../lib/game/position.ts";

test("a right square is lit after the second miss, until it is taken", () => {
  let attempt = newAttempt(playAll(emptyPosition(), [1, 5, 2]));
  const lit = [9, 8, 3].map((square) => {
    attempt = attemptReducer(attempt, { type: "choose", square });
    return withHelp({}, attempt).highlights;
  });
  expect(lit).toEqual([undefined, [{ squares: [3] }], undefined]);
});
