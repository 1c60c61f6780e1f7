import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/join";
import { Join } from "@/components/class/pupil/Join.tsx";

export const metadata: Metadata = { title: t("title") };

export default function JoinPage(): ReactElement {
  return <Join />;
}
