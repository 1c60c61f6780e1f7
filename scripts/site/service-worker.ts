// Serwist downloads each release whole, and it then takes over at once. The browser refuses any file that does
// not match its hash from the build, such as a filter's block page.
import { Serwist, type PrecacheEntry, type SerwistPlugin } from "serwist";
import type { CopyQuestion, OfflineState } from "../../components/offline/offline.ts";

interface WorkerEvents {
  install: Parameters<Serwist["handleInstall"]>[0];
  fetch: { readonly request: Request; readonly resultingClientId: string };
  message: MessageEvent<CopyQuestion>;
}
type WorkerEvent<Type extends keyof WorkerEvents> = WorkerEvents[Type] & {
  waitUntil(work: Promise<unknown>): void;
};

/** TypeScript's worker library cannot be loaded beside the DOM's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { matchAll(): Promise<{ readonly id: string }[]> };
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvent<Type>) => void,
  ): void;
};

/** Both are filled in by worker.ts. */
declare const FILES: PrecacheEntry[];
declare const OTHER_HOMES: readonly string[];

// Caches are shared by a whole origin. The last space keeps this from matching those of a site in a sub-folder.
const CACHE_PREFIX = `eight-lines ${self.registration.scope} `;
const CACHE = `${CACHE_PREFIX}files`;

/** Without an icon, the manifest or the typeface, every page still works. */
const isEssential = (url: string): boolean => /(\/|\.js|\.css)$/.test(url);

/** A web worker reads its settings from its own address, which a stored response would overwrite. */
const keepingAddress = (request: Request, response: Response): Response =>
  request.destination === "worker" ? new Response(response.body, response) : response;

const allowances: SerwistPlugin = {
  handlerDidError: async ({ event, request }) =>
    event.type === "install" && !isEssential(request.url) ? new Response() : undefined,
  handlerWillRespond: async ({ request, response }) => keepingAddress(request, response),
};

const serwist = new Serwist({
  precacheEntries: FILES,
  precacheOptions: {
    cacheName: CACHE,
    concurrency: 6,
    ignoreURLParametersMatching: [/.*/],
    urlManipulation: ({ url }) => (url.pathname.endsWith("/index.html") ? [new URL(".", url)] : []),
    plugins: [allowances],
  },
  skipWaiting: true,
  clientsClaim: true,
});

/** A page that is not in the copy. It may belong to another site in a sub-folder, so the host is asked first. */
async function unkeptPage(request: Request, { pathname, search }: URL): Promise<Response> {
  const folder = `${location.origin}${pathname}/`;
  const withSlash = Response.redirect(folder + search);
  if (serwist.getPrecacheKeyForUrl(folder)) return withSlash;
  // A language that had been saved would have answered with its own worker.
  const excuse = OTHER_HOMES.some((home) => pathname.startsWith(home)) ? "unsaved/" : "404.html";
  return fetch(request).catch(async () =>
    pathname.endsWith("/") ? ((await serwist.matchPrecache(excuse)) ?? Response.error()) : withSlash,
  );
}

serwist.registerCapture(
  ({ request }) => request.mode === "navigate",
  ({ request, url }) => unkeptPage(request, url),
);
// A page that was open during an update still asks for its own release's scripts.
serwist.registerCapture(
  ({ url }) => url.href.startsWith(`${self.registration.scope}_next/static/`),
  async ({ request }) =>
    keepingAddress(request, (await caches.match(request, { ignoreSearch: true })) ?? (await fetch(request))),
);
// A page that has been evicted cannot match its hash once the host has a newer release.
serwist.setCatchHandler(async ({ request, url }) =>
  request.mode === "navigate" ? unkeptPage(request, url) : Response.error(),
);

async function missingFiles(): Promise<string[]> {
  const held = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return [...serwist.getUrlsToPrecacheKeys()].flatMap(([url, key]) => (held.has(key) ? [] : url));
}

/** Says what the cache really holds, and repairs it if it may: Serwist keeps a missing file when asked for it. */
async function check(event: WorkerEvent<"message">, say: (state: OfflineState) => void): Promise<void> {
  const { mayDownload } = event.data;
  const missing = await missingFiles();
  const works = !missing.some(isEssential);
  say(works ? "ready" : mayDownload ? "saving" : "held");
  if (!mayDownload) return;
  await Promise.all(
    missing.map((url) => serwist.handleRequest({ event, request: new Request(url, { cache: "reload" }) })),
  );
  if (!works) say((await missingFiles()).some(isEssential) ? "failed" : "saved");
}

const ownPages = new Set<string>();

/** Earlier releases stay until every open page is known to be of this one. */
async function forgetEarlierReleases(event: WorkerEvent<"fetch">): Promise<void> {
  ownPages.add(event.resultingClientId);
  const isNeeded = (await self.clients.matchAll()).some(({ id }) => !ownPages.has(id));
  // The next release downloads into the same cache.
  if (isNeeded || self.registration.installing || self.registration.waiting) return;
  await serwist.handleActivate(event);
  const earlier = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/** Something else may come to live at this address, as often happens on port 3000. */
async function leaveIfReplaced(): Promise<void> {
  const response = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (response?.status === 404) await self.registration.unregister();
}

self.addEventListener("install", serwist.handleInstall);
self.addEventListener("fetch", (event) => {
  serwist.handleFetch(event);
  if (event.request.mode === "navigate")
    event.waitUntil(Promise.all([forgetEarlierReleases(event), leaveIfReplaced()]));
});
self.addEventListener("message", (event) => {
  const say = (state: OfflineState): void => event.ports[0]?.postMessage(state);
  event.waitUntil(check(event, say).catch(() => say("failed")));
});
