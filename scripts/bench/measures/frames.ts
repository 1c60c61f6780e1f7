import type { Locator } from "@playwright/test";
import { inTab, interleave, median, open, throttle, type Measure, type Row, type Tab } from "../harness.ts";

const FRAMES = 120;

/** Runs in the page. A third of the frames zoom in by `zoom`, a third drag, and a third zoom out. With no zoom it idles. */
export async function meanFrameTime(
  stage: Element,
  { zoom, frames }: { zoom: number; frames: number },
): Promise<number> {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  const { left, top, width, height } = stage.getBoundingClientRect();
  const third = frames / 3;
  const at = (shift: number): MouseEventInit => ({
    clientX: left + 0.6 * width + shift,
    clientY: top + 0.7 * height,
    view: window,
    bubbles: true,
    cancelable: true,
  });
  // d3 doubles the scale for every 500 units of the wheel.
  const deltaY = (500 * Math.log2(zoom)) / third;
  await nextFrame();
  const began = performance.now();
  for (let frame = 0; frame < frames; frame += 1) {
    const dragged = frame - third;
    if (zoom > 1 && (dragged < 0 || dragged >= third)) {
      stage.dispatchEvent(new WheelEvent("wheel", { ...at(0), deltaY: dragged < 0 ? -deltaY : deltaY }));
    } else if (zoom > 1) {
      if (dragged === 0) stage.dispatchEvent(new MouseEvent("mousedown", at(0)));
      dispatchEvent(new MouseEvent("mousemove", at(-15 * dragged)));
      if (dragged === third - 1) dispatchEvent(new MouseEvent("mouseup", at(-15 * dragged)));
    }
    await nextFrame();
  }
  return (performance.now() - began) / frames;
}

/** Runs in the page. Dives into the strategy map and comes out again, a level every 20 frames, so that it never rests. */
async function meanDiveTime(
  stage: Element,
  { zoom, frames }: { zoom: number; frames: number },
): Promise<number> {
  await new Promise(requestAnimationFrame);
  const began = performance.now();
  for (let frame = 0; frame < frames; frame += 1) {
    if (zoom > 1 && frame % 20 === 0) {
      const empty = stage.querySelector<HTMLElement>('[aria-label*="empty, draws"]');
      if (frame < frames / 2) empty?.click();
      else history.back();
    }
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - began) / frames;
}

async function threadSeconds({ devtools }: Tab): Promise<number> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
}

async function panAndZoom(
  tab: Tab,
  name: string,
  stage: Locator,
  zoom: number,
  run = meanFrameTime,
): Promise<Row[]> {
  await tab.devtools.send("Performance.enable");
  await stage.scrollIntoViewIfNeeded();
  const rows: Row[] = [];
  for (const [rate, atMost] of [
    [1, 1.2],
    [4, 2],
  ] as const) {
    await throttle(tab, rate);
    const work: number[] = [];
    const times = await interleave(
      3,
      async () => {
        const before = await threadSeconds(tab);
        const time = await stage.evaluate(run, { zoom, frames: FRAMES });
        work.push((1000 * ((await threadSeconds(tab)) - before)) / FRAMES);
        // The strategy map settles on a board afterwards, which must not slow the idle frames.
        await tab.page.waitForTimeout(1000);
        return time;
      },
      () => stage.evaluate(run, { zoom: 1, frames: FRAMES / 4 }),
    );
    // Throttling keeps the thread busy, so its CPU time then means nothing.
    const note = rate === 1 ? `${median(work).toFixed(1)} ms of main-thread CPU a frame` : "";
    rows.push({
      name: `Frame time, ${name}${rate > 1 ? `, ${rate}× throttle` : ""}`,
      unit: "ms",
      ...times,
      target: { atMost },
      note,
    });
  }
  return rows;
}

export const measure: Measure = async ({ browser, site }) => [
  ...(await inTab(browser, async (tab) => {
    // Going second has the most boards.
    await open(tab.page, `${site}/strategy/?side=second`);
    const stage = tab.page.locator("[data-board]");
    const dives = await panAndZoom(tab, "strategy, diving", stage, 2, meanDiveTime);
    await open(tab.page, `${site}/strategy/?side=second`);
    await stage.locator("button").first().focus();
    return [...dives, ...(await panAndZoom(tab, "strategy, by wheel", stage, 12))];
  })),
  ...(await inTab(browser, async (tab) => {
    await open(tab.page, `${site}/explore/?view=map`);
    return panAndZoom(tab, "map", tab.page.getByRole("application"), 300);
  })),
  ...(await inTab(browser, async (tab) => {
    const { page } = tab;
    await open(page, `${site}/explore/?moves=15`);
    const tree = page.getByRole("tree");
    const nodes = async (): Promise<number> => Number(await tree.getAttribute("data-nodes"));
    while ((await nodes()) < 1000) {
      await page.getByRole("button", { name: "More", exact: true }).click();
      await page.getByRole("button", { name: "Open another level" }).click();
    }
    // From the whole tree in outline, in to boards at their natural size.
    return panAndZoom(tab, `tree of ${(await nodes()).toLocaleString("en-GB")} nodes`, tree, 100);
  })),
];
