import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/sheets";
import { HandOut } from "@/components/teach/HandOut.tsx";
import { unlisted } from "../../listing.ts";

export const metadata: Metadata = unlisted(t("hand-out.title"));

export default function HandOutPage(): ReactElement {
  return <HandOut />;
}
