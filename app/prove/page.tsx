import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Proof } from "@/components/proof/Proof.tsx";
import { Recorded } from "@/components/progress/Recorded.tsx";
import { GAP_LESSONS } from "@/lib/proof/boards.ts";
import { readCourse } from "../learn/course.ts";
import { listing } from "../listing.ts";

export const metadata: Metadata = listing("prove");

export default function ProvePage(): ReactElement {
  const lessons = readCourse()
    .filter(({ slug }) => Object.values(GAP_LESSONS).includes(slug))
    .map(({ slug, title, picture }) => ({ slug, title, picture }));
  return (
    <Recorded>
      <Proof lessons={lessons} />
    </Recorded>
  );
}
