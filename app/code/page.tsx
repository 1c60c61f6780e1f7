import type { Metadata } from "next";
import type { ReactElement } from "react";
import { CodePage } from "@/components/code/CodePage.tsx";
import { Recorded } from "@/components/progress/Recorded.tsx";
import { listing } from "../listing.ts";

export const metadata: Metadata = listing("code");

export default function CodeRoute(): ReactElement {
  return (
    <Recorded>
      <CodePage />
    </Recorded>
  );
}
