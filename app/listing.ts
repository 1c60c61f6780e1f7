// How a page appears in a search or a link's preview. scripts/site/address.ts adds what needs the site's address.
import type { Metadata } from "next";
import t from "#messages/listing";

type Listed =
  | "strategy"
  | "learn"
  | "play"
  | "puzzles"
  | "explore"
  | "prove"
  | "code"
  | "teach"
  | "class"
  | "mark"
  | "worksheet"
  | "grids"
  | "card";

export function listing(page: Listed): Metadata {
  return { title: t(`${page}.title`), description: t(`${page}.description`) };
}

/** For a page that only shows what is on the visitor's device or in her link. */
export function unlisted(title: string): Metadata {
  return { title, robots: { index: false } };
}
