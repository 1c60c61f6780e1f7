import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/language";
import { SavedTwin } from "@/components/language/SavedTwin.tsx";
import { Row } from "@/components/ui/Button.tsx";
import { Page } from "@/components/ui/Panels.tsx";
import { unlisted } from "../listing.ts";

export const metadata: Metadata = unlisted(t("unsaved-title"));

/** With no network, the service worker shows this for a link to a language that has not been saved. */
export default function UnsavedPage(): ReactElement {
  return (
    <Page title={t("unsaved-title")} lead={t("unsaved")}>
      <Row>
        <SavedTwin />
      </Row>
    </Page>
  );
}
