import { createProcessor } from "@mdx-js/mdx";
import type { Nodes, Root } from "mdast";
import type { MdxJsxFlowElement, MdxJsxTextElement } from "mdast-util-mdx";
import remarkFrontmatter from "remark-frontmatter";
import * as v from "valibot";
import { parse as parseYaml } from "yaml";
import { THEMES } from "../puzzles/themes.ts";
import { ContentError, type Attributes } from "./attributes.ts";
import type { StepOutline } from "./steps.ts";

export type TagNode = MdxJsxFlowElement | MdxJsxTextElement;

const PARTS = ["rules", "tactics", "strategy", "how-machines-play", "beyond-the-game"] as const;

/** What a link to a heading ends with: "Cat’s game" is cats-game, and "Línea" is línea. */
export function anchorOf(heading: string): string {
  return heading
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} -]/gu, "")
    .replaceAll(" ", "-");
}

/** A translated heading keeps the English anchor by ending with it, as in "Empate [#draw]". */
export function anchorIn(heading: string): { anchor: string; ending: string } {
  const [ending = "", anchor = anchorOf(heading)] = / \[#([\w-]+)\]$/.exec(heading) ?? [];
  return { anchor, ending };
}

const PageHeading = v.object({ title: v.string(), summary: v.string() });
const LessonHeading = v.strictObject({
  ...PageHeading.entries,
  part: v.pipe(v.string(), v.transform(anchorOf), v.picklist(PARTS)),
  order: v.number(),
  road: v.optional(v.picklist(["main", "side"]), "side"),
  picture: v.optional(v.pipe(v.string(), v.regex(/^[XO-]{9}$/)), "---------"),
  themes: v.optional(v.array(v.picklist(THEMES)), []),
});

export type PageHeading = v.InferOutput<typeof PageHeading>;
type LessonHeading = v.InferOutput<typeof LessonHeading>;

export function parseMdx(source: string): Root {
  return createProcessor({ remarkPlugins: [remarkFrontmatter] }).parse(source);
}

function readFrontMatter<T>(tree: Root, schema: v.GenericSchema<unknown, T>): T {
  const [first] = tree.children;
  const result = v.safeParse(schema, first?.type === "yaml" ? parseYaml(first.value) : {});
  if (result.success) return result.output;
  const [issue] = result.issues;
  const [path, detail] = [v.getDotPath(issue), issue.message];
  throw new ContentError(
    path ? { tag: "content.front-matter", path, detail } : { tag: "content.front-matter-top", detail },
  );
}

export function pageHeadingOf(tree: Root): PageHeading {
  return readFrontMatter(tree, PageHeading);
}

export function lessonHeadingOf(tree: Root): LessonHeading {
  return readFrontMatter(tree, LessonHeading);
}

export function attributesOf(tag: TagNode): Attributes {
  return Object.fromEntries(
    tag.attributes.map((attribute) => {
      if (attribute.type !== "mdxJsxAttribute" || typeof attribute.value !== "string") {
        throw new ContentError({ tag: "content.not-text" });
      }
      return [attribute.name, attribute.value];
    }),
  );
}

export function outlineOf(tree: Root): StepOutline[] {
  return tree.children.flatMap((node) =>
    node.type === "mdxJsxFlowElement" &&
    (node.name === "Step" || node.name === "Extra" || node.name === "Check")
      ? [
          {
            title: attributesOf(node).title ?? "",
            isCheck: node.name === "Check",
            isExtra: node.name === "Extra",
          },
        ]
      : [],
  );
}

export function hasTag(node: Nodes, name: string): boolean {
  if (node.type === "mdxJsxFlowElement" && node.name === name) return true;
  return "children" in node && node.children.some((child) => hasTag(child, name));
}
