import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/join";
import { PupilsPage } from "@/components/class/pages.tsx";
import { unlisted } from "../listing.ts";

export const metadata: Metadata = unlisted(t("title"));

export default function JoinPage(): ReactElement {
  return <PupilsPage title={t("title")} />;
}
