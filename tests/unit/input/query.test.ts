import { expect, test } from "vitest";
import { queryOf, readQuery, rivalSeed } from "../../../lib/input/query.ts";

const read = (query) => Object.fromEntries(readQuery(query));

test.each([
  "?position=XX-OO----&turn=o",
  "?theme=fork,win&seed=Monday&count=6",
  "?opponent=perfect&you=o",
  "?boards=-X--XO---o,--X-O-X--o",
  "?rules=win,block",
  "?game=morris&moves=5.1.3",
])("%s survives mail and chat", (query) => {
  const damaged = [
    query.replaceAll("&", "&amp;"),
    query.replaceAll("&", "&amp;amp;"),
    query.replaceAll("&", "&amp%3B"),
    query.replace(/\w+=/g, (name) => name.toUpperCase()),
    ...[".", ")", ").", "%3E", "?authuser=0", ".?usp=sharing"].map((tail) => query + tail),
  ];
  for (const each of damaged)
    expect(read(each), each).toEqual(Object.fromEntries(new URLSearchParams(query)));
});

test("a seed is kept as written, and its rival is named", () => {
  for (const seed of ["Mon.", "(a)", "why?", "a?b=c"]) expect(read(`?seed=${seed}`)).toEqual({ seed });
  expect(read("?seed=monday?authuser=0")).toEqual({ seed: "monday" });
  expect(rivalSeed("?count=6&seed=week+2).")).toBe("week 2");
  expect(rivalSeed("?seed=Mon.&count=6")).toBeNull();
  for (const seed of ["Mon.", "(a)", "a&amp;b", "x?authuser=0"]) {
    expect([read(queryOf({ seed })), rivalSeed(queryOf({ seed }))]).toEqual([{ seed }, null]);
  }
});
