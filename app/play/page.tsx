import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Play } from "@/components/play/Play.tsx";
import { Recorded } from "@/components/progress/Recorded.tsx";
import { listing } from "../listing.ts";

export const metadata: Metadata = listing("play");

export default function PlayPage(): ReactElement {
  return (
    <Recorded>
      <Play />
    </Recorded>
  );
}
