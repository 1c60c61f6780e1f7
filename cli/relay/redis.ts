// Lets several servers share their rooms. This adapter only publishes, so Redis stores nothing either.
import { createAdapter } from "@socket.io/redis-adapter";
import { Redis } from "ioredis";
import type { ServerOptions } from "socket.io";
import t from "#messages/command";
import { CommandError, UsageError } from "../errors.ts";

/** While Redis is away, messages are dropped and not queued. Devices send theirs again. */
class Publisher extends Redis {
  override publish(channel: string | Buffer, message: string | Buffer): Promise<number> {
    return super.publish(channel, message).catch(() => 0);
  }
}

export async function redisAdapter(
  url: string,
): Promise<{ adapter: ServerOptions["adapter"]; close: () => void }> {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) throw new UsageError(t("usage.bad-redis"));
  // The URL may hold a password, which is not to be printed.
  const { host } = new URL(url);
  const publisher = new Publisher(url, { lazyConnect: true, enableOfflineQueue: false });
  const subscriber = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  const close = (): void => [publisher, subscriber].forEach((client) => client.disconnect());
  let detail = "";
  for (const client of [publisher, subscriber]) client.on("error", ({ message }) => (detail = message));
  await Promise.all([publisher.connect(), subscriber.connect()]).catch(() => {
    close();
    throw new CommandError(t("serve.no-redis", { host, detail }));
  });
  const warn = (): void => console.error(t("serve.redis-lost", { host }));
  publisher.once("reconnecting", warn).on("ready", () => publisher.once("reconnecting", warn));
  return { adapter: createAdapter(publisher, subscriber, { key: "eight-lines" }), close };
}
