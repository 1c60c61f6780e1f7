import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/results";
import { ClassResults } from "@/components/teach/results/ClassResults.tsx";

export const metadata: Metadata = { title: t("title") };

export default function ResultsPage(): ReactElement {
  return <ClassResults />;
}
