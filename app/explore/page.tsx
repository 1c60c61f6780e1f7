import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Explore } from "@/components/explore/Explore.tsx";
import { listing } from "../listing.ts";

export const metadata: Metadata = listing("explore");

export default function ExplorePage(): ReactElement {
  return <Explore />;
}
