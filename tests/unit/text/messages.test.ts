import { readdirSync } from "node:fs";
import { ESLint } from "eslint";
import { expect, test } from "vitest";
import coach from "#messages/coach";
import game from "#messages/game";
import { LINES } from "../../../lib/game/lines.ts";
import { FOUR_BY_FOUR_FOUR, FOUR_BY_FOUR_THREE } from "../../../lib/games/placing.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import { argumentsOf, readMessages } from "../../../scripts/messages/read.ts";

const { say } = speaker(coach, game);

test.each([
  [{ tag: "coach.did", me: "X", move: 5 }, "the centre"],
  [{ tag: "coach.did", me: "O", move: "1-5" }, "top left to the centre"],
  [{ tag: "coach.did", me: "X", move: 5, side: 4 }, "row 2 column 1"],
  [
    { tag: "coach.better-prepares-forks", better: 5, forks: [1, 5, 9] },
    /^The centre .* at top left, in the centre or at bottom right/,
  ],
  [{ tag: "coach.blocks", blocked: [LINES[6], LINES[1], LINES[7]] }, "the middle row and both diagonals"],
  [
    { tag: "coach.blocks", blocked: FOUR_BY_FOUR_THREE.lines.slice(0, 3) },
    "a line in row 1 and a line in row 2",
  ],
  [
    { tag: "coach.blocks", blocked: FOUR_BY_FOUR_FOUR.lines.slice(7) },
    "column 4, the diagonal from top left and the diagonal from top right",
  ],
  [{ tag: "coach.outlook-win", winner: "O", moves: 3 }, "three moves"],
])("a message chooses the form of each argument: %o", (fact, form) => {
  expect(say(fact)).toMatch(form);
});

test("someone's text is only ever text, cut short and without control characters", () => {
  const text = `{me}<b>\u202e${"a".repeat(40)}`;
  expect(say({ tag: "game.not-a-player", text })).toBe(
    `“{me}<b> ${"a".repeat(16)}…” is not a player. Use x or o.`,
  );
});

test("a fact from another catalogue, or with an argument missing, is a fault and never a blank", () => {
  expect(() => say({ tag: "play.board-full" })).toThrow(/play.board-full/);
  expect(() => say({ tag: "coach.nothing" })).toThrow(/coach.nothing/);
  expect(() => say({ tag: "coach.to-move" })).toThrow(/turn/);
});

test("arguments are typed by their role and form", () => {
  const message =
    "{them} {forks_at_or} {cut_lines} {n, plural, other {{n_word}}} {isOn, select, true {a} other {{name}}}";
  expect(Object.fromEntries(argumentsOf(message))).toEqual({
    them: "Mark",
    forks: "readonly Move[]",
    "side?": "number",
    cut: "readonly Line[]",
    n: "number",
    isOn: "boolean",
    name: "string | number",
  });
});

test("no message has a straight apostrophe, which ICU would take for an escape", () => {
  const all = readdirSync("messages/en").flatMap((file) =>
    Object.entries(readMessages(`messages/en/${file}`)),
  );
  expect(all.length).toBeGreaterThan(900);
  // The command's help is pinned as it was released.
  expect(all.filter(([key, message]) => key !== "help" && /\w'\w/.test(message))).toEqual([]);
});

test("lint refuses bare text, wherever a component puts it", async () => {
  const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId === "no-restricted-syntax" });
  const faultsIn = async (code) =>
    (await eslint.lintText(code, { filePath: "components/ui/Sample.tsx" }))[0].errorCount;
  for (const bare of [
    "<p>hello</p>",
    '<p title="more" />',
    '<p>{on ? "yes" : null}</p>',
    "<p>{`${n} left`}</p>",
    'f("Try again")',
    "f(`It is ${n}`)",
  ])
    expect(await faultsIn(bare), bare).toBeGreaterThan(0);
  for (const fine of ['<p className="wide">{t("try-again")} · X</p>', 'new Error("It is broken")'])
    expect(await faultsIn(fine), fine).toBe(0);
});
