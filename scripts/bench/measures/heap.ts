import { modelMove } from "../../../lib/coach/model-move.ts";
import { parsePosition } from "../../../lib/game/notation.ts";
import { orThrow } from "../../../lib/game/parsed.ts";
import { inTab, open, type Measure, type Tab } from "../harness.ts";

declare function bestMove(cells: string, turn: string): Promise<number>;

/** Runs in the page. Solves practice puzzles, round after round, guessing at the quizzes. */
async function practise(count: number): Promise<void> {
  const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];
  const isHint = (button: HTMLElement): boolean => button.textContent === "Hint";
  const onward = /Next puzzle|See results|Another round/;
  for (let solved = 0; solved < count; await new Promise((resolve) => setTimeout(resolve))) {
    const next = all("main button:not([aria-disabled])").find((button) => onward.test(button.textContent));
    const [guess] = all('[aria-label="Your answer"] button:not([aria-disabled])');
    if (next) {
      if (all("[data-puzzle]").length > 0) solved += 1;
      next.click();
    } else if (guess) {
      guess.click();
    } else if (all("[data-puzzle=open] button:not([aria-disabled])").some(isHint)) {
      const squares = all("[data-square]");
      const cells = squares.map((square) => /, ([XO])$/.exec(square.ariaLabel ?? "")?.[1] ?? "-").join("");
      squares[(await bestMove(cells, all("[data-turn]")[0]?.dataset.turn ?? "")) - 1]?.click();
    }
  }
}

async function megabytesUsed({ devtools }: Tab): Promise<number> {
  await devtools.send("HeapProfiler.collectGarbage");
  return (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

export const measure: Measure = ({ browser, site }) =>
  inTab(browser, async (tab) => {
    const { page } = tab;
    await page.exposeFunction("bestMove", (cells: string, turn: string) =>
      modelMove(orThrow(parsePosition(cells, turn))),
    );
    // The opponent need not pause before replying.
    await page.addInitScript("{ const wait = setTimeout; window.setTimeout = (action) => wait(action); }");
    await open(page, `${site}/puzzles/`);
    await page.evaluate(practise, 100);
    const baseline = await megabytesUsed(tab);
    await page.evaluate(practise, 900);
    const ours = await megabytesUsed(tab);
    return [
      { name: "Heap after 1,000 puzzles, against 100", unit: "MB", ours, baseline, target: { atMost: 1.1 } },
    ];
  });
