import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import t from "#messages/command";
import { isLoopback } from "../lib/teach/handouts.ts";
import { UsageError } from "./errors.ts";
import { readOptions } from "./options.ts";
import { homePath, listen, siteServer } from "./server.ts";

/** Where the language lives within the site. It is filled in by scripts/command.ts. */
declare const LANGUAGE_PATH: string;

// Relative to dist/<language>/, where this file runs.
const SITE: string = fileURLToPath(new URL("../../out", import.meta.url));

/** Adapters that a container, a virtual machine or a VPN adds, which no tablet can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

/** Serves the site and relays classes. For a class, it listens on the network and opens the teacher's page. */
export async function serve(args: string[], isClass: boolean): Promise<void> {
  const { values } = readOptions({
    args,
    options: {
      port: { type: "string", default: "3000" },
      host: { type: "string", default: isClass ? "0.0.0.0" : "127.0.0.1" },
      redis: { type: "string" },
      "no-open": { type: "boolean" },
    },
  });
  const { host } = values;
  if (!/^\d{1,5}$/.test(values.port) || Number(values.port) > 65535) {
    throw new UsageError(t("usage.bad-port", { text: values.port }));
  }
  // Node would take an empty host to mean every address.
  if (host.trim() === "") throw new UsageError(t("usage.no-host"));

  const server = siteServer(SITE);
  // These load only here, so that `solve` and `check` start quickly.
  const { attachRelay } = await import("./relay/relay.ts");
  const redis =
    values.redis === undefined ? null : await (await import("./relay/redis.ts")).redisAdapter(values.redis);
  let port = 0;
  const sharedHosts = (): string[] =>
    hostsToOpen(host).flatMap((each) => (isLoopback(each) ? [] : `${each}:${port}`));
  attachRelay(server, { home: homePath(SITE), host, sharedHosts, adapter: redis?.adapter });
  port = await listen(server, host, Number(values.port)).catch((error: unknown) => {
    redis?.close();
    throw error;
  });

  const [first = "", ...others] = hostsToOpen(host).map(
    (each) => `http://${each}:${port}${homePath(SITE + LANGUAGE_PATH)}`,
  );
  const teachersPage = `${first}teach/class/`;
  console.log(t("serve.address", { address: first }));
  for (const address of others) console.log(t("serve.shared", { address }));
  if (isClass) console.log(t("serve.class", { address: teachersPage }));
  console.log(t("serve.stop"));
  if (isClass && !values["no-open"]) await openInBrowser(teachersPage);
}

/** The address has been printed, so a computer with no browser to open loses nothing. */
async function openInBrowser(address: string): Promise<void> {
  const { default: open } = await import("open");
  const browser = await open(address).catch(() => null);
  browser?.on("error", () => {});
}

/** Loopback comes first: what the teacher keeps belongs to an address, and that one never changes. */
function hostsToOpen(host: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [host.includes(":") ? `[${host}]` : host];
  const shared = Object.entries(networkInterfaces())
    .sort(([first], [second]) => Number(VIRTUAL.test(first)) - Number(VIRTUAL.test(second)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return ["127.0.0.1", ...shared.map(({ address }) => address)];
}
