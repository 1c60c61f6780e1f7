import type { Metadata } from "next";
import type { ReactElement } from "react";
import t from "#messages/site";
import { ButtonLink, Row } from "@/components/ui/Button.tsx";
import { Page } from "@/components/ui/Panels.tsx";

export const metadata: Metadata = { title: t("not-found.title") };

export default function NotFound(): ReactElement {
  return (
    <Page title={t("not-found.heading")} lead={t("not-found.lead")}>
      <Row>
        <ButtonLink look="primary" href="/learn/">
          {t("not-found.learn")}
        </ButtonLink>
        <ButtonLink href="/play/">{t("not-found.play")}</ButtonLink>
        <ButtonLink href="/puzzles/">{t("not-found.puzzles")}</ButtonLink>
        <ButtonLink href="/">{t("not-found.home")}</ButtonLink>
      </Row>
    </Page>
  );
}
