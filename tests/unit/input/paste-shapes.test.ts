// However a board is drawn, and whatever is said round it, it is never read as another.
import fc from "fast-check";
import { expect, test } from "vitest";
import { endOf } from "../../../lib/game/record.ts";
import { readPasted } from "../../../lib/input/paste/read.ts";
import { anyStyle, CHATTER, drawn, showsItsColumns } from "../../support/drawings.ts";
import { EVERY_POSITION, text } from "../../support/positions.ts";

// Few marks say least about where the columns are, and few of all the positions have so few.
const OPENINGS = EVERY_POSITION.filter((each) => text(each).replaceAll("-", "").length < 4);
const anyOf = (positions) => fc.nat(positions.length - 1).map((index) => positions[index]);
const anyChatter = fc.array(fc.constantFrom(...CHATTER), { maxLength: 2 });
const anyPost = fc.tuple(
  fc.oneof(anyOf(EVERY_POSITION), anyOf(OPENINGS)),
  anyStyle.filter(showsItsColumns),
  anyChatter,
  anyChatter,
);

test("a drawn board among chatter is read rightly or refused, and 95 in 100 are read", () => {
  const posts = fc.sample(fc.noBias(anyPost), { seed: 30, numRuns: 1000 });
  const read = posts.filter(([position, style, above, below]) => {
    const post = [...above, drawn(text(position), style), ...below].join("\n");
    const reading = readPasted(post, position.turn);
    if (reading.ok) expect(text(endOf(reading.value.record)), JSON.stringify(post)).toBe(text(position));
    return reading.ok;
  });
  expect(read.length).toBeGreaterThanOrEqual(950);
});

test("every opening is read in a frame that has only spaces for empty squares", () => {
  const frame = ["|", "|", "-", "-"];
  const style = { marks: "XO", empty: " ", inner: [" ", ""], frame, margin: 1, indent: 0, lineEnd: "\n" };
  const boards = [...new Set(OPENINGS.map(text))];
  const read = boards.map((board) => readPasted(drawn(board, style)).value?.record.start);
  expect(read.map((start) => start && text(start))).toEqual(boards);
});
