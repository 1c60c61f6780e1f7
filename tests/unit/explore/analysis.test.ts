import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analysisParams, fitsInLink, readAnalysis } from "../../../lib/explore/address.ts";
import {
  analysisOf,
  goneTo,
  linesOf,
  promoted,
  withOtherStarter,
  withoutLine,
} from "../../../lib/explore/analysis.ts";
import { endOf } from "../../../lib/game/record.ts";
import { emptyState, STANDARD_RULES } from "../../../lib/game/rules.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { queryOf, readQuery } from "../../../lib/input/query.ts";

const read = (query, rules = STANDARD_RULES) => readAnalysis(readQuery(query), rules);
const link = (analysis, rules = STANDARD_RULES) => queryOf(analysisParams(analysis, rules));

describe.each(Object.values(GAMES))("$id", ({ id, rules }) => {
  test("any analysis comes back from its address, and a move loses no line", () => {
    let hasSlideInVariation = false;
    const acts = fc.array(fc.tuple(fc.nat(19), fc.nat(99)), { minLength: 30, maxLength: 60 });
    const property = fc.property(acts, (steps) => {
      let analysis = analysisOf(emptyState(rules), [], []);
      for (const [act, choice] of steps) {
        const moves = analysis.line.slice(0, analysis.cursor);
        const legal = rules.legalMoves(endOf({ start: analysis.start, moves }, rules));
        if (act === 19) analysis = withoutLine(analysis);
        else if (act === 18) analysis = promoted(analysis);
        else if (act === 17) analysis = withOtherStarter(analysis, rules);
        else {
          const old = linesOf(analysis.branches);
          const isBack = act > 12 || legal.length === 0;
          analysis = goneTo(
            analysis,
            isBack ? moves.slice(0, -1 - (choice % 3)) : [...moves, legal[choice % legal.length]],
          );
          const lines = linesOf(analysis.branches);
          expect(old.every((line) => lines.some((each) => `${each},`.startsWith(`${line},`)))).toBe(true);
        }
        const query = link(analysis, rules);
        hasSlideInVariation ||= /\dm\d-\d/.test(query);
        expect(query).toMatch(/^$|^[?\w=&,.-]*[a-z\d]$/);
        const linked = read(query, rules);
        expect([linked.analysis, linked.problems]).toEqual([analysis, []]);
      }
    });
    fc.assert(property, { seed: 18, numRuns: 12 });
    expect(hasSlideInVariation).toBe(id === "morris");
  });
});

test("a variation is begun, promoted and deleted", () => {
  const tried = goneTo(read("moves=159&next=3748").analysis, [1, 5, 9, 2]);
  expect(link(tried)).toBe("?moves=1592&lines=1593748,4m2");
  expect(link(promoted(tried))).toBe("?moves=1592&lines=1592,4m3748");
  expect(link(withoutLine(tried))).toBe("?moves=159&next=3748");
});

test("the other side starts without the set-up being wiped", () => {
  const swapped = (query) => link(withOtherStarter(read(query).analysis, STANDARD_RULES));
  expect(swapped("position=X---O----&turn=x")).toBe("?position=X---O----&turn=o");
  expect(swapped("position=XX--O----&turn=o&moves=3")).toBe("?position=OO--X----&turn=x&moves=3");
});

test("bad or too many variations are refused, and the rest is kept", () => {
  for (const bad of ["3m2", "9m2", "2m", "hello"]) {
    const { analysis, problems } = read(`moves=1&lines=159,2m2,${bad}`);
    expect(link(analysis)).toBe("?moves=1&next=59&lines=159,2m2");
    expect(problems).toMatchObject([{ fact: { tag: "game.bad-line", number: 3 } }]);
  }
  expect(read(`moves=1&lines=${"1m2,".repeat(65)}1m3`).problems).toMatchObject([{ code: "too-long" }]);
  const squares = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const pairs = squares.flatMap((first) =>
    squares.filter((each) => each !== first).map((each) => [first, each]),
  );
  const fits = (count) =>
    fitsInLink(analysisOf(emptyState(STANDARD_RULES), pairs.slice(0, count), []), STANDARD_RULES);
  expect([fits(64), fits(65)]).toEqual([true, false]);
});
