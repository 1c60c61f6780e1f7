import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import t from "#messages/command";
import { UsageError } from "./errors.ts";
import { readOptions } from "./options.ts";
import { homePath, listen, siteServer } from "./server.ts";

/** Where the language lives within the site. It is filled in by scripts/command.ts. */
declare const LANGUAGE_PATH: string;

// Relative to dist/<language>/, where this file runs.
const SITE: string = fileURLToPath(new URL("../../out", import.meta.url));

export async function serve(args: string[]): Promise<void> {
  const { values } = readOptions({
    args,
    options: { port: { type: "string", default: "3000" }, host: { type: "string", default: "127.0.0.1" } },
  });
  if (!/^\d{1,5}$/.test(values.port) || Number(values.port) > 65535) {
    throw new UsageError(t("usage.bad-port", { text: values.port }));
  }
  // Node would take an empty host to mean every address.
  if (values.host.trim() === "") throw new UsageError(t("usage.no-host"));

  const port = await listen(siteServer(SITE), values.host, Number(values.port));
  const [first = "", ...others] = hostsToOpen(values.host).map(
    (host) => `http://${host}:${port}${homePath(SITE + LANGUAGE_PATH)}`,
  );
  console.log(t("serve.address", { address: first }));
  for (const address of others) console.log(t("serve.shared", { address }));
  console.log(t("serve.stop"));
}

function hostsToOpen(host: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [host.includes(":") ? `[${host}]` : host];
  const shared = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return ["127.0.0.1", ...shared.map(({ address }) => address)];
}
