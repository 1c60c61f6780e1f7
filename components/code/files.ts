// Fetches the runtime's files when a page first needs them, and keeps them for offline use.
import { useSyncExternalStore } from "react";
import type { Language } from "@/lib/code/programs.ts";
import { newAudience } from "../ui/audience.ts";

interface Listed {
  readonly file: string;
  readonly size: number;
  readonly integrity: string;
}

/** One folder serves every language of the site. */
const FOLDER = process.env.NEXT_PUBLIC_RUNTIME_PATH ?? "";
const LIST: Readonly<Record<string, Listed>> = JSON.parse(process.env.NEXT_PUBLIC_RUNTIME ?? "{}");
const CACHE = `eight-lines-runtime ${FOLDER}`;

export type Part = Language | "editor";
export const PARTS: Readonly<Record<Part, readonly [main: string, ...others: string[]]>> = {
  editor: ["editor.mjs"],
  javascript: ["javascript-worker.mjs"],
  python: ["python-worker.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"],
};

const arrivals = new Map<string, Promise<Blob>>();
const received = new Map<string, number>();
const audience = newAudience();

const listed = (name: string): Listed => LIST[name] as Listed;
const addressOf = (name: string): string => new URL(FOLDER + listed(name).file, location.href).href;

/** There is none over plain HTTP, where the browser's own cache must do. */
async function openCache(): Promise<Cache | undefined> {
  return globalThis.caches?.open(CACHE).catch(() => undefined);
}

function noteReceived(name: string, bytes: number): void {
  received.set(name, bytes);
  audience.announce();
}

async function download(name: string, cache: RequestCache): Promise<Blob> {
  const reader = (await fetch(addressOf(name), { cache })).body?.getReader();
  const pieces: BlobPart[] = [];
  for (let piece, bytes = 0; (piece = (await reader?.read())?.value);) {
    pieces.push(piece);
    noteReceived(name, (bytes += piece.length));
  }
  const blob = new Blob(pieces);
  // A school's filter may have answered with a page of its own. Asking for integrity earlier would hide the progress.
  const address = URL.createObjectURL(blob);
  await fetch(address, { integrity: listed(name).integrity }).finally(() => URL.revokeObjectURL(address));
  return blob;
}

async function keep(cache: Cache, name: string, blob: Blob): Promise<void> {
  const wanted = Object.keys(LIST).map(addressOf);
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
  await cache.put(addressOf(name), new Response(blob));
}

async function fetchFile(name: string): Promise<Blob> {
  const cache = await openCache();
  const kept = await (await cache?.match(addressOf(name)))?.blob();
  // The browser may have remembered a block page as the file.
  const blob = kept ?? (await download(name, "default").catch(() => download(name, "reload")));
  noteReceived(name, blob.size);
  // A full device can still use it for now.
  if (cache && !kept) await keep(cache, name, blob).catch(() => {});
  return blob;
}

function fileNamed(name: string): Promise<Blob> {
  const arrival = arrivals.get(name) ?? fetchFile(name);
  arrivals.set(name, arrival);
  return arrival.catch((error: unknown) => {
    arrivals.delete(name);
    noteReceived(name, 0);
    throw error;
  });
}

/** A part's files, in the order of its list. It fails if they cannot be had, and may then be tried again. */
export function filesOf(part: Part): Promise<Blob[]> {
  return Promise.all(PARTS[part].map(fileNamed));
}

export async function isKept(): Promise<boolean> {
  // Opening the cache would create it, on a device that has asked for nothing.
  const held = Object.keys(LIST).map((name) =>
    globalThis.caches?.match(addressOf(name), { cacheName: CACHE }).catch(() => undefined),
  );
  return (await Promise.all(held)).every(Boolean);
}

/** How much of these parts has arrived, in hundredths. */
export function usePercentOf(parts: readonly Part[]): number {
  const names = parts.flatMap((part) => PARTS[part]);
  const total = (sizeOf: (name: string) => number): number =>
    names.reduce((sum, name) => sum + sizeOf(name), 0);
  return useSyncExternalStore(
    audience.subscribe,
    () => Math.floor((100 * total((name) => received.get(name) ?? 0)) / total((name) => listed(name).size)),
    () => 0,
  );
}
