import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { join } from "node:path";
import t from "#messages/command";
import { EMBEDDABLE } from "../lib/input/embed.ts";
import { CommandError, errorCode } from "./errors.ts";
import { fileSender } from "./siteFiles.ts";

/** Where the site was built to live: "/", or a sub-folder such as "/maths/". */
export function homePath(folder: string): string {
  const manifest = join(folder, "manifest.webmanifest");
  return existsSync(manifest) ? (JSON.parse(readFileSync(manifest, "utf8")) as { scope: string }).scope : "/";
}

/** A device that went to sleep in mid-download gives up its connection and its file after this long. */
const SILENCE_MS = 120_000;

export function siteServer(folder: string): Server {
  if (!existsSync(join(folder, "index.html"))) {
    throw new CommandError(t("serve.not-built"));
  }
  const home = homePath(folder);
  const sendFile = fileSender(folder);
  return createServer((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (!EMBEDDABLE.test(path)) response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (path.startsWith(home)) {
      sendFile(request, response, path.slice(home.length)).catch(() => response.destroy());
    } else {
      response.writeHead(302, { Location: home }).end();
    }
  }).setTimeout(SILENCE_MS);
}

/** Resolves to the port in use, which the system chooses when `port` is 0. */
export function listen(server: Server, host: string, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    // It stays on, so that a connection that cannot be accepted later does not end the process.
    server.on("error", (error) => reject(new CommandError(whyListeningFailed(error, host, port))));
    server.listen(port, host, () => {
      const address = server.address();
      resolve(typeof address === "object" && address ? address.port : port);
    });
  });
}

function whyListeningFailed(error: Error, host: string, port: number): string {
  switch (errorCode(error)) {
    case "EADDRINUSE":
      return t("serve.port-in-use", { port, next: port === 65535 ? 3000 : port + 1 });
    case "EACCES":
      return t("serve.port-forbidden", { port });
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return t("serve.strange-host", { host });
    default:
      return t("serve.failed", { host, port, detail: error.message });
  }
}
