import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/sets";
import { MySets } from "@/components/teach/sets/MySets.tsx";
import { unlisted } from "../../listing.ts";

export const metadata: Metadata = unlisted(t("title"));

export default function SetsPage(): ReactElement {
  return <MySets />;
}
