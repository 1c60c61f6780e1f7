// One program's worker, in a frame with no origin. Each is used for one test and thrown away.
import type { Language } from "@/lib/code/programs.ts";
import { faulty, type Order } from "@/lib/code/protocol.ts";
import { filesOf, PARTS } from "./files.ts";
import { FRAME_HTML } from "./runtime/frame.ts";

/** For one answer, and for a whole test. A textbook minimax may think for a minute on a slow machine. */
const LIMIT_SECONDS = { answer: { python: 120, javascript: 30 }, test: 900, start: 90 };

/** Why a test could not be run at all, which is no fault of the program's. */
export type Mishap = "too-old" | "not-fetched" | "not-started";

export class SandboxError extends Error {
  constructor(readonly mishap: Mishap) {
    super(mishap);
  }
}

export interface Sandbox {
  readonly send: (order: Order) => Promise<unknown>;
  /** Whatever is still awaited fails. */
  readonly close: () => void;
}

/** Pyodide's makers support Chrome 112 and Safari 16.4 upwards. The site itself asks for a later Firefox. */
export function isTooOld(language: Language): boolean {
  const versionOf = (pattern: RegExp): number => Number(pattern.exec(navigator.userAgent)?.[1] ?? Infinity);
  const isBehind = versionOf(/Chrome\/(\d+)/) < 112 || versionOf(/Version\/(1\d\.\d).*Safari/) < 16.4;
  return language === "python" && (typeof WebAssembly === "undefined" || isBehind);
}

interface Awaited {
  readonly resolve: (reply: unknown) => void;
  readonly reject: (error: Error) => void;
  readonly seconds: number;
}

export async function startSandbox(language: Language): Promise<Sandbox> {
  if (isTooOld(language)) throw new SandboxError("too-old");
  const blobs = await filesOf(language).catch(() => Promise.reject(new SandboxError("not-fetched")));
  const files = Object.fromEntries(
    PARTS[language].map((name, index) => [index ? name : "worker", blobs[index]]),
  );
  const { port1: port, port2 } = new MessageChannel();
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME_HTML });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.onload = () => frame.contentWindow?.postMessage(files, "*", [port2]);

  const awaited: Awaited[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let deadline = Infinity;
  let isClosed = false;

  function close(): void {
    isClosed = true;
    clearTimeout(timer);
    port.close();
    frame.remove();
    for (const { reject } of awaited.splice(0)) reject(new DOMException("", "AbortError"));
  }
  function watch(): void {
    clearTimeout(timer);
    const ms = Math.min(1000 * (awaited[0]?.seconds ?? 0), deadline - performance.now());
    if (awaited[0]) timer = setTimeout(() => (awaited.shift()?.resolve(faulty("slow")), close()), ms);
  }
  function nextReply(seconds: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (isClosed) reject(new DOMException("", "AbortError"));
      else if (awaited.push({ resolve, reject, seconds }) === 1) watch();
    });
  }
  port.onmessage = ({ data }) => {
    awaited.shift()?.resolve(data);
    watch();
  };

  document.body.append(frame);
  if ((await nextReply(LIMIT_SECONDS.start)) !== true) {
    close();
    throw new SandboxError("not-started");
  }
  return {
    close,
    send(order) {
      if (order.kind === "load") deadline = performance.now() + 1000 * LIMIT_SECONDS.test;
      port.postMessage(order);
      return nextReply(LIMIT_SECONDS.answer[language] + (order.kind === "ask" ? order.seconds : 0));
    },
  };
}
