import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { parse } from "yaml";
import { pagesIn } from "../../scripts/site/files.ts";
import { BUILDS, LANGUAGE_PATHS } from "./builds.ts";
import { ROOT } from "./command.ts";
import { expect, expectBoard, open, SITE, SLOW, square } from "./fixtures.ts";
import { test, visitOnce } from "./host.ts";

const MADE = /^(\.git|\.next|\.messages|node_modules|out|dist|test-results|public.runtime)$|pseudo$/;
const GAME_NAMES = { "": /tic-tac-toe/i, "/es": /tres en raya/i };
const htmlOf = (site, path) => readFileSync(join(site, path, "index.html"), "utf8");
const isListed = (html) => !html.includes('content="noindex');

test(
  "with no address a page names none, and each has its own title and description in searchers' words",
  SLOW,
  () => {
    expect(
      ["sitemap.xml", "robots.txt", "preview.png"].filter((file) => existsSync(join(SITE, file))),
    ).toEqual([]);
    for (const language of LANGUAGE_PATHS) {
      const heads = pagesIn(SITE + language).map((path) => htmlOf(SITE + language, path).split("</head>")[0]);
      for (const head of heads) expect(head).not.toMatch(/hreflang|canonical|og:image/i);
      const found = (pattern) => heads.filter(isListed).map((head) => pattern.exec(head)[1]);
      const [titles, descriptions] = [/<title>(.*?)</, /name="description" content="(.*?)"/].map(found);
      for (const title of titles) expect(title).toMatch(GAME_NAMES[language] ?? /./);
      for (const texts of [titles, descriptions]) expect(new Set(texts).size).toBe(texts.length);
    }
  },
);

test(
  "the workflow's own steps build a site that works, and is found, in a repository's sub-folder",
  BUILDS,
  async ({ page, host, request }) => {
    test.setTimeout(900_000);
    const folder = mkdtempSync(join(tmpdir(), "eight-lines-"));
    try {
      const [checkout, served] = [join(folder, "checkout"), join(folder, "served")];
      const home = `${host.origin}/noughts`;
      cpSync(ROOT, checkout, { recursive: true, filter: (path) => !MADE.test(relative(ROOT, path)) });
      const { steps } = parse(readFileSync(join(checkout, ".github/workflows/pages.yml"), "utf8")).jobs.build;
      const { id } = steps.find(({ uses }) => uses?.startsWith("actions/configure-pages@"));
      for (const { run, env = {} } of steps.filter((step) => step.run)) {
        const settings = JSON.parse(
          JSON.stringify(env).replaceAll(`\${{ steps.${id}.outputs.base_url }}`, home),
        );
        const { status, stderr } = spawnSync(run, {
          shell: true,
          cwd: checkout,
          env: { ...process.env, ...settings },
          encoding: "utf8",
        });
        expect(status, stderr).toBe(0);
      }
      const site = join(served, "noughts");
      mkdirSync(served);
      renameSync(
        join(
          checkout,
          steps.find(({ uses }) => uses?.startsWith("actions/upload-pages-artifact@")).with.path,
        ),
        site,
      );
      host.serve(served);

      const sitemap = await (await request.get(`${home}/sitemap.xml`)).text();
      const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
      expect(listed).toEqual(
        expect.arrayContaining([`${home}/`, `${home}/es/strategy/`, `${home}/learn/fifteen/`]),
      );
      for (const language of LANGUAGE_PATHS) {
        for (const path of pagesIn(site + language)) {
          const [html, address] = [htmlOf(site + language, path), home + language + path];
          const tags = [
            `rel="canonical" href="${address}"`,
            `hreflang="en" href="${home}${path}"`,
            `hreflang="es" href="${home}/es${path}"`,
            `hreflang="x-default" href="${home}${path}"`,
          ];
          expect([listed.includes(address), ...tags.map((tag) => html.includes(tag))], address).toEqual(
            Array(5).fill(isListed(html)),
          );
        }
      }

      // The offline copy refuses any page that was changed after its hash was taken.
      await visitOnce(page, `${home}/es/`);
      const meta = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
      const picture = await (await request.get(await meta("image"))).body();
      expect([16, 20].map((at) => String(picture.readUInt32BE(at)))).toEqual([
        await meta("image:width"),
        await meta("image:height"),
      ]);
      host.stop();
      await open(page, `${home}/es/strategy/`);
      expect(await meta("title")).toBe(await page.title());
      await square(page, 5).click();
      await expectBoard(page, "XX--O----");
      await expect(page.getByRole("link", { name: "Seguir jugando" })).toHaveAttribute(
        "href",
        /^\/noughts\/es\/play\//,
      );
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  },
);
