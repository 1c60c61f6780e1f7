import { join } from "node:path";
import type * as Hierarchy from "d3-hierarchy";
import { emptyPosition, reachableFrom } from "../../../lib/game/position.ts";
import { valueOf } from "../../../lib/solver/solver.ts";
import { ROOT } from "../../run.mjs";
import { inTab, interleave, open, type Measure } from "../harness.ts";

declare const d3: typeof Hierarchy;

interface Job {
  /** By position text: the colour of its result, and whether the game is over. */
  readonly solved: Readonly<Record<string, readonly [string, boolean]>>;
  readonly width: number;
  readonly height: number;
}

/** Runs in the page. The same icicle by the book: a node for everything, a partition, and a rectangle each. */
export function drawFullHierarchy({ solved, width, height }: Job): number {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("No canvas");
  const began = performance.now();
  const root = d3.hierarchy("---------", (board) => {
    if (solved[board]?.[1]) return null;
    const empties = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((index) => board[index] === "-");
    return empties.map((index) => board.slice(0, index) + "OX"[empties.length % 2] + board.slice(index + 1));
  });
  let drawn = 0;
  d3.partition<string>()
    .size([width, height])(root.count())
    .eachBefore(({ data, x0, x1, y0, y1 }) => {
      context.fillStyle = solved[data]?.[0] ?? "";
      context.fillRect(x0, y0, x1 - x0, y1 - y0);
      drawn += 1;
    });
  // Reading a pixel makes the browser finish drawing.
  context.getImageData(0, 0, 1, 1);
  if (drawn !== 549_946) throw new Error(`The baseline drew ${drawn} nodes`);
  return performance.now() - began;
}

/** Runs in the page. Goes to the empty board, as Back would, and times everything until its map is drawn. */
async function showWholeMap(): Promise<number> {
  history.replaceState(null, "", "?view=map");
  const began = performance.now();
  dispatchEvent(new PopStateEvent("popstate"));
  // The map follows the board by a frame.
  while (performance.now() - began < 5000) {
    await new Promise((resolve) => setTimeout(resolve));
    if (!document.querySelector("main")?.textContent.includes("549,946 nodes")) continue;
    const canvas = document.querySelector<HTMLCanvasElement>("[role=application] canvas");
    const lowRow = canvas?.getContext("2d")?.getImageData(0, 0.75 * canvas.height, canvas.width, 1).data;
    if (lowRow?.some(Boolean)) return performance.now() - began;
  }
  throw new Error("The map was not drawn");
}

export const measure: Measure = async ({ browser, site }) => {
  const colours = { X: "#1659b5", O: "#bd3f0a", draw: "#c5beaf" };
  const solved = Object.fromEntries(
    reachableFrom(emptyPosition()).map((position) => {
      const { result, plies } = valueOf(position);
      return [position.cells.join(""), [colours[result], plies === 0] as const];
    }),
  );
  const times = await interleave(
    5,
    () =>
      inTab(browser, async ({ page }) => {
        // A finished game loads the map's code, and leaves all of its work still to do.
        await open(page, `${site}/explore/?view=map&position=XXXOO----`);
        await page.waitForLoadState("networkidle");
        return page.evaluate(showWholeMap);
      }),
    () =>
      inTab(browser, async ({ page }) => {
        await page.goto("about:blank");
        await page.addScriptTag({ path: join(ROOT, "node_modules/d3-hierarchy/dist/d3-hierarchy.min.js") });
        return page.evaluate(drawFullHierarchy, { solved, width: 540, height: 310 });
      }),
  );
  return [{ name: "The map’s first full picture", unit: "ms", ...times, target: { quickerBy: 15 } }];
};
