import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Root } from "mdast";
import t from "#messages/learn";
import { lessonHeadingOf, parseMdx } from "@/lib/learn/parse.ts";
import type { LessonSummary } from "@/lib/progress/course.ts";

/** next.config.mjs writes the language in as a constant, so the routes bundle only its MDX. */
const CONTENT: string = join(process.cwd(), "content", process.env.CONTENT_LANGUAGE ?? "");

export function slugsIn(folder: string): string[] {
  return readdirSync(join(CONTENT, folder))
    .filter((file) => file.endsWith(".mdx"))
    .map((file) => file.slice(0, -".mdx".length));
}

export function readContent(folder: string, slug: string): Root {
  return parseMdx(readFileSync(join(CONTENT, folder, `${slug}.mdx`), "utf8"));
}

/** The lessons in order, the main road first, read from their files at build time. */
export function readCourse(): LessonSummary[] {
  return slugsIn("lessons")
    .map((slug) => ({ slug, ...lessonHeadingOf(readContent("lessons", slug)) }))
    .sort((a, b) => Number(a.road === "side") - Number(b.road === "side") || a.order - b.order)
    .map(({ slug, title, summary, part, themes, road, picture }) => ({
      slug,
      title,
      summary,
      part: t(`part.${part}`),
      themes,
      isSidePath: road === "side",
      picture,
    }));
}
