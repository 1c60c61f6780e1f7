import type { Browser } from "@playwright/test";
import { MAX_ATTEMPTS, MAX_LEARNERS, MAX_REVIEWS, type LearnerRecord } from "../../../lib/progress/format.ts";
import { poolOf } from "../../../lib/puzzles/pools.ts";
import { puzzleId } from "../../../lib/puzzles/puzzle.ts";
import { THEMES } from "../../../lib/puzzles/themes.ts";
import { inTab, interleave, open, type Measure } from "../harness.ts";

const ANSWERS = 40;

const REVIEW = { due: 2e12, memory: { at: 1e12, stability: 12.345678, difficulty: 5.678901 } };
const FULL: LearnerRecord = {
  lessons: [],
  games: {},
  skills: Object.fromEntries(THEMES.map((theme) => [theme, { tries: 900, right: 700, recent: "110111" }])),
  reviews: Object.fromEntries(
    poolOf("win")
      .slice(0, MAX_REVIEWS)
      .map((puzzle) => [puzzleId(puzzle), REVIEW]),
  ),
  bestStreak: 20,
  attempts: Array.from({ length: MAX_ATTEMPTS }, (_, index) => `a${index}`.padEnd(7, "_")),
};

function storageOf(count: number): Record<string, string> {
  const learners = Array.from({ length: count }, (_, index) => ({
    id: `${index}`,
    nickname: `Pupil ${index}`,
  }));
  return Object.fromEntries([
    ["eight-lines:learners", JSON.stringify({ version: 2, current: "0", learners })],
    ...learners.map(({ id }) => [`eight-lines:learner:${id}`, JSON.stringify(FULL)]),
  ]);
}

/** Runs in the page. Answers puzzle after puzzle, each with a guess, which is counted, and then the right choice. */
async function answerQuizzes(count: number): Promise<void> {
  for (let answered = 0; answered < count; await new Promise((resolve) => setTimeout(resolve))) {
    const next = document.querySelector<HTMLElement>("[data-next]:not([aria-disabled])");
    if (next) answered += 1;
    (
      next ?? document.querySelector<HTMLElement>('[aria-label="Your answer"] button:not([aria-disabled])')
    )?.click();
  }
}

function cpuPerAnswer(browser: Browser, site: string, learners: number): Promise<number> {
  return inTab(browser, async ({ page, devtools }) => {
    await open(page, `${site}/`);
    await page.evaluate((items) => void Object.assign(localStorage, items), storageOf(learners));
    await open(page, `${site}/puzzles/?theme=spot-the-line&count=${ANSWERS + 1}&seed=1`);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const seconds = async (): Promise<number> =>
      (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
        ?.value ?? NaN;
    const before = await seconds();
    await page.evaluate(answerQuizzes, ANSWERS);
    return (((await seconds()) - before) * 1000) / ANSWERS;
  });
}

export const measure: Measure = async ({ browser, site }) => {
  const times = await interleave(
    3,
    () => cpuPerAnswer(browser, site, MAX_LEARNERS),
    () => cpuPerAnswer(browser, site, 1),
  );
  return [
    { name: "CPU of an answer, 40 full learners against one", unit: "ms", ...times, target: { atMost: 1.5 } },
  ];
};
