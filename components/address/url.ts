import { useSyncExternalStore } from "react";
import { queryOf, readQuery, type LinkParams } from "@/lib/input/query.ts";
import { newAudience } from "../ui/audience.ts";

const audience = newAudience();

/**
 * A change that the page shows and the address bar does not yet. Browsers ration History calls: past the limit
 * WebKit and Firefox throw, and Chrome ignores them. So the page reads this first, and the address catches up.
 */
let unwritten: { readonly url: URL; readonly memo: string | null; readonly isNewEntry: boolean } | null =
  null;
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
  const { url, memo, isNewEntry } = unwritten;
  try {
    // Next's own state is carried along, which spares its router a render that no page here needs.
    history[isNewEntry ? "pushState" : "replaceState"]({ ...history.state, memo }, "", url.href);
  } catch {
    return catchUpSoon();
  }
  if (location.href === url.href && writtenMemo() === memo) unwritten = null;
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
  addEventListener("popstate", dropUnwritten);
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

/** All that a held key does shares the entry of its first press. */
function write(method: "pushState" | "replaceState", memo: string | null, url: string): void {
  const isNewEntry = (method === "pushState" && !isKeyHeld) || (unwritten?.isNewEntry ?? false);
  unwritten = { url: new URL(url, currentAddress().href), memo, isNewEntry };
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
  write("replaceState", memo, hash);
}

export function currentMemo(): string | null {
  return unwritten ? unwritten.memo : writtenMemo();
}

function writtenMemo(): string | null {
  const state: unknown = history.state;
  return state && typeof state === "object" && "memo" in state && typeof state.memo === "string"
    ? state.memo
    : null;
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
  const url = `${pathname}${queryOf({ position, turn, ...others })}${hash}`;
  // A plan, or a link followed while presenting, takes one entry, so that one Back leaves it. A detour has its own.
  const isOneEntry = /[?&](plan|aside)=/.test(search) && !memo?.startsWith(DETOUR);
  write(replace || isOneEntry ? "replaceState" : "pushState", memo ?? (replace ? currentMemo() : null), url);
}
