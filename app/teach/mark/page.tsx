import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/mark";
import { MarkPage } from "@/components/teach/mark/MarkPage.tsx";

export const metadata: Metadata = { title: t("title") };

export default function MarkRoute(): ReactElement {
  return <MarkPage />;
}
