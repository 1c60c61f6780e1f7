import type { Browser } from "@playwright/test";
import { positionKey } from "../../../lib/game/position.ts";
import { MAX_LEARNERS, NO_RECORD, type LearnerRecord } from "../../../lib/progress/format.ts";
import { withEvent } from "../../../lib/progress/reduce.ts";
import { eventAfter } from "../../../lib/progress/stamps.ts";
import { poolOf } from "../../../lib/puzzles/pools.ts";
import { THEMES } from "../../../lib/puzzles/themes.ts";
import { inTab, interleave, open, type Measure } from "../harness.ts";

const ANSWERS = 40;

/** A third of them are missed. */
function recordAfter(answers: number): LearnerRecord {
  const puzzles = THEMES.flatMap(poolOf);
  return Array.from({ length: answers }, (_, index) => puzzles[(index * 7919) % puzzles.length])
    .filter((puzzle) => puzzle !== undefined)
    .reduce((record, { theme, position }, index) => {
      const asked = { activity: "practice", question: "1", board: positionKey(position), given: [1] };
      const deed = {
        kind: "answer",
        ...asked,
        skill: theme,
        outcome: index % 3 ? "right" : "missed",
      } as const;
      const origin = { who: "0", at: 1e12 + index * 60_000, source: "bench", attempt: `${index}` };
      return withEvent(record, eventAfter(record, deed, origin));
    }, NO_RECORD);
}

function storageOf(count: number, record: LearnerRecord): Record<string, string> {
  const learners = Array.from({ length: count }, (_, index) => ({
    id: `${index}`,
    nickname: `Pupil ${index}`,
  }));
  return Object.fromEntries([
    ["eight-lines:learners", JSON.stringify({ version: 2, current: "0", learners })],
    ...learners.map(({ id }) => [`eight-lines:learner:${id}`, JSON.stringify(record)]),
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

function cpuPerAnswer(browser: Browser, site: string, stored: Record<string, string>): Promise<number> {
  return inTab(browser, async ({ page, devtools }) => {
    await open(page, `${site}/`);
    await page.evaluate((items) => void Object.assign(localStorage, items), stored);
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
  const [none, veteran] = [storageOf(1, NO_RECORD), recordAfter(10_000)];
  const against = (stored: Record<string, string>): ReturnType<typeof interleave> =>
    interleave(
      3,
      () => cpuPerAnswer(browser, site, stored),
      () => cpuPerAnswer(browser, site, none),
    );
  const row = { unit: "ms", target: { atMost: 1.5 } } as const;
  return [
    {
      name: "CPU of an answer after 10,000, against a newcomer's",
      ...row,
      ...(await against(storageOf(1, veteran))),
    },
    { name: "The same with 40 such learners", ...row, ...(await against(storageOf(MAX_LEARNERS, veteran))) },
  ];
};
