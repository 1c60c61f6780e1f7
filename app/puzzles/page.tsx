import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Recorded } from "@/components/progress/Recorded.tsx";
import { Puzzles } from "@/components/puzzles/Puzzles.tsx";
import { listing } from "../listing.ts";

export const metadata: Metadata = listing("puzzles");

export default function PuzzlesPage(): ReactElement {
  return (
    <Recorded>
      <Puzzles />
    </Recorded>
  );
}
