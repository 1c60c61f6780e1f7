import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/teach";
import { PrintDesk } from "@/components/teach/Paper.tsx";
import { StrategyCard } from "@/components/teach/StrategyCard.tsx";
import { listing } from "../../listing.ts";

export const metadata: Metadata = listing("card");

export default function CardPage(): ReactElement {
  return (
    <PrintDesk title={t("card.title")} lead={t("card.lead")}>
      <StrategyCard />
    </PrintDesk>
  );
}
