import * as v from "valibot";
import { expect, test } from "vitest";
import { viewNamed } from "../../../lib/games/game.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { vertexOf } from "../../../lib/views/graph.ts";
import { tallyOf } from "../../../lib/views/search/guesses.ts";
import { runOf } from "../../../lib/views/search/run.ts";
import { SMALL_ENDGAME } from "../../../lib/views/search/scene.ts";
import {
  openingAt,
  OpeningSchema,
  openness,
  UNTOUCHED,
  withClosed,
  withOpened,
} from "../../../lib/views/tree/opening.ts";

const states = (opening) => ["a", "b", "c"].map((id) => openness(opening)({ id }));
const OPENING = withClosed(withOpened(openingAt(UNTOUCHED, "start"), ["a", "b"], "fit"), "b");

test("the last thing done to a node decides whether it is open", () => {
  expect(states(OPENING)).toEqual([true, false, undefined]);
  expect(states(withOpened(OPENING, ["b"], "root"))).toEqual([true, true, undefined]);
});

test("after a move, opened nodes stay open, closed ones reopen and the camera goes to the root", () => {
  expect(openingAt(OPENING, "start")).toBe(OPENING);
  const later = openingAt(OPENING, "start_5");
  expect([states(later), later.aim]).toEqual([[true, true, undefined], "root"]);
});

test("an opening comes back from its text", () => {
  expect(v.parse(OpeningSchema, JSON.parse(JSON.stringify(OPENING)))).toEqual(OPENING);
});

test("the tally counts each question once, by its first answer", () => {
  const root = runOf(vertexOf(SMALL_ENDGAME), "minimax");
  const right = { index: root.steps - 1, score: root.score };
  const wrong = { ...right, score: root.score === 0 ? 1 : 0 } as const;
  expect(tallyOf(root, [])).toEqual({ asked: 0, right: 0 });
  expect(tallyOf(root, [right])).toEqual({ asked: 1, right: 1 });
  expect(tallyOf(root, [wrong, right])).toEqual({ asked: 1, right: 0 });
});

test("a link names a view in either case, if the game has it", () => {
  expect(viewNamed(GAMES.standard, "Search")).toBe("search");
  expect(viewNamed(GAMES.misere, "search")).toBeUndefined();
});
