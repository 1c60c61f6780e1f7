import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/class";
import { TeachersPage } from "@/components/class/pages.tsx";
import { readCourse } from "../../learn/course.ts";
import { listing } from "../../listing.ts";

export const metadata: Metadata = listing("class");

export default function LiveClassPage(): ReactElement {
  const course = readCourse().map(({ slug, title, themes, isSidePath }) => ({
    slug,
    title,
    themes,
    isSidePath,
  }));
  return <TeachersPage title={t("title")} course={course} />;
}
