// Each release is downloaded whole into a cache of its own and then takes over at once. The next
// page opened is the new release, while pages already open still find their scripts in the old cache.
import type { CopyQuestion, OfflineState } from "../../components/offline/offline.ts";
import { EMBEDDABLE } from "../../lib/input/embed.ts";
import {
  fill,
  forgetOldReleases,
  HOME,
  includesEssential,
  kept,
  listedAt,
  missingFiles,
  obtain,
} from "./copy.ts";
import { unpackPage, type Pack } from "./pack.ts";

/** The file that holds every page, and the paths of other languages. Both are filled in by worker.ts. */
declare const PACK: string;
declare const OTHER_HOMES: readonly string[];

interface WorkerEvents {
  install: object;
  activate: object;
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
  message: MessageEvent<CopyQuestion>;
}

/** TypeScript's worker library cannot be loaded beside the DOM's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

/** Something else may come to live at this address, as often happens on port 3000. */
async function leaveIfReplaced(): Promise<void> {
  const response = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (response?.status === 404) await self.registration.unregister();
}

let pack: Pack | undefined;

async function keptPage(path: string): Promise<Response | undefined> {
  const file = listedAt(PACK);
  const stored = file && (await kept(file));
  if (!stored) return undefined;
  pack ??= (await stored.json()) as Pack;
  const html = unpackPage(pack, `/${path}`);
  if (html === undefined) return undefined;
  const headers = new Headers({ "Content-Type": "text/html; charset=utf-8" });
  // A host that forbids framing said so of the pack too.
  for (const name of EMBEDDABLE.test(`/${path}`) ? [] : ["Content-Security-Policy", "X-Frame-Options"]) {
    const value = stored.headers.get(name);
    if (value) headers.set(name, value);
  }
  return new Response(html, { headers });
}

async function page(request: Request, path: string): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const isFolder = pathname.endsWith("/");
  const withSlash = (): Response => Response.redirect(`${HOME.origin}${pathname}/${search}`);
  const known = await keptPage(isFolder ? `${path}index.html` : path);
  if (known) return known;
  if (await keptPage(`${path}/index.html`)) return withSlash();
  // A language that had been saved would have answered with its own worker.
  const excuse = OTHER_HOMES.some((home) => pathname.startsWith(home)) ? "unsaved/index.html" : "404.html";
  // It may belong to another site in a sub-folder, so the host is asked first, and then that site's worker.
  return fetch(request).catch(async () =>
    isFolder ? ((await keptPage(excuse)) ?? Response.error()) : withSlash(),
  );
}

async function answer(request: Request, path: string): Promise<Response> {
  const file = listedAt(path);
  if (!file && request.mode === "navigate") return page(request, path);
  const response = file
    ? // A block page in place of a script would leave its part waiting for ever, where a failure offers a retry.
      ((await kept(file)) ?? (await (file.isEssential ? obtain(file) : fetch(request))))
    : ((await caches.match(request, { ignoreSearch: true })) ?? (await fetch(request)));
  // A web worker reads its settings from its own address, which a stored response would overwrite.
  return request.destination === "worker" ? new Response(response.body, response) : response;
}

/** Looks at what the cache really holds, and repairs it if it may. */
async function check({ mayDownload }: CopyQuestion, say: (state: OfflineState) => void): Promise<void> {
  const missing = await missingFiles();
  const works = !includesEssential(missing);
  say(works ? "ready" : mayDownload ? "saving" : "held");
  if (missing.length === 0 || !mayDownload) return;
  const worksNow = await fill();
  if (!works) say(worksNow ? "saved" : "failed");
}

async function install(): Promise<void> {
  if (!(await fill())) throw new Error("The offline copy is not complete.");
  await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([forgetOldReleases(), self.clients.claim()])),
);
self.addEventListener("message", (event) => {
  const say = (state: OfflineState): void => event.ports[0]?.postMessage(state);
  event.waitUntil(check(event.data, say).catch(() => say("failed")));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME.href)) return;
  const path = new URL(request.url).pathname.slice(HOME.pathname.length);
  const isPage = request.mode === "navigate";
  if (isPage) event.waitUntil(leaveIfReplaced());
  if (isPage || listedAt(path) || path.startsWith("_next/static/")) event.respondWith(answer(request, path));
});
