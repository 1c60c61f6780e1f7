import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/teach";
import { BlankGrids } from "@/components/teach/BlankGrids.tsx";
import { PrintDesk } from "@/components/teach/Paper.tsx";

export const metadata: Metadata = { title: t("grids.title") };

export default function GridsPage(): ReactElement {
  return (
    <PrintDesk title={t("grids.title")} lead={t("grids.lead")}>
      <BlankGrids />
    </PrintDesk>
  );
}
