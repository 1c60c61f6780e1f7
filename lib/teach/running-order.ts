// A plan as one presentation, read from its own text.
import type { Link, Nodes, Root } from "mdast";
import { attributesOf } from "../learn/parse.ts";
import { activityOfLink, isPresentedLink, type Slide, type Stop } from "./stops.ts";

/** A part of the lesson gives its length in brackets at the end of its heading. The other sections are notes. */
const TIMED = /^(.+?)\s*\(\d+[^)]*\)$/;

function textOf(node: Nodes): string {
  if (node.type === "mdxJsxTextElement")
    throw new Error("A heading, link or question that goes on a plan’s slide cannot hold a tag");
  return "children" in node ? node.children.map(textOf).join("") : "value" in node ? node.value : "";
}

function linksIn(node: Nodes): Link[] {
  return node.type === "link" ? [node] : "children" in node ? node.children.flatMap(linksIn) : [];
}

/**
 * Each part opens with a slide, and then follows its own text: a presented link is a page, and a question or a link
 * for the tablets is on a slide. A slide shows the part's latest diagram, with nothing drawn on it.
 */
export function runningOrder(plan: Root): Stop[] {
  const stops: Stop[] = [];
  let parts = 0;
  let blank: Slide | null = null;

  /** A slide holds one question, so that none gives away the one before. */
  function ask(part: Slide, question: string): void {
    const last = stops.at(-1);
    if (last?.kind === "slide" && last.questions.length === 0 && !last.handOut) stops.pop();
    stops.push({ ...part, questions: [question] });
  }

  for (const node of plan.children) {
    if (node.type === "heading") {
      const title = TIMED.exec(textOf(node))?.[1];
      blank = title ? { kind: "slide", title, part: (parts += 1), questions: [] } : null;
      if (blank) stops.push(blank);
    } else if (!blank) continue;
    else if (node.type === "blockquote") ask(blank, textOf(node));
    else if (node.type === "mdxJsxFlowElement" && node.name === "Diagram")
      blank = { ...blank, position: attributesOf(node).position } as Slide;
    else
      for (const link of linksIn(node)) {
        const [href, text] = [activityOfLink(link.url), textOf(link)];
        if (href) stops.push({ ...blank, handOut: { href, text }, position: undefined });
        else if (isPresentedLink(link.url)) stops.push({ kind: "page", href: link.url, text });
      }
  }
  return stops;
}
