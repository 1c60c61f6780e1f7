// What must hold of every kind that is exported. A new kind needs an example in the latest file fixture.
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { canonical } from "../../../lib/game/canonical.ts";
import { FILE_VERSION, readBackup } from "../../../lib/kept/file.ts";
import { piecesIn } from "../../../lib/kept/kind.ts";
import { kindOf, KINDS } from "../../../lib/kept/kinds.ts";
import { listed, mergedThing } from "../../../lib/kept/things.ts";
import { fixtureText } from "../../support/device.ts";

const { learners, teacher } = readBackup(fixtureText(`progress-v${FILE_VERSION}`)).value;
const EXAMPLES = [...learners.map(({ things }) => things), teacher].flatMap(listed);

/** Lists that are shown latest first, or in order of arrival, hold the same in any order. */
const contentsOf = (kind, value) => canonical(kind.made ? piecesIn(kind, value) : value);

describe.each(KINDS.filter(({ owner }) => owner !== "device").map((kind) => [kind.name, kind]))(
  "%s",
  (name, kind) => {
    const examples = EXAMPLES.filter((each) => each.kind === kind).map(({ value }) => value);
    const pairs = [kind.empty, ...examples].flatMap((first, _, all) => all.map((second) => [first, second]));

    test("is found by its name, is read back as written, and holds nothing at first", () => {
      expect(kindOf(kind.hasParts ? `${name}:part` : name)).toBe(kind);
      expect(examples.length).toBeGreaterThan(0);
      for (const value of [kind.empty, ...examples])
        expect(v.parse(kind.schema, JSON.parse(JSON.stringify(value)))).toEqual(value);
      expect(piecesIn(kind, kind.empty)).toEqual({});
    });

    test("merges to the same in either order and when repeated, and drops no piece", () => {
      for (const [ours, theirs] of pairs) {
        const merged = mergedThing(kind, ours, theirs);
        expect(v.is(kind.schema, merged)).toBe(true);
        expect(contentsOf(kind, mergedThing(kind, theirs, ours))).toBe(contentsOf(kind, merged));
        for (const again of [ours, theirs]) expect(mergedThing(kind, merged, again)).toEqual(merged);
        expect(Object.keys(piecesIn(kind, merged))).toEqual(
          expect.arrayContaining(Object.keys(piecesIn(kind, ours))),
        );
      }
    });
  },
);
