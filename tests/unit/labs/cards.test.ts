import { describe, expect, test } from "vitest";
import { cardVoice } from "../../../components/labs/cards/voice.ts";
import { faultsIn } from "../../../lib/learn/check.ts";
import {
  FIRST_RULES,
  readRules,
  rulesHref,
  withCardMoved,
  withCardToggled,
} from "../../../lib/labs/cards/list.ts";
import { cardGameRemark, findingFrames } from "../../../lib/labs/cards/remarks.ts";
import { searchAs, searchBothWays } from "../../../lib/labs/cards/search.ts";
import { UNBEATABLE_ORDER } from "../../../lib/players/cards.ts";
import { lessonVoice } from "../../../lib/text/lessons.ts";

const { say } = cardVoice;
const NAIVE = UNBEATABLE_ORDER.map((card) => (card === "stop-fork" ? "take-fork-square" : card));

describe("the remarks", () => {
  function blameFor(rules) {
    const report = searchAs(rules, "O");
    return findingFrames(rules, report, [report])[report.defeat.blame.move - 1];
  }

  test("say whether the saving card is missing or too low", () => {
    expect(blameFor(NAIVE)).toMatchObject({
      chooser: "take-fork-square",
      remark: {
        title: { tag: "card-lab.blame.card", card: "take-fork-square" },
        text: [
          { square: 3, them: "X", hasChoice: true },
          { tag: "card-lab.blame.lacks", card: "stop-fork" },
        ],
      },
    });
    expect(blameFor([...NAIVE, "stop-fork"]).remark.text[1].tag).toBe("card-lab.blame.too-late");
    expect(blameFor(["win"])).toMatchObject({
      chooser: "guess",
      remark: { title: { tag: "card-lab.blame.missing" } },
    });
  });

  test("claim a proof only when both sides are safe", () => {
    const titles = [NAIVE, UNBEATABLE_ORDER].map((rules) => {
      const reports = searchBothWays(rules);
      return findingFrames(rules, reports[0], reports)[0].remark.title;
    });
    expect(titles).toEqual([{ tag: "card-lab.proof.safe", mark: "X" }, { tag: "card-lab.proof.proved" }]);
  });

  test("name the card behind a move in play", () => {
    expect(cardGameRemark(["centre"], "O", [1, 5]).text).toContainEqual({
      tag: "card-lab.game.fits",
      card: "centre",
    });
    expect(cardGameRemark(["centre"], "O", [5, 1]).text).toContainEqual({ tag: "card-lab.game.guesses" });
  });
});

describe("a list of rules", () => {
  test.each([
    [null, FIRST_RULES],
    ["", []],
    [" Block , win,,block,", ["block", "win"]],
  ])("is read from %j", (text, rules) => expect(readRules(text)).toEqual({ rules, problem: null }));

  test("keeps the known cards and names the rest, briefly", () => {
    const read = readRules("win,constructor");
    expect(read.rules).toEqual(["win"]);
    expect(say(read.problem)).toMatch(/^“constructor” was left out/);
    const problem = say(readRules(`${"z".repeat(9000)},a,b,c,d`).problem);
    expect(problem).toContain("and 2 more were left out");
    expect(problem.length).toBeLessThan(200);
  });

  test.each([[[]], [NAIVE]])("survives its link", (rules) => {
    const { searchParams } = new URL(rulesHref(rules), "http://127.0.0.1");
    expect(readRules(searchParams.get("rules")).rules).toEqual(rules);
  });

  test("is edited one card at a time", () => {
    const rules = withCardToggled(["win", "block"], "edge");
    expect(withCardMoved(rules, "edge", -1)).toEqual(["win", "edge", "block"]);
    expect([
      withCardMoved(rules, "win", -1),
      withCardMoved(rules, "edge", 1),
      withCardMoved(rules, "fork", 1),
    ]).toEqual([rules, rules, rules]);
    expect(withCardToggled(rules, "block")).toEqual(["win", "edge"]);
  });

  test("in a lesson is checked", () => {
    const faults = (rules) =>
      faultsIn(`---\ntitle: T\nsummary: S\n---\n\n<BeatCards rules="${rules}" />`, "reference").map((each) =>
        lessonVoice.say(each.facts),
      );
    expect(faults(NAIVE)).toEqual([]);
    expect(faults(UNBEATABLE_ORDER)).toEqual([expect.stringContaining("cannot be beaten")]);
    expect(faults("magic")).toEqual([expect.stringContaining("“magic”")]);
  });
});
