// The service worker's copy of one release. Nothing enters it without matching its hash from the build.

export interface Listed {
  /** Relative to the worker. */
  readonly url: string;
  /** SHA-256, in base 64. */
  readonly hash: string;
  readonly isEssential: boolean;
}

/** Both are filled in by worker.ts. */
declare const FILES: readonly Listed[];
declare const BUILD: string;

const RELEASES_KEPT = 3;
const DOWNLOADS_AT_ONCE = 6;

export const HOME: URL = new URL(".", location.href);
// Caches are shared by a whole origin. The last space keeps this from matching those of a site in a sub-folder.
const CACHE_PREFIX = `eight-lines ${HOME.href} `;
const CACHE = CACHE_PREFIX + BUILD;

const addressOf = ({ url }: Listed): string => HOME.href + url;

export const listedAt = (path: string): Listed | undefined => FILES.find(({ url }) => url === path);

/** A response fit to keep, if this one is really the file and not, say, a filter's block page. */
async function verified(file: Listed, response: Response | undefined): Promise<Response | undefined> {
  if (!response?.ok) return undefined;
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  if (btoa(String.fromCharCode(...digest)) !== file.hash) return undefined;
  // The body has been decompressed, so these no longer describe it.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(body, { headers });
}

/** From an earlier release, or else the browser's own cache or the network. */
export async function obtain(file: Listed): Promise<Response> {
  const address = addressOf(file);
  const response =
    (await verified(file, await caches.match(address))) ??
    (await verified(file, await fetch(address))) ??
    // The browser may have remembered an older file, or a block page.
    (await verified(file, await fetch(address, { cache: "reload" })));
  if (!response) throw new Error(`${address} is not the file that was built.`);
  return response;
}

export function kept(file: Listed): Promise<Response | undefined> {
  return caches.match(addressOf(file), { cacheName: CACHE }).catch(() => undefined);
}

export async function missingFiles(): Promise<Listed[]> {
  const held = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return FILES.filter((file) => !held.has(addressOf(file)));
}

export const includesEssential = (files: readonly Listed[]): boolean =>
  files.some(({ isEssential }) => isEssential);

async function download(): Promise<boolean> {
  const cache = await caches.open(CACHE);
  const queue = await missingFiles();
  async function work(): Promise<void> {
    for (let file = queue.shift(); file; file = queue.shift()) {
      try {
        await cache.put(addressOf(file), await obtain(file));
      } catch {
        // The rest are still worth having: the next try asks only for what is missing.
      }
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  return !includesEssential(await missingFiles());
}

let filling: Promise<boolean> | undefined;

/** Fetches whatever is missing, once however many tabs ask, and says whether the site now works offline. */
export function fill(): Promise<boolean> {
  return (filling ??= download().finally(() => (filling = undefined)));
}

export async function forgetOldReleases(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(earlier.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
}
