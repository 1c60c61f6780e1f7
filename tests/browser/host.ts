import { createServer } from "node:http";
import compression from "@polka/compression";
import sirv from "sirv";
import { listen } from "../../cli/server.ts";
import { expect, open, test as base } from "./fixtures.ts";

/**
 * A static host that compresses, and knows nothing about this site. A test can change its folder, take it away,
 * or have a school's filter answer for the addresses that match `blocked`.
 */
export const test = base.extend({
  serviceWorkers: "allow",
  host: async ({}, provide) => {
    let files;
    const compress = compression();
    const server = createServer((request, response) =>
      host.blocked?.test(request.url)
        ? response
            .writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=600" })
            .end("<h1>Blocked by the filter</h1>")
        : compress(request, response, () => files(request, response)),
    );
    const host = {
      origin: `http://127.0.0.1:${await listen(server, "127.0.0.1", 0)}`,
      blocked: null,
      asked: [],
      serve: (folder) =>
        (files = sirv(folder, { setHeaders: (to) => to.setHeader("Cache-Control", "no-store") })),
      start: () => listen(server, "127.0.0.1", Number(new URL(host.origin).port)),
      stop() {
        server.close();
        server.closeAllConnections();
      },
    };
    server.on("request", ({ url }) => host.asked.push(url));
    await provide(host);
    host.stop();
  },
});

/** The notice that the offline copy has been saved, in any language. */
export const savedNotice = (page) => page.locator("body > .not-presented[aria-live] > p");

export async function visitOnce(page, address) {
  await open(page, address);
  await expect(savedNotice(page)).toBeAttached({ timeout: 60_000 });
}
