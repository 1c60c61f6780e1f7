import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { activityAt } from "../../../lib/class/activity.ts";
import { parseMdx } from "../../../lib/learn/parse.ts";
import { runningOrder } from "../../../lib/teach/running-order.ts";

const LESSONS = readdirSync("content/en/lessons").map((file) => file.replace(".mdx", ""));
const PLANS = ["en", "es"].flatMap((language) =>
  readdirSync(`content/${language}/teach`).map((file) => `content/${language}/teach/${file}`),
);

test.each(PLANS)("%s puts each of its questions on a slide, and has work for tablets", (path) => {
  const text = readFileSync(path, "utf8");
  const slides = runningOrder(parseMdx(text)).filter(({ kind }) => kind === "slide");
  expect(slides.flatMap(({ questions }) => questions)).toEqual(text.match(/(?<=^> ).*/gm));
  expect(slides.filter(({ questions, handOut }) => questions.length === 0 && !handOut).length).toBeLessThan(
    3,
  );
  const activities = slides.flatMap(({ handOut }) =>
    handOut ? [activityAt(handOut.href, LESSONS, "1")] : [],
  );
  expect(activities.length).toBeGreaterThan(1);
  expect(activities).not.toContain(null);
});
