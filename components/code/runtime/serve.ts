import type { Obey, Order } from "../../../lib/code/protocol.ts";

/** The runtime's files, by their own names. */
export type Files = Readonly<Record<string, Blob>>;

export const scriptAddress = (code: BlobPart): string =>
  URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

/** Says that it is ready, and then answers each order in turn. */
export function serve(port: MessagePort, obey: Obey): void {
  let latest: Promise<unknown> = Promise.resolve();
  // A program has no business with the frame round it.
  Object.assign(globalThis, { postMessage: undefined });
  port.onmessage = ({ data }: MessageEvent<Order>) => {
    latest = latest
      .then(() => obey(data))
      .catch(() => null)
      .then((reply) => port.postMessage(reply));
  };
  port.postMessage(true);
}
