import type { Browser } from "@playwright/test";
import { pick, seeded } from "../../../lib/game/random.ts";
import { legalMoves } from "../../../lib/game/position.ts";
import { boardOfPuzzle, MAX_BOARDS } from "../../../lib/puzzles/boards.ts";
import { poolOf } from "../../../lib/puzzles/pools.ts";
import { formatResultCode } from "../../../lib/puzzles/result-code.ts";
import { inTab, interleave, open, type Measure } from "../harness.ts";

function pasteOf(pupils: number): string {
  const random = seeded(1);
  const boards = poolOf("block").slice(0, MAX_BOARDS).map(boardOfPuzzle);
  return Array.from({ length: pupils }, (_, sitting) => {
    const answers = boards.map(({ position }) => ({
      outcome: pick(["right", "right", "missed", "hinted"] as const, random),
      choice: pick(legalMoves(position), random),
    }));
    return `Here is mine: ${formatResultCode({ name: `Pupil ${sitting}`, sitting, source: { kind: "boards", boards }, answers })}`;
  }).join("\n");
}

/** Runs in the page. The time until the table is painted: by a paste, or else as bare HTML of the same size. */
async function timeTable([text, pupils, boards]: readonly [string | null, number, number]): Promise<number> {
  const box = document.querySelector("textarea");
  const start = performance.now();
  if (text === null) {
    const row = `<tr><th>Pupil</th>${"<td>✓</td>".repeat(boards + 2)}</tr>`;
    box?.insertAdjacentHTML("afterend", `<table><tbody>${row.repeat(pupils)}</tbody></table>`);
  } else {
    Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value")?.set?.call(box, text);
    box?.dispatchEvent(new Event("input", { bubbles: true }));
  }
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (document.querySelectorAll("tbody tr").length !== pupils) throw new Error("The table is not whole");
  return performance.now() - start;
}

function timeIn(browser: Browser, site: string, text: string | null, pupils: number): Promise<number> {
  return inTab(browser, async ({ page }) => {
    await open(page, `${site}/teach/results/`);
    return page.evaluate(timeTable, [text, pupils, MAX_BOARDS] as const);
  });
}

export const measure: Measure = async ({ browser, site }) => {
  const rows = [];
  for (const pupils of [35, 350]) {
    const text = pasteOf(pupils);
    const times = await interleave(
      3,
      () => timeIn(browser, site, text, pupils),
      () => timeIn(browser, site, null, pupils),
    );
    rows.push({
      name: `From a paste to the table, ${pupils} pupils on ${MAX_BOARDS} boards`,
      unit: "ms",
      ...times,
      target: { atMost: 5 },
    });
  }
  return rows;
};
