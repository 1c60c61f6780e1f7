// What the site has stored, and the ways in and out of it.
import { readFileSync } from "node:fs";
import { button, open } from "./fixtures.ts";

/** The text under a key, once the writes that are waiting for the lock have had their turn. */
export const storedText = (page, key) =>
  page.evaluate(
    (name) => navigator.locks.request("eight-lines", () => localStorage.getItem(name)),
    `eight-lines:${key}`,
  );

const stored = async (page, key) => JSON.parse(await storedText(page, key)) ?? undefined;

/** The record of the learner with this nickname, or of the first. It is undefined until something is counted. */
export async function storedRecord(page, nickname = "") {
  const learners = (await stored(page, "learners"))?.learners ?? [];
  return stored(page, `learner:${learners.find((each) => each.nickname === nickname)?.id ?? "1"}`);
}

/** Puts these learners on the device. The first is the current one. */
export async function withLearners(page, ...nicknames) {
  await open(page, "/progress/");
  const learners = nicknames.map((nickname, index) => ({ id: String(index + 1), nickname }));
  const text = JSON.stringify({ version: 2, current: "1", learners });
  await page.evaluate((value) => localStorage.setItem("eight-lines:learners", value), text);
}

export async function switchLearner(page, nickname) {
  await page.getByRole("button", { name: "Change learner" }).click();
  await page.getByRole("dialog").getByRole("button", { name: nickname }).click();
}

/** Fills the site's storage, under keys that are numbers. */
export const fillStorage = (page) =>
  page.evaluate(async () => {
    await navigator.locks.request("eight-lines", () => {});
    for (let size = 2 ** 22, key = 0; size >= 1; key += 1) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

/** `scope` is a page, or a part of one. */
export async function downloaded(scope, name) {
  const page = scope.page?.() ?? scope;
  const [file] = await Promise.all([page.waitForEvent("download"), button(scope, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

export async function chooseFile(page, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").click()]);
  await chooser.setFiles({
    name: "progress.json",
    mimeType: "application/json",
    buffer: Buffer.from(contents),
  });
}
