import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createProcessor } from "@mdx-js/mdx";
import { alertIn, expect, ready, SLOW, test } from "./fixtures.ts";

const ROOT = new URL("../../", import.meta.url);
const DOCS = readdirSync(new URL("docs", ROOT)).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...DOCS.map((name) => `docs/${name}`)];

/** The docs' stand-ins for wherever the site is hosted. */
const EXAMPLE_ORIGINS = /http:\/\/localhost:3000|https:\/\/school\.example/g;
/** A route and whatever follows it. A pattern such as `/learn/<slug>/` is not one. */
const SITE_LINK = /(?<=^|[\s"])\/(?:[\w-]+\/)*(?:[?#][^\s"]*)?(?=$|[\s"])/g;

const flattened = (node) => [node, ...(node.children ?? []).flatMap(flattened)];

function nodesIn(file, ...types) {
  const tree = createProcessor({ format: "md" }).parse(readFileSync(file, "utf8"));
  return flattened(tree).filter(({ type }) => types.includes(type));
}

/** The anchor that GitHub gives a heading. */
function anchorOf(heading) {
  const words = flattened(heading).map(({ value }) => value ?? "");
  const plain = words.join("").replace(/[^\p{L}\p{N} _-]/gu, "");
  return `#${plain.toLowerCase().replaceAll(" ", "-")}`;
}

function siteLinksIn(name) {
  return nodesIn(new URL(name, ROOT), "inlineCode", "code", "link").flatMap(
    ({ value, url }) =>
      (value ?? url).replace(EXAMPLE_ORIGINS, "").replaceAll("&amp;", "&").match(SITE_LINK) ?? [],
  );
}

test("every link to the site in the docs opens", SLOW, async ({ page }) => {
  const links = new Set(PAGES.flatMap(siteLinksIn));
  expect(links.size).toBeGreaterThan(20);
  for (const link of links) {
    // Otherwise a link that differs only in its fragment would load nothing.
    await page.goto("about:blank");
    const response = await page.goto(link);
    expect(response.status(), link).toBe(200);
    await ready(page);
    expect.soft(await alertIn(page).allInnerTexts(), link).toEqual([]);
  }
});

test("every file, heading and picture that the docs link to exists", SLOW, () => {
  const links = PAGES.flatMap((name) =>
    nodesIn(new URL(name, ROOT), "link", "image", "definition")
      .filter(({ url }) => !/^(https?:|\/)/.test(url))
      .map(({ url }) => ({ label: `${name}: ${url}`, target: new URL(url, new URL(name, ROOT)) })),
  );
  expect(links.length).toBeGreaterThan(20);
  const exists = (target) =>
    existsSync(target) && (!target.hash || nodesIn(target, "heading").map(anchorOf).includes(target.hash));
  expect(links.filter(({ target }) => !exists(target)).map(({ label }) => label)).toEqual([]);
});
