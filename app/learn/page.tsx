import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/learn";
import { Course } from "@/components/learn/Course.tsx";
import { pageHeadingOf } from "@/lib/learn/parse.ts";
import { readContent, readCourse, slugsIn } from "./course.ts";

export const metadata: Metadata = { title: t("title") };

export default function LearnPage(): ReactElement {
  const references = slugsIn("reference").map((slug) => ({
    slug,
    ...pageHeadingOf(readContent("reference", slug)),
  }));
  return <Course lessons={readCourse()} references={references} />;
}
