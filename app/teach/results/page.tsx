import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/results";
import { ClassResults } from "@/components/teach/results/ClassResults.tsx";
import { outlineOf } from "@/lib/learn/parse.ts";
import { readContent, readCourse } from "../../learn/course.ts";
import { unlisted } from "../../listing.ts";

export const metadata: Metadata = unlisted(t("title"));

export default function ResultsPage(): ReactElement {
  const course = readCourse().map(({ slug, title }) => ({
    slug,
    title,
    steps: outlineOf(readContent("lessons", slug)),
  }));
  return <ClassResults course={course} />;
}
