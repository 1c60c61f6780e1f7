import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/progress";
import { ProgressPage } from "@/components/progress/ProgressPage.tsx";
import { StickerPage } from "@/components/proof/StickerPage.tsx";
import { readCourse } from "../learn/course.ts";
import { unlisted } from "../listing.ts";

export const metadata: Metadata = unlisted(t("title"));

export default function Progress(): ReactElement {
  return (
    <ProgressPage>
      <StickerPage course={readCourse()} />
    </ProgressPage>
  );
}
