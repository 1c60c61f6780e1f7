import { join } from "node:path";
import { readMessages } from "../../scripts/messages/read.ts";
import { ROOT } from "../../scripts/run.mjs";
import { ready } from "./fixtures.ts";

/** A message that takes no arguments, so that a test outlives a change of wording. */
export const spanish = (file, key) => readMessages(join(ROOT, "messages", "es", `${file}.json`))[key];

export const languageLink = (page, name) => page.getByRole("link", { name, exact: true });

export async function switchLanguage(page, name) {
  await Promise.all([page.waitForEvent("load"), languageLink(page, name).click()]);
  await ready(page);
}
