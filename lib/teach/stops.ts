import { queryOf, type LinkParams } from "../input/query.ts";
import { isPresented } from "../stage/who.ts";

export interface Slide {
  readonly kind: "slide";
  readonly title: string;
  /** Which part of the plan it is in, counting from 1. */
  readonly part: number;
  readonly questions: readonly string[];
  /** Position text, for a board that the questions are about. */
  readonly position?: string;
  /** What a live class's tablets are to do, and the words of the plan's link to it. */
  readonly handOut?: { readonly href: string; readonly text: string };
}

/** One thing that a plan puts on the screen. Stops are numbered from 1. */
export type Stop = Slide | { readonly kind: "page"; readonly href: string; readonly text: string };

const urlOf = (href: string): URL => new URL(href, "https://site.invalid");

export function isPresentedLink(href: string): boolean {
  const { pathname, searchParams } = urlOf(href);
  return isPresented(pathname, searchParams);
}

function withParams(href: string, more: (params: URLSearchParams, step?: string) => LinkParams): string {
  const { pathname, searchParams, hash } = urlOf(href);
  const step = /^#step-(\d+)$/.exec(hash)?.[1];
  return pathname + queryOf({ ...Object.fromEntries(searchParams), ...more(searchParams, step) }) + hash;
}

/** A plan's link, told where it stands in the plan. One that is outside the running order has no number. */
export function stopHref(href: string, plan: string, stop: number | null): string {
  return withParams(href, (_, step) => ({
    plan,
    stop: stop === null ? null : String(stop),
    from: step ?? null,
  }));
}

/** The same page as the clicker left it, for coming back to: a lesson's last step, or a script played through. */
export function endHref(href: string, steps: number): string {
  if (steps > 0) return `${href.split("#")[0]}#step-${steps}`;
  return withParams(href, (params) => {
    const script = params.get("next");
    return script && !params.has("moves") ? { next: null, moves: script, script } : ({} as LinkParams);
  });
}

/** The link that starts a live class on the activity at `href`, or sends it to one that is running. */
export function classHref(href: string): string {
  return `/teach/class/${queryOf({ activity: href })}`;
}

/** The reverse of `classHref`. */
export function activityOfLink(href: string): string | null {
  const { pathname, searchParams } = urlOf(href);
  return pathname === "/teach/class/" ? searchParams.get("activity") : null;
}
