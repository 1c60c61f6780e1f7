import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/class";
import { ClassPage } from "@/components/class/teacher/ClassPage.tsx";
import { readCourse } from "../../learn/course.ts";

export const metadata: Metadata = { title: t("title"), description: t("lead") };

export default function LiveClassPage(): ReactElement {
  const course = readCourse().map(({ slug, title, themes, isSidePath }) => ({
    slug,
    title,
    themes,
    isSidePath,
  }));
  return <ClassPage course={course} />;
}
