import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Worksheet } from "@/components/teach/Worksheet.tsx";
import { listing } from "../../listing.ts";

export const metadata: Metadata = listing("worksheet");

export default function WorksheetPage(): ReactElement {
  return <Worksheet />;
}
