import { readFileSync } from "node:fs";
import { expect } from "./fixtures.ts";

export const playerText = (name) =>
  readFileSync(new URL(`../fixtures/players/${name}`, import.meta.url), "utf8");
export const editor = (page) => page.locator(".cm-content");
export const editorText = async (page) =>
  (await editor(page).locator(".cm-line").allTextContents()).join("\n");

/** Replaces the program, as pasting does. */
export async function write(page, source) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Presses Test, and gives the verdict. */
export async function verdictOn(page, source?) {
  if (source !== undefined) await write(page, source);
  await page.locator("[data-next]").press("Enter");
  const verdict = page.locator("[data-verdict]");
  await expect(verdict).toBeVisible({ timeout: 60_000 });
  return verdict.getAttribute("data-verdict");
}

export const handIn = (page, files) =>
  page.locator("input[type=file]").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );

/** Each row's verdict by its file, once every one has been marked. */
export async function marks(page, count) {
  const rows = page.locator("[data-file][data-verdict]");
  await expect(rows).toHaveCount(count, { timeout: 120_000 });
  return Object.fromEntries(
    await rows.evaluateAll((all) => all.map(({ dataset }) => [dataset.file, dataset.verdict])),
  );
}

/** A Python player that is perfect, unless `body` returns first. The body's first line is the file's second. */
export const perfectBut = (body = "pass") =>
  `def choose(board, me):\n    ${body.replaceAll("\n", "\n    ")}\n    return safe(board, me)[0]\n${playerText("rules.py")}`;
