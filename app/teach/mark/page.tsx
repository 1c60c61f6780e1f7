import type { Metadata } from "next";
import type { ReactElement } from "react";
import { MarkPage } from "@/components/teach/mark/MarkPage.tsx";
import { listing } from "../../listing.ts";

export const metadata: Metadata = listing("mark");

export default function MarkRoute(): ReactElement {
  return <MarkPage />;
}
