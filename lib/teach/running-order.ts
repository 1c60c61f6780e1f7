// A plan as one presentation, read from its own text.
import type { Nodes, Root } from "mdast";
import { isPresentedLink, type Slide, type Stop } from "./stops.ts";

/** A part of the lesson gives its length in brackets at the end of its heading. The other sections are notes. */
const TIMED = /^(.+?)\s*\(\d+[^)]*\)$/;

function textOf(node: Nodes): string {
  if (node.type === "mdxJsxTextElement")
    throw new Error("A heading, link or question that goes on a plan’s slide cannot hold a tag");
  return "children" in node ? node.children.map(textOf).join("") : "value" in node ? node.value : "";
}

function presentedIn(node: Nodes): Stop[] {
  if (node.type !== "link") return "children" in node ? node.children.flatMap(presentedIn) : [];
  return isPresentedLink(node.url) ? [{ kind: "page", href: node.url, text: textOf(node) }] : [];
}

/** Each part is a slide, with the questions that come before its first link, and then the pages that it presents. */
export function runningOrder(plan: Root): Stop[] {
  const stops: Stop[] = [];
  let isTimed = false;
  for (const node of plan.children) {
    const last = stops.at(-1);
    if (node.type === "heading") {
      const title = TIMED.exec(textOf(node))?.[1];
      isTimed = title !== undefined;
      if (title) stops.push({ kind: "slide", title, questions: [] });
    } else if (isTimed && node.type === "blockquote" && last?.kind === "slide") {
      const slide: Slide = { ...last, questions: [...last.questions, textOf(node)] };
      stops.splice(-1, 1, slide);
    } else if (isTimed) stops.push(...presentedIn(node));
  }
  return stops;
}
