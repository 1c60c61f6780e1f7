// The site's languages, and the way from a page to the same page in another.
import { usePathname } from "next/navigation";
import { KEPT } from "@/lib/kept/kinds.ts";
import { currentMember } from "@/lib/progress/roster.ts";
import { LOCALE } from "@/lib/text/forms.ts";
import { sitePath } from "../ui/Link.tsx";
import { readStored, writeStored } from "../storage/areas.ts";
import { roster } from "../storage/kept.ts";
import { saved } from "../storage/slots.ts";
import { workOf } from "../storage/work.ts";
import { currentAddress, currentMemo, DETOUR, setHash, useHash, useParams } from "../address/url.ts";

export interface Language {
  /** The path of its home page, such as "/es/". */
  readonly home: string;
  readonly locale: string;
  /** These two are in the language itself. */
  readonly name: string;
  readonly offer: string;
}

/** The one at the top of the site comes first. */
const LANGUAGES = JSON.parse(process.env.NEXT_PUBLIC_LANGUAGES ?? "[]") as readonly Language[];
const OWN_HOME: string = sitePath("/");
/** What all languages share, such as the relay, is here. */
export const TOP_HOME: string = LANGUAGES[0]?.home ?? OWN_HOME;
export const OTHER_LANGUAGES: readonly Language[] = LANGUAGES.filter(({ home }) => home !== OWN_HOME);

const OFFERED = KEPT.languageOffered.name;
const CARRIED = "carried-memo";
const PATIENCE_MS = 8000;

/** What follows the language in the address. */
function placeNow(): string {
  const { pathname, search, hash } = currentAddress();
  const { home = "" } = LANGUAGES.filter((each) => `${pathname}/`.startsWith(each.home)).pop() ?? {};
  return pathname.slice(home.length) + search + hash;
}

/** Added to a language's `home`, this gives the same page in it, as it now stands. */
export function usePlaceInSite(): string {
  const prerendered = usePathname().slice(1);
  useHash();
  return useParams() ? placeNow() : prerendered;
}

const learnerNow = (): string => currentMember(roster.read()).id;

function localeOf(learner: string): string | null {
  return workOf(learner, KEPT.ownLanguage).read() ?? readStored("device", KEPT.language.name);
}

/** The language that this learner chose, once in each tab, or else the browser's, once on each device. */
export function takeOffer(): Language | undefined {
  const languageOf = (tag: string): string | undefined => tag.split("-")[0];
  const chosen = localeOf(learnerNow());
  const [wanted] = (chosen ? [chosen] : navigator.languages).flatMap((tag) =>
    LANGUAGES.filter(({ locale }) => languageOf(locale) === languageOf(tag)),
  );
  const area = chosen ? "tab" : "device";
  if (!wanted || wanted.home === OWN_HOME || readStored(area, OFFERED)) return undefined;
  // Where that cannot be remembered, it would be offered on every page.
  return writeStored(area, OFFERED, "1") ? wanted : undefined;
}

async function isSaved(home: string): Promise<boolean> {
  const { href } = new URL(home, location.href);
  const registration = await navigator.serviceWorker.getRegistration(href);
  if (!registration?.active || registration.scope !== href) return false;
  // As scripts/site/service-worker.ts names them.
  return (await caches.keys()).some((name) => name.includes(` ${href} `));
}

function isHostThere(home: string): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false);
    fetch(home, { method: "HEAD", cache: "no-store", redirect: "manual" }).then(
      () => resolve(true),
      () => resolve(false),
    );
  });
}

/** Goes to this page in another language. If that would not open, it stays and returns false. */
export async function switchTo({ home, locale }: Language): Promise<boolean> {
  if (!(await isSaved(home).catch(() => false)) && !(await isHostThere(home))) return false;
  const [address, memo] = [home + placeNow(), currentMemo()];
  // Whoever else has chosen none keeps the one that she has been using.
  for (const { id } of roster.read().learners)
    workOf(id, KEPT.ownLanguage).change((own) => (id === learnerNow() ? locale : (own ?? LOCALE)));
  await saved();
  // Back leads to the old language, where an offer would only nag.
  writeStored("tab", OFFERED, "1");
  // A detour is left with Back, which would lead to the old language.
  if (memo && !memo.startsWith(DETOUR)) writeStored("tab", CARRIED, `${address} ${memo}`);
  location.assign(address);
  return true;
}

/** A learner whose turn has come gets the page in her own language. */
export function followLearner(learner: string): void {
  const own = OTHER_LANGUAGES.find(({ locale }) => locale === workOf(learner, KEPT.ownLanguage).read());
  if (own) void switchTo(own);
}

/** Takes over what the history entry held in the last language, before any screen reads it. */
function receiveMemo(): void {
  const carried = readStored("tab", CARRIED);
  if (!carried) return;
  writeStored("tab", CARRIED, null);
  const address = OWN_HOME + placeNow();
  if (carried.startsWith(`${address} `)) setHash(address, carried.slice(address.length + 1));
}

if (typeof window !== "undefined") receiveMemo();
