import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/code";
import { CodePage } from "@/components/code/CodePage.tsx";
import { Recorded } from "@/components/progress/Recorded.tsx";

export const metadata: Metadata = { title: t("title"), description: t("description") };

export default function CodeRoute(): ReactElement {
  return (
    <Recorded>
      <CodePage />
    </Recorded>
  );
}
