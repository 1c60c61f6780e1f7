import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/play";
import { Play } from "@/components/play/Play.tsx";
import { Recorded } from "@/components/progress/Recorded.tsx";

export const metadata: Metadata = { title: t("title") };

export default function PlayPage(): ReactElement {
  return (
    <Recorded>
      <Play />
    </Recorded>
  );
}
