import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Course } from "@/components/learn/Course.tsx";
import { pageHeadingOf } from "@/lib/learn/parse.ts";
import { readContent, readCourse, slugsIn } from "./course.ts";
import { listing } from "../listing.ts";

export const metadata: Metadata = listing("learn");

export default function LearnPage(): ReactElement {
  const references = slugsIn("reference").map((slug) => ({
    slug,
    ...pageHeadingOf(readContent("reference", slug)),
  }));
  return <Course lessons={readCourse()} references={references} />;
}
