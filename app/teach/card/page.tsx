import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/teach";
import { PrintDesk } from "@/components/teach/Paper.tsx";
import { StrategyCard } from "@/components/teach/StrategyCard.tsx";

export const metadata: Metadata = { title: t("card.title") };

export default function CardPage(): ReactElement {
  return (
    <PrintDesk title={t("card.title")} lead={t("card.lead")}>
      <StrategyCard />
    </PrintDesk>
  );
}
