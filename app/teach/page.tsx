import type { Metadata } from "next";
import type { ReactElement } from "react";
import { TeachHome } from "@/components/teach/TeachHome.tsx";
import { pageHeadingOf } from "@/lib/learn/parse.ts";
import { readContent, slugsIn } from "../learn/course.ts";
import { listing } from "../listing.ts";

export const metadata: Metadata = listing("teach");

export default function TeachPage(): ReactElement {
  const plans = slugsIn("teach")
    .sort()
    .map((slug) => ({ slug, ...pageHeadingOf(readContent("teach", slug)) }));
  return <TeachHome plans={plans} />;
}
