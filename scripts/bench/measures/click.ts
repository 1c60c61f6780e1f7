import type { Browser } from "@playwright/test";
import { inTab, median, open, throttle, type Measure, type Row } from "../harness.ts";

/** A drawn game, so that all nine moves are played. */
const GAME = [1, 5, 9, 2, 8, 7, 3, 6, 4];
const ROUNDS = 5;

const SCREENS = {
  Explore: "/explore/?show=threats,forks,best,values",
  Play: "/play/?opponent=friend",
  "a lesson": "/learn/keeping-score/#step-5",
};

/** Milliseconds from a click until each has been painted. */
interface Times {
  readonly board: number;
  readonly words: number;
}

/** Runs in the page, and waits for a click. A frame counts only if what is looked for was in the page when that frame began. */
async function clickToPaint(square: number): Promise<Times> {
  const button = document.querySelector<HTMLElement>(`[data-square="${square}"]`);
  if (!button) throw new Error(`There is no square ${square}`);
  const drawing = button.closest("[role=group]")?.querySelector("svg") ?? button;
  const look = (): { board: string; words: string } => ({
    board: drawing.innerHTML,
    words: [...document.querySelectorAll("main [role=status]")].map((each) => each.textContent).join(""),
  });
  const nextPaint = (): Promise<ReturnType<typeof look>> =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const seen = look();
        // The first task after the frame, ahead of whatever the page has put off until then.
        void scheduler.postTask(() => resolve(seen), { priority: "user-blocking" });
      }),
    );
  const before = look();
  const began = await new Promise<number>((resolve) =>
    addEventListener("click", () => resolve(performance.now()), { capture: true, once: true }),
  );
  const frames: (typeof before & { at: number })[] = [];
  while (performance.now() - began < 400 || frames.length < 3)
    frames.push({ ...(await nextPaint()), at: performance.now() - began });
  const last = look();
  if (last.board === before.board) throw new Error(`Square ${square} took no mark`);
  // Each is done when it first looks as it will stay, so a mark without its overlays does not count.
  const done = (part: keyof Times): number => frames.find((frame) => frame[part] === last[part])?.at ?? NaN;
  return { board: done("board"), words: done("words") };
}

function middleOf(times: readonly Times[]): Times {
  return { board: median(times.map(({ board }) => board)), words: median(times.map(({ words }) => words)) };
}

function playGame(browser: Browser, address: string): Promise<Times> {
  return inTab(browser, async (tab) => {
    await open(tab.page, address);
    await throttle(tab, 4);
    const times: Times[] = [];
    for (const square of GAME) {
      // With the frames that were watched, long enough for the last move's animations to end.
      await tab.page.waitForTimeout(200);
      const painted = tab.page.evaluate(clickToPaint, square);
      // A real click, since a browser hurries the frame after one and not after a script's.
      await tab.page.locator(`[data-square="${square}"]`).click({ delay: 60 });
      times.push(await painted);
    }
    return middleOf(times);
  });
}

export const measure: Measure = async ({ browser, site, baseline: serveBaseline }) => {
  const buttons = { address: `${await serveBaseline()}/buttons/`, games: [] as Times[] };
  const screens = Object.entries(SCREENS).map(([name, path]) => ({
    name,
    address: site + path,
    games: [] as Times[],
  }));
  // They take turns, so that a busy spell falls on all of them.
  for (let round = 0; round < ROUNDS; round += 1)
    for (const { address, games } of [buttons, ...screens]) games.push(await playGame(browser, address));

  const baseline = middleOf(buttons.games).board;
  return screens.map(({ name, games }): Row => {
    const { board, words } = middleOf(games);
    return {
      name: `Click to painted board in ${name}, 4× throttle`,
      unit: "ms",
      ours: board,
      baseline,
      target: { atMost: 2 },
      note: `The coach’s words: ${words.toFixed(1)} ms`,
    };
  });
};
