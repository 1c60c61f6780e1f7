import { expect, test } from "vitest";
import { readSearchPlace, searchPlaceParams } from "../../../lib/explore/searchPlace.ts";
import { queryOf, readQuery } from "../../../lib/input/query.ts";

const read = (query) => readSearchPlace(readQuery(query));

test.each([
  ["", { method: "minimax", predict: false, index: 0 }],
  ["?search=alpha-beta&predict=1&step=4", { method: "alpha-beta", predict: true, index: 3 }],
])("a search's place comes back from its link %j", (query, place) => {
  expect([read(query), queryOf(searchPlaceParams(place))]).toEqual([place, query]);
});

test.each(["0", "-1", "2.5", "last"])("step %s is the start", (step) => {
  expect(read(`?step=${step}`).index).toBe(0);
});
