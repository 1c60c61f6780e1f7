import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/teach";
import { TeachHome } from "@/components/teach/TeachHome.tsx";
import { pageHeadingOf } from "@/lib/learn/parse.ts";
import { readContent, slugsIn } from "../learn/course.ts";

export const metadata: Metadata = {
  title: t("title"),
  description: t("description"),
};

export default function TeachPage(): ReactElement {
  const plans = slugsIn("teach")
    .sort()
    .map((slug) => ({ slug, ...pageHeadingOf(readContent("teach", slug)) }));
  return <TeachHome plans={plans} />;
}
