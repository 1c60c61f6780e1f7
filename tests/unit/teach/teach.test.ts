import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { explainMove } from "../../../lib/coach/explain.ts";
import { parsePosition } from "../../../lib/game/notation.ts";
import { orThrow } from "../../../lib/game/parsed.ts";
import { emptyPosition, isOver, legalMoves, play } from "../../../lib/game/position.ts";
import { endOf, playedMoves } from "../../../lib/game/record.ts";
import { readExploreLink } from "../../../lib/input/link.ts";
import { choicesOf, UNBEATABLE_ORDER } from "../../../lib/players/cards.ts";
import { readSetSpec } from "../../../lib/puzzles/link.ts";
import { puzzleSet } from "../../../lib/puzzles/set.ts";
import { bestMoves, outlookOf, rateMove, valueOf } from "../../../lib/solver/solver.ts";
import { DEMONSTRATIONS } from "../../../lib/teach/demonstrations.ts";
import { isLoopback, pagesOf, slowerWins } from "../../../lib/teach/handouts.ts";
import { strategySteps } from "../../../lib/teach/strategy.ts";
import { withPolicy } from "../../../scripts/site/policy.ts";

const paramsOf = (href) => new URL(href, "https://school.example").searchParams;

describe("demonstrations", () => {
  const gameOf = (id) => {
    const link = readExploreLink(paramsOf(DEMONSTRATIONS.find((each) => each.id === id).href));
    expect(link.problems).toEqual([]);
    expect(link.record.moves).toEqual([]);
    return { start: link.record.start, moves: link.next };
  };
  const reasonsIn = (record) =>
    playedMoves(record).map(({ before, move }) => explainMove(before, move).reason.tag);

  test("all open in presenter mode", () => {
    expect(DEMONSTRATIONS.map(({ href }) => paramsOf(href).get("present"))).toEqual(Array(7).fill("1"));
  });

  test("a lesson plan links to each", () => {
    const plans = readdirSync("content/en/teach").map((file) =>
      readFileSync(`content/en/teach/${file}`, "utf8"),
    );
    expect(DEMONSTRATIONS.filter(({ href }) => !plans.join().includes(`(${href})`))).toEqual([]);
  });

  test("the fork that fails loses, where another move would have held", () => {
    const [, href] = /\[a fork that fails\]\((.+?)\)/.exec(
      readFileSync("content/en/teach/ages-8-11.mdx", "utf8"),
    );
    const {
      record: { start },
      next,
    } = readExploreLink(paramsOf(href));
    const afterFork = { ...play(start, next[0]), turn: "X" };
    expect(legalMoves(afterFork).filter((square) => isOver(play(afterFork, square)))).toHaveLength(2);
    expect([outlookOf(start), rateMove(start, next[0]).outcome]).toEqual(["draw", "loss"]);
    expect(isOver(endOf({ start, moves: next }))).toBe(true);
  });

  test("each forced block forces another", () => {
    expect(reasonsIn(gameOf("forced-block"))).toEqual(Array(4).fill("block"));
  });

  test("the fork forms on the third move, in a game that O has already lost", () => {
    const game = gameOf("fork");
    expect(valueOf(game.start).result).toBe("X");
    expect(reasonsIn(game)).toEqual(["threat-then-fork", "already-lost", "fork", "already-lost", "win"]);
  });

  test("the corner turns a draw into a loss", () => {
    const game = gameOf("opposite-corners");
    expect([valueOf(game.start).result, valueOf(endOf(game)).result]).toEqual(["draw", "X"]);
    expect(reasonsIn(game)).toEqual(["forces-fork", "block-and-fork", "already-lost", "win"]);
  });
});

describe("the strategy card", () => {
  test("every star is a best move", () => {
    const steps = strategySteps();
    expect(steps.map(({ card }) => card)).toEqual(UNBEATABLE_ORDER);
    for (const { position, squares } of steps)
      expect(bestMoves(position)).toEqual(expect.arrayContaining([...squares]));
  });

  test("its list keeps every draw and every win, whoever starts", () => {
    const changes = new Set();
    function walk(position) {
      const isReader = position.turn === "X";
      for (const square of isReader ? choicesOf(UNBEATABLE_ORDER, position).squares : legalMoves(position)) {
        if (isReader) changes.add(`${outlookOf(position)} to ${rateMove(position, square).outcome}`);
        walk(play(position, square));
      }
    }
    walk(emptyPosition("X"));
    walk(emptyPosition("O"));
    expect([...changes].sort()).toEqual(["draw to draw", "win to win"]);
  });
});

describe("worksheets", () => {
  test("numbers run on from page to page", () => {
    const { puzzles } = puzzleSet({ themes: ["win"], count: 25, seed: "1" });
    expect(pagesOf(puzzles).map((page) => [page[0].number, page.length])).toEqual([
      [1, 12],
      [13, 12],
      [25, 1],
    ]);
  });

  test("the key knows a slower win from a move that only draws", () => {
    expect(slowerWins({ theme: "win", position: orThrow(parsePosition("XXOOX-O--", "x")) })).toEqual([6]);
    expect(slowerWins({ theme: "win", position: orThrow(parsePosition("XX-OO----", "x")) })).toEqual([]);
  });
});

describe.each(readdirSync("content/en/teach"))("the plan %s", (file) => {
  const source = readFileSync(`content/en/teach/${file}`, "utf8");

  test("its parts add up to its length", () => {
    const parts = [...source.matchAll(/^## .*\((\d+) minutes\)$/gm)].map(([, minutes]) => Number(minutes));
    expect(`summary: "${parts.reduce((sum, each) => sum + each)} minutes`).toBe(
      /summary: "\d+ minutes/.exec(source)[0],
    );
  });

  test("every sheet that it links to can be filled", () => {
    const links = source.match(/\/teach\/(worksheet|hand-out)\/\?[^)]+/g);
    expect(links).not.toBeNull();
    for (const link of links)
      expect(puzzleSet(orThrow(readSetSpec(paramsOf(link), "1"))).shortfall).toBeNull();
  });
});

test("an address is loopback however it is spelt", () => {
  const check = (host) => isLoopback(new URL(`http://${host}:3000/`).hostname);
  const own = [
    "localhost",
    "LOCALHOST.",
    "class.localhost",
    "127.0.0.1",
    "127.1",
    "0.0.0.0",
    "[::1]",
    "[::]",
    "[::ffff:127.0.0.1]",
  ];
  const shared = [
    "192.168.1.20",
    "10.127.0.1",
    "127.school.example",
    "localhost.school.example",
    "laptop.local",
    "[fd00::1]",
  ];
  expect([...own, ...shared].filter(check)).toEqual(own);
});

test("a page's policy names each of its inline scripts and no others", () => {
  const page = withPolicy(
    '<meta charSet="utf-8"/><script src="/a.js"></script><script id="b">go(\n"$&")</script>',
  );
  expect(page.match(/sha256-[^']+/g)).toEqual([
    `sha256-${createHash("sha256").update('go(\n"$&")').digest("base64")}`,
  ]);
  expect(() => withPolicy("<script>go()</script>")).toThrow(/charset/);
});
