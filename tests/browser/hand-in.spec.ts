// With no relay: the pages say so, and work reaches the teacher by her camera.
import { readFileSync } from "node:fs";
import { encode } from "uqr";
import { button, expect, fromMenu, open, reload, SITE, SLOW, square } from "./fixtures.ts";
import { test } from "./host.ts";
import { finishSet } from "./solver.ts";

test.use({ serviceWorkers: "block" });

/** The link in the sheet's QR code. It is worked out from the text code, and checked against every dot. */
async function scan(page) {
  const sheet = page.getByRole("dialog", { name: "Hand it in" });
  const code = await sheet.locator("[data-result-code]").getAttribute("data-result-code");
  const link = new URL(`/teach/results/#${code.slice(0, 5)}${code.slice(5).replaceAll("-", "")}`, page.url())
    .href;
  const dots = encode(link, { ecc: "M", border: 4 }).data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  await expect(sheet.getByRole("img").locator("path")).toHaveAttribute("d", dots.join(""));
  await expect(sheet.locator("[data-result-code]")).toBeHidden();
  await button(sheet, "Close").click();
  return link;
}

test("on a static host, an unfinished set and a lesson are handed in by QR code", async ({
  page,
  host,
  context,
}) => {
  host.serve(SITE);
  const scripts = [];
  page.on(
    "response",
    (answer) => answer.url().endsWith(".js") && scripts.push(new URL(answer.url()).pathname),
  );
  for (const path of ["/teach/class/", "/join/?class=BCDFGH"]) {
    await open(page, host.origin + path);
    await expect(page.getByText("This site cannot run a live class")).toBeVisible();
  }

  await open(page, `${host.origin}/puzzles/?theme=block&count=3&seed=a`);
  await finishSet(page, [true]);
  await fromMenu(page, "Hand in");
  await expect(page.getByRole("dialog").getByRole("img")).toBeHidden();
  await page.getByLabel("Your name").fill("Zoë");
  const early = await scan(page);
  await finishSet(page, [false]);
  await fromMenu(page, "Hand in");
  const later = await scan(page);

  await open(page, `${host.origin}/learn/blocks/`);
  await square(page, 3).first().click();
  await fromMenu(page, "Hand in");
  await page.getByLabel("Your name").fill("Zoë");
  const lesson = await scan(page);
  expect(scripts.filter((path) => readFileSync(SITE + path, "utf8").includes("EIO"))).toEqual([]);

  const phone = await context.newPage();
  for (const link of [later, early, lesson]) {
    await open(phone, link);
    await expect(phone.getByText(/The result from .?Zoë/)).toBeVisible();
  }
  await reload(phone);
  await expect(phone.getByRole("row", { name: /Zoë/ })).toHaveText([/left.*Done/, /1 of 3/]);
});

test("the CSV has semicolons for a Spanish spreadsheet", SLOW, async ({ page }) => {
  await open(page, "/puzzles/?theme=block&count=1&seed=a");
  await fromMenu(page, "Hand in");
  await page.getByLabel("Your name").fill("Zoë");
  await open(page, (await scan(page)).replace("/teach", "/es/teach"));
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Guardar como CSV").click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain('"Zoë";0;1;"Sin responder"');
});
