// A page's place in a lesson plan. The plan's own page knows the running order, and sends the clicker on.
import { queryOf, readQuery } from "@/lib/input/query.ts";
import type { Steps } from "@/lib/stage/clicker.ts";
import { PRESENTABLE } from "@/lib/stage/who.ts";
import { readStored, writeStored } from "../storage/areas.ts";
import { sitePath } from "../ui/Link.tsx";

const FULL_SCREEN = "full-screen";
/** A presentation begun from one of these closes back to it. */
const TEACHERS_PAGES = ["/teach/", "/teach/sets/", "/teach/results/", "/teach/class/"];

export interface Surroundings extends Steps {
  /** The teacher's page that this one was opened from. */
  readonly home: string | null;
  readonly isInPlan: boolean;
}

/** A browser leaves full screen with each page, and allows it again only at a key press. */
export function resumeFullScreen(): void {
  if (!readStored("tab", FULL_SCREEN)) return;
  writeStored("tab", FULL_SCREEN, null);
  if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
}

/** Goes to another page of the same presentation, in the same entry of the history. */
export function presentPage(url: string): void {
  if (document.fullscreenElement) writeStored("tab", FULL_SCREEN, "1");
  document.documentElement.removeAttribute("data-ready");
  location.replace(url);
}

function goToStop(home: string, stop: number, isBack: boolean): void {
  presentPage(home + queryOf({ present: "1", stop: String(stop), back: isBack ? "1" : null }));
}

/** Where the clicker goes when this page's own steps run out. */
export function surroundingsOf(params: URLSearchParams): Surroundings {
  const plan = /^[a-z\d-]+$/.exec(params.get("plan") ?? "")?.[0];
  const opener = TEACHERS_PAGES.map(sitePath).find((path) => document.referrer === location.origin + path);
  const home = plan ? sitePath(`/teach/plans/${plan}/`) : (opener ?? null);
  const stop = Number(params.get("stop"));
  const back = (): void => history.back();
  const around = { home, isInPlan: plan !== undefined };
  if (params.has("aside")) return { ...around, onPrevious: back, onNext: back };
  if (!plan || !home) return around;
  if (!(Number.isInteger(stop) && stop > 0)) return { ...around, onNext: () => location.replace(home) };
  return {
    ...around,
    onPrevious: () => goToStop(home, stop - 1, true),
    onNext: () => goToStop(home, stop + 1, false),
  };
}

/** A link followed in front of a class, as to the glossary, is presented too, and the clicker comes back from it. */
export function keepPresenting({ target }: Event): void {
  const link = target instanceof Element ? target.closest("a") : null;
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  const url = new URL(link.href);
  if (!PRESENTABLE.test(url.pathname) || url.searchParams.has("present")) return;
  const plan = readQuery(location.search).get("plan");
  link.search = queryOf({ ...Object.fromEntries(url.searchParams), present: "1", plan, aside: "1" });
}

/** Names this stop of a plan, so that the class's work there is found again on coming back. */
export function stopOf(params: URLSearchParams | null): string | undefined {
  return params?.has("plan") ? `${params.get("plan")}-${params.get("stop")}` : undefined;
}
