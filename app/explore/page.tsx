import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/explore";
import { Explore } from "@/components/explore/Explore.tsx";

export const metadata: Metadata = { title: t("title") };

export default function ExplorePage(): ReactElement {
  return <Explore />;
}
