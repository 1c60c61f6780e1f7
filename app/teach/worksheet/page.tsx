import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/sheets";
import { Worksheet } from "@/components/teach/Worksheet.tsx";

export const metadata: Metadata = { title: t("worksheet.title") };

export default function WorksheetPage(): ReactElement {
  return <Worksheet />;
}
