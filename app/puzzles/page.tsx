import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/practice";
import { Recorded } from "@/components/progress/Recorded.tsx";
import { Puzzles } from "@/components/puzzles/Puzzles.tsx";

export const metadata: Metadata = { title: t("title") };

export default function PuzzlesPage(): ReactElement {
  return (
    <Recorded>
      <Puzzles />
    </Recorded>
  );
}
