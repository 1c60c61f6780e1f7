import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/teach";
import { BlankGrids } from "@/components/teach/BlankGrids.tsx";
import { PrintDesk } from "@/components/teach/Paper.tsx";
import { listing } from "../../listing.ts";

export const metadata: Metadata = listing("grids");

export default function GridsPage(): ReactElement {
  return (
    <PrintDesk title={t("grids.title")} lead={t("grids.lead")}>
      <BlankGrids />
    </PrintDesk>
  );
}
