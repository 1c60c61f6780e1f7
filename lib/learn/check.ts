import type { Nodes, Root } from "mdast";
import type { Refusal } from "../game/parsed.ts";
import { readExploreLink } from "../input/link.ts";
import { ContentError, type FaultFact } from "./attributes.ts";
import { attributesOf, lessonHeadingOf, outlineOf, pageHeadingOf, parseMdx, type TagNode } from "./parse.ts";
import { ruleFor, TAG_RULES, type TagRule } from "./tags.ts";

/** A lesson is made of steps. A reference page is not. A teacher's page may also give minutes and ages in digits. */
export type ContentKind = "lesson" | "reference" | "teacher";

interface Fault {
  readonly line: number;
  /** The tag that the fault is in, if any. */
  readonly tagName: string | null;
  readonly facts: readonly FaultFact[];
}

const isTag = (node: Nodes): node is TagNode =>
  node.type === "mdxJsxFlowElement" || node.type === "mdxJsxTextElement";
const childrenOf = (node: Nodes): readonly Nodes[] => ("children" in node ? node.children : []);
const kindOf = (node: Nodes): TagRule["kind"] | undefined =>
  isTag(node) ? ruleFor(node.name)?.kind : undefined;
const isBoard = (node: Nodes): boolean => kindOf(node) === "task" || kindOf(node) === "board";

/** Board sizes and years are not figures that the solver could check. */
const UNCHECKED_FIGURE = /(?:^|[^\d×])(?!(?:19|20)\d\d\b)(\d+)(?![\d×])/;

function checkTag(tag: TagNode): void {
  const rule = ruleFor(tag.name);
  if (!rule) throw new ContentError({ tag: "content.no-such-tag", known: Object.keys(TAG_RULES).join(", ") });
  const attributes = attributesOf(tag);
  const stranger = Object.keys(attributes).find((name) => !rule.attributes.includes(name));
  if (stranger)
    throw new ContentError({
      tag: "content.no-such-attribute",
      name: stranger,
      known: rule.attributes.join(", "),
      count: rule.attributes.length,
    });
  for (const check of rule.checks) check(attributes);
  if (rule.kind !== "step") return;

  const boards = childrenOf(tag).filter(isBoard);
  // A check with written choices holds its spare questions too.
  const isQuiz = tag.name === "Check" && boards.every((board) => isTag(board) && board.name === "Predict");
  if (boards.length === 0 || (boards.length > 1 && !isQuiz))
    throw new ContentError({ tag: "content.board-count", count: boards.length });
  if (tag.name === "Check" && !boards.some((board) => kindOf(board) === "task"))
    throw new ContentError({ tag: "content.no-task" });
}

function checkNode(node: Nodes, parents: readonly Nodes[], kind: ContentKind): void {
  if (node.type === "mdxjsEsm" || node.type === "mdxFlowExpression" || node.type === "mdxTextExpression") {
    throw new ContentError({ tag: "content.code" });
  }
  if (isTag(node)) checkTag(node);
  if (kind === "lesson" && parents.length === 1 && node.type !== "yaml" && kindOf(node) !== "step") {
    throw new ContentError({ tag: "content.outside-step" });
  }
  if (node.type === "link" && node.url.startsWith("/explore/?")) {
    const [problem] = readExploreLink(new URLSearchParams(node.url.split("?")[1])).problems;
    if (problem) throw new ContentError({ tag: "content.bad-link" }, problem.fact);
  }
  if (
    node.type === "text" &&
    kind !== "teacher" &&
    !parents.some((each) => isTag(each) && each.name === "Claim")
  ) {
    const figure = UNCHECKED_FIGURE.exec(node.value)?.[1];
    if (figure) throw new ContentError({ tag: "content.unchecked-figure", figure });
  }
}

function checkPage(tree: Root, kind: ContentKind): void {
  if (kind !== "lesson") return void pageHeadingOf(tree);
  lessonHeadingOf(tree);
  const steps = outlineOf(tree);
  if (new Set(steps.map((step) => step.title)).size < steps.length)
    throw new ContentError({ tag: "content.same-title" });
  if (!steps.some((step) => step.isCheck)) throw new ContentError({ tag: "content.no-check" });
}

function factsIn(error: Error): readonly FaultFact[] {
  if (error instanceof ContentError) return error.facts;
  // `orThrow` gives the refusal as the cause. Anything else is the MDX or YAML parser's, in its own words.
  const refusal = error.cause as Partial<Refusal> | undefined;
  return [refusal?.fact ?? { tag: "content.unreadable", detail: error.message }];
}

/** Every fault in one MDX file: a false claim, an illegal position, an unknown tag, an unchecked figure. */
export function faultsIn(source: string, kind: ContentKind): Fault[] {
  const faults: Fault[] = [];
  function attempt(line: number, tagName: string | null, check: () => void): void {
    try {
      check();
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      // The MDX parser's errors know their own line.
      faults.push({
        line: "line" in error && typeof error.line === "number" ? error.line : line,
        tagName,
        facts: factsIn(error),
      });
    }
  }
  function visit(node: Nodes, parents: readonly Nodes[]): void {
    attempt(node.position?.start.line ?? 1, isTag(node) ? node.name : null, () =>
      checkNode(node, parents, kind),
    );
    for (const child of childrenOf(node)) visit(child, [...parents, node]);
  }

  attempt(1, null, () => {
    const tree = parseMdx(source);
    visit(tree, []);
    checkPage(tree, kind);
  });
  return faults;
}
