import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { Agent, get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { ROOT } from "../../run.mjs";
import { offlineFiles } from "../../site/worker.ts";
import type { Measure, Row } from "../harness.ts";

const SITE = join(ROOT, "out");
const CLIENTS = 300;
const ABORTS_EACH = 3;

async function ask(address: string, agent: Agent | false, encoding: string): Promise<IncomingMessage> {
  const [response] = await once(
    get(address, { agent, headers: { "Accept-Encoding": encoding } }),
    "response",
  );
  return response as IncomingMessage;
}

/** One device breaks off a few downloads and then fetches the whole offline copy. It gives the number of errors. */
async function visit(site: string, files: readonly string[], largest: string): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  let errors = 0;
  const count = (): void => void (errors += 1);
  for (let tries = 0; tries < ABORTS_EACH; tries += 1) {
    await ask(site + largest, false, "identity").then((response) => response.destroy(), count);
  }
  for (const file of ["sw.js", ...files]) {
    await ask(site + file, agent, "gzip")
      .then(async (response) => {
        const { length } = await buffer(response);
        if (response.statusCode !== 200 || length !== Number(response.headers["content-length"])) count();
      })
      .catch(count);
  }
  agent.destroy();
  return errors;
}

export const measure: Measure = async () => {
  if (process.platform !== "linux")
    throw new Error("The server is watched through /proc, so this needs Linux.");
  const server = spawn(process.execPath, [join(ROOT, "cli", "eight-lines.mjs"), "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [site = ""] = /http:\S+/.exec(String(await once(server.stdout, "data"))) ?? [];
    const descriptors = (): number => readdirSync(`/proc/${server.pid}/fd`).length;
    const before = descriptors();
    const files = offlineFiles(SITE);
    const sizeOf = (file: string): number => statSync(join(SITE, file)).size;
    const largest = files.reduce((first, second) => (sizeOf(second) > sizeOf(first) ? second : first));
    const errors = await Promise.all(Array.from({ length: CLIENTS }, () => visit(site, files, largest)));
    await pause(1000);
    const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]);
    const row = (name: string, ours: number, atMost: number, unit = ""): Row => ({
      name: `${CLIENTS} clients: ${name}`,
      unit,
      ours,
      target: { atMost },
      note: `${CLIENTS * (files.length + 1)} downloads, and ${CLIENTS * ABORTS_EACH} broken off`,
    });
    return [
      row(
        "errors",
        errors.reduce((sum, each) => sum + each, 0),
        0,
      ),
      row("the server's peak memory", (peak * 1024) / 1e6, 150, "MB"),
      row("descriptors left open", descriptors() - before, 0),
    ];
  } finally {
    server.kill();
  }
};
