import { useSyncExternalStore } from "react";
import { queryOf, readQuery, type LinkParams } from "@/lib/input/query.ts";
import { newAudience } from "../ui/audience.ts";

const audience = newAudience();

/** An entry in the history. */
export interface Entry {
  readonly href: string;
  readonly memo: string | null;
  /** The name of whatever covers the page. */
  readonly cover: string | null;
  /** One more than that of the entry it was made from. */
  readonly depth: number;
}

/**
 * A change that the page shows and the address bar does not yet. Browsers ration History calls: past the limit
 * WebKit and Firefox throw, and Chrome ignores them. So the page reads this first, and the address catches up.
 */
let unwritten: (Entry & { readonly url: URL; readonly isNewEntry: boolean }) | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let isKeyHeld = false;
const CATCH_UP_MS = 400;

/** Use this in place of `location`, which may be a moment behind. */
export function currentAddress(): URL | Location {
  return unwritten?.url ?? location;
}

let parsed: { readonly search: string; readonly params: URLSearchParams } | undefined;

/** Parsed once for all who read it, so none of them may change it. */
export function currentParams(): URLSearchParams {
  const { search } = currentAddress();
  if (parsed?.search !== search) parsed = { search, params: readQuery(search) };
  return parsed.params;
}

function catchUpSoon(): void {
  timer ??= setTimeout(catchUp, CATCH_UP_MS);
}

function catchUp(): void {
  clearTimeout(timer);
  timer = undefined;
  if (!unwritten) return;
  const { href, memo, cover, depth, isNewEntry } = unwritten;
  try {
    // Next's own state is carried along, which spares its router a render that no page here needs.
    history[isNewEntry ? "pushState" : "replaceState"]({ ...history.state, memo, cover, depth }, "", href);
  } catch {
    return catchUpSoon();
  }
  const written = writtenEntry();
  if (written.href === href && written.memo === memo && written.cover === cover) unwritten = null;
  else catchUpSoon();
}

function dropUnwritten(): void {
  unwritten = null;
  audience.announce();
}

function noteKey(event: Event): void {
  isKeyHeld = event instanceof KeyboardEvent && event.type === "keydown" && event.repeat;
  if (!isKeyHeld) catchUp();
}

/** The window's listeners are shared by all, and adding one again does nothing. */
export function onAddressChange(listener: () => void): () => void {
  // Before Next, whose router would put back the address that a listener here has changed.
  addEventListener("popstate", dropUnwritten, true);
  for (const type of ["keydown", "keyup", "pointerdown", "blur"])
    addEventListener(type, noteKey, type !== "blur");
  return audience.subscribe(listener);
}

/** The URL's parameters, or null in the prerendered page, which cannot know them. */
export function useParams(): URLSearchParams | null {
  return useSyncExternalStore(onAddressChange, currentParams, () => null);
}

export function useHash(): string {
  return useSyncExternalStore(
    onAddressChange,
    () => currentAddress().hash,
    () => "",
  );
}

/** All that a held key does shares the entry of its first press, and all that is done under a cover shares its entry. */
export function writeEntry(
  method: "pushState" | "replaceState",
  change: Partial<Omit<Entry, "depth">>,
): void {
  const old = currentEntry();
  const { href, memo, cover } = { ...old, ...change };
  const isNewEntry =
    (method === "pushState" && !isKeyHeld && old.cover === null) || (unwritten?.isNewEntry ?? false);
  const url = new URL(href, old.href);
  unwritten = {
    url,
    href: url.href,
    memo,
    cover,
    depth: writtenEntry().depth + Number(isNewEntry),
    isNewEntry,
  };
  if (isKeyHeld) catchUpSoon();
  else catchUp();
  audience.announce();
}

/** Back, also from an entry that the browser has yet to accept. */
export function leaveEntry(): void {
  if (unwritten?.isNewEntry) dropUnwritten();
  else history.back();
}

export function setHash(hash: string, memo: string | null = currentMemo()): void {
  writeEntry("replaceState", { href: hash, memo });
}

export function currentEntry(): Entry {
  return unwritten ?? writtenEntry();
}

export function currentMemo(): string | null {
  return currentEntry().memo;
}

function writtenEntry(): Entry {
  const { memo = null, cover = null, depth = 0 } = (history.state ?? {}) as Partial<Entry>;
  return { href: location.href, memo, cover, depth };
}

/** Text kept with this history entry: it survives reload and Back, but is not part of the link. */
export function useHistoryMemo(): string | null {
  return useSyncExternalStore(onAddressChange, currentMemo, () => null);
}

/** Begins the memo of an entry that will be left with Back. */
export const DETOUR = "detour ";

interface Change {
  /** Change this history entry instead of adding one. */
  readonly replace?: boolean;
  readonly memo?: string;
}

/** Sets some parameters, removes those given as null, and keeps the rest. */
export function setParams(changes: LinkParams, { replace = false, memo }: Change = {}): void {
  const { position = null, turn = null, ...others } = { ...Object.fromEntries(currentParams()), ...changes };
  const { pathname, search, hash } = currentAddress();
  const href = `${pathname}${queryOf({ position, turn, ...others })}${hash}`;
  // A plan, or a link followed while presenting, takes one entry, so that one Back leaves it. A detour has its own.
  const isOneEntry = /[?&](plan|aside)=/.test(search) && !memo?.startsWith(DETOUR);
  writeEntry(replace || isOneEntry ? "replaceState" : "pushState", {
    href,
    memo: memo ?? (replace ? currentMemo() : null),
  });
}
