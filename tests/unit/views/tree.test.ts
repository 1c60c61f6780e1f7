import { describe, expect, test } from "vitest";
import { describeNode, nodeName } from "../../../components/views/tree/describe.ts";
import { emptyPosition } from "../../../lib/game/position.ts";
import { STANDARD } from "../../../lib/games/standard.ts";
import { perfectLine, rateFromTable } from "../../../lib/solver/solver.ts";
import { centredOn, projection, revealing, scaleToFit, tethered } from "../../../lib/views/camera.ts";
import { flatten, growTree } from "../../../lib/views/tree/grow.ts";
import { treeActionFor } from "../../../lib/views/tree/keys.ts";
import { layOut } from "../../../lib/views/tree/layout.ts";
import { solved } from "../../support/naive.ts";
import { position, UNFINISHED } from "../../support/positions.ts";

const SHAPE = { direction: "down", card: { width: 60, height: 80 }, siblingGap: 6, levelGap: 30 } as const;
const STAGE = { width: 700, height: 400 };
const PLAIN = {
  start: emptyPosition(),
  moves: [],
  bestOnly: false,
  foldMirrors: false,
  isOpen: () => undefined,
};
const grow = (request = {}) =>
  growTree(STANDARD, rateFromTable, { ...PLAIN, line: request.moves ?? [], ...request });
const lastMoves = (nodes) => nodes.map((node) => node.moves.at(-1));

describe("growing", () => {
  test("opens on the moves from here and the replies to the first best one", () => {
    expect(flatten(grow().root)).toHaveLength(1 + 9 + 8);
  });

  test("folds nine openings into three, keeping the one that was played", () => {
    const { children } = grow({ foldMirrors: true }).root;
    expect(lastMoves(children)).toEqual([1, 2, 5]);
    expect(children.map((node) => node.mirrors)).toEqual([4, 4, 1]);
    expect(lastMoves(grow({ foldMirrors: true, line: [9] }).root.children)).toEqual([2, 5, 9]);
  });

  test("folded and fully open, it has 26,830 games", { timeout: 120_000 }, () => {
    const nodes = flatten(grow({ foldMirrors: true, isOpen: () => true }).root);
    expect(nodes.filter((node) => node.outlook.over)).toHaveLength(26_830);
  });

  test("best only keeps every best move, and a mistake that was played", () => {
    expect(lastMoves(grow({ moves: [2], bestOnly: true }).root.children)).toEqual([1, 3, 5, 8]);
    expect(lastMoves(grow({ moves: [1], line: [1, 2], bestOnly: true }).root.children)).toEqual([2, 5]);
  });

  test("marks the line played, before and after the root", () => {
    const { trail, root } = grow({ moves: [1, 5], line: [1, 5, 9, 2] });
    expect(trail.map(nodeName)).toEqual(["Start", "X top left"]);
    expect(lastMoves(flatten(root).filter((node) => node.played))).toEqual([5, 9, 2]);
  });

  test(
    "its best line is the solver's, and its results are an independent minimax's",
    { timeout: 60_000 },
    () => {
      for (const start of UNFINISHED.filter((_, index) => index % 23 === 0)) {
        const nodes = flatten(grow({ start, isOpen: (node) => node.onBestLine || undefined }).root);
        expect(lastMoves(nodes.filter((node) => node.onBestLine))).toEqual(perfectLine(start));
        const turns = start.turn === "X" ? "XO" : "OX";
        expect(nodes.map((node) => node.outlook.result)).toEqual(
          nodes.map((node) => solved(node.picture.cells.join(""), turns[node.moves.length % 2]).result),
        );
      }
    },
  );

  test("says all that it draws", () => {
    expect(describeNode(grow({ foldMirrors: true }).root.children[0])).toBe(
      "X top left, a draw with perfect play, best move, stands for four mirror images. " +
        "Counting every way to play on, 27,732 games: X wins 14,652, 5,184 drawn, O wins 7,896.",
    );
    expect(describeNode(grow({ start: position("XX-OO----", "x") }).root.children[0])).toBe(
      "X top right, X has won, best move.",
    );
  });
});

describe("layout", () => {
  test.each(["down", "across"])("no two cards overlap, growing %s", (direction) => {
    for (const every of [2, 3, 5]) {
      let count = 0;
      const { root, trail } = grow({ moves: [1, 2, 5], isOpen: () => count++ % every === 0 });
      const { nodes } = layOut(root, { ...SHAPE, direction }, trail);
      const overlaps = (a, b) => a !== b && Math.abs(a.x - b.x) < 60 && Math.abs(a.y - b.y) < 80;
      expect(nodes.length).toBeGreaterThan(12);
      expect(nodes.filter((a) => nodes.some((b) => overlaps(a, b))).length).toBe(0);
    }
  });

  test("one open line is no wider than the first level", () => {
    const { root } = grow({ isOpen: (node) => node.onBestLine || undefined });
    expect(layOut(root, SHAPE).bounds.width).toBe(
      layOut(grow({ isOpen: (node) => node.moves.length === 0 }).root, SHAPE).bounds.width,
    );
  });

  test.each([
    ["down", "ArrowDown", "ArrowUp", "ArrowRight", "ArrowLeft"],
    ["across", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"],
  ])("arrows point the way in a tree that grows %s", (direction, inward, outward, next, previous) => {
    const { root, trail } = grow({ moves: [1] });
    const layout = layOut(root, { ...SHAPE, direction }, trail);
    const press = (key, id) => {
      const action = treeActionFor(key, layout, layout.byId.get(id));
      return action && `${action.kind} ${action.node.id}`;
    };
    expect(press(inward, "start")).toBe("visit start_1");
    expect(press(inward, "start_1_2")).toBe("open start_1_2");
    expect(press(outward, "start_1_5")).toBe("close start_1_5");
    expect(press(outward, "start_1_2")).toBe("visit start_1");
    expect(press(inward, "start_1_5")).toBe("visit start_1_5_2");
    expect(press(next, "start_1_5")).toBe("visit start_1_6");
    expect(press(previous, "start_1_6")).toBe("visit start_1_5");
    expect(press(previous, "start")).toBe("visit start");
    expect(press("End", "start")).toBe("visit start_1_9");
    expect(press("Tab", "start")).toBeNull();
  });
});

describe("camera", () => {
  test("reveals a box by the smallest pan", () => {
    const camera = { k: 2, x: 0, y: 0 };
    expect(revealing(camera, { x: 10, y: 10, width: 50, height: 50 }, STAGE)).toEqual(camera);
    expect(revealing(camera, { x: 400, y: 10, width: 50, height: 50 }, STAGE)).toEqual({
      k: 2,
      x: -200,
      y: 0,
    });
  });

  test("a huge tree fits with its levels apart, and cannot be dragged away", () => {
    const layout = layOut(grow({ isOpen: (node) => node.moves.length < 3 }).root, SHAPE);
    const { bounds } = layout;
    const camera = centredOn(bounds, STAGE, scaleToFit(bounds, STAGE));
    const { ky, y } = projection(camera, layout, STAGE);
    expect(ky * bounds.height).toBeGreaterThan(STAGE.height / 2);
    expect(y + ky * (bounds.y + bounds.height / 2)).toBeCloseTo(STAGE.height / 2);
    expect(tethered({ ...camera, x: 1e6 }, layout, STAGE).x - camera.x).toBeLessThan(STAGE.width / 2);
  });
});
