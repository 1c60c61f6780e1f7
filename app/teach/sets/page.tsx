import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/sets";
import { MySets } from "@/components/teach/sets/MySets.tsx";

export const metadata: Metadata = { title: t("title") };

export default function SetsPage(): ReactElement {
  return <MySets />;
}
