import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join, posix, relative, sep } from "node:path";
import { unescape } from "node:querystring";
import { contentType } from "mime-types";
import Negotiator from "negotiator";
import send from "send";

type Sender = (request: IncomingMessage, response: ServerResponse, path: string) => Promise<void>;

const NOT_FOUND_PAGE = "404.html";
const ABOUT_THE_FILE = [
  "Content-Encoding",
  "Content-Length",
  "Content-Range",
  "Content-Type",
  "ETag",
  "Last-Modified",
];

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

/** A range counts the bytes of the file itself, so it is never taken from the compressed twin. */
function wantsGzip(request: IncomingMessage): boolean {
  return !request.headers.range && new Negotiator(request).encoding(["gzip", "identity"]) === "gzip";
}

/**
 * Answers for a path within the site. The folder is listed once, at the start, so no request can name a file
 * outside it. `send` sees to ranges, conditional requests and downloads that break off.
 */
export function fileSender(folder: string): Sender {
  const names = new Set(filesIn(folder).map((file) => relative(folder, file).replaceAll(sep, "/")));
  // A site in a sub-folder has its own, and the deepest comes first.
  const notFoundPages = [...names]
    .filter((name) => posix.basename(name) === NOT_FOUND_PAGE)
    .sort((first, second) => second.length - first.length)
    .map((name) => ({ home: name.slice(0, -NOT_FOUND_PAGE.length), html: readFileSync(join(folder, name)) }));
  const isThere = (name: string): boolean => names.has(name) && existsSync(join(folder, name));

  function refuse(response: ServerResponse, path: string, status: number): void {
    if (response.headersSent) return void response.destroy();
    const size = response.getHeader("Content-Range");
    for (const header of ABOUT_THE_FILE) response.removeHeader(header);
    response.setHeader("Cache-Control", "no-store");
    if (status === 416 && size) response.setHeader("Content-Range", size);
    const page = status === 404 ? notFoundPages.find(({ home }) => path.startsWith(home)) : undefined;
    response.writeHead(status, { "Content-Type": "text/html; charset=utf-8" }).end(page?.html);
  }

  return async (request, response, path) => {
    // A request queued behind another is not told if the connection breaks, so it opens no file until its turn.
    if (!response.socket) await once(response, "socket");
    const asked = unescape(path);
    const name = [asked, asked.replace(/([^/])$/, "$1/") + "index.html", `${asked}.html`].find(isThere);
    if (name === undefined) return refuse(response, path, 404);

    const isGzipped = wantsGzip(request) && isThere(`${name}.gz`);
    const isHashed = /_next\/static\/|(^|\/)runtime\//.test(name);
    response.setHeader("Cache-Control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
    response.setHeader("Content-Type", contentType(posix.extname(name)) || "application/octet-stream");
    response.setHeader("Vary", "Accept-Encoding");
    if (isGzipped) response.setHeader("Content-Encoding", "gzip");
    // `send` hands these on to its file stream. Small reads keep a full room's memory low.
    const options = { root: folder, acceptRanges: !isGzipped, highWaterMark: 16_384 };
    send(request, encodeURI(isGzipped ? `${name}.gz` : name), options)
      .on("error", ({ status = 500 }: { status?: number }) => refuse(response, path, status))
      .on("directory", () => refuse(response, path, 404))
      .pipe(response);
  };
}
