"use client";

import type { ReactElement, ReactNode } from "react";
import t from "#messages/sheets";
import { isLoopback, scannable } from "@/lib/teach/handouts.ts";
import { classHref } from "@/lib/teach/stops.ts";
import { CopyLink } from "../share/CopyLink.tsx";
import { ButtonLink, Row } from "../ui/Button.tsx";
import { addressOf } from "../ui/Link.tsx";
import { Alert, Card } from "../ui/Panels.tsx";
import { rich } from "../ui/rich.ts";
import { PaperSheet, PrintDesk } from "./Paper.tsx";
import { PrintButton } from "./PrintButton.tsx";
import { QrCode } from "../share/QrCode.tsx";
import { SetAlert, SetControls } from "./SetControls.tsx";
import { setLinkTo, useSetLink, type SetLink } from "./useSetLink.ts";
import styles from "./HandOut.module.css";

function OnlyThisComputer(): ReactElement {
  const code = (text: ReactNode): ReactElement => <code translate="no">{text}</code>;
  return (
    <Card className={styles.advice}>
      <h2>{t("loopback.title")}</h2>
      <p>{rich(t.parts("loopback.why", { host: location.host, code }))}</p>
      <ol>
        <li>{rich(t.parts("loopback.restart", { code }))}</li>
        <li>{t("loopback.open")}</li>
        <li>{t("loopback.return")}</li>
      </ol>
      <p>{t("loopback.wifi")}</p>
    </Card>
  );
}

function Invitation({ link, count }: { readonly link: SetLink; readonly count: number }): ReactElement {
  const href = setLinkTo("/puzzles/", link);
  const { title } = link.words;
  const withoutNotes = addressOf(setLinkTo("/puzzles/", { ...link, words: { title, notes: [] } }));
  const { address, dropped } = scannable(addressOf(href), withoutNotes);
  return (
    <>
      {dropped && (
        <div className={styles.dense}>
          <Alert title={t("hand-out.dense")}>{t(`hand-out.without.${dropped}`)}</Alert>
        </div>
      )}
      <PaperSheet title={title || t("hand-out.scan", { count })} note={t("hand-out.note")}>
        <div className={styles.code}>
          <QrCode text={address} label={t("hand-out.code")} />
          <p className={link.spec ? undefined : styles.long}>{address}</p>
        </div>
      </PaperSheet>
      <Row className={styles.actions}>
        <CopyLink href={href} />
        <PrintButton />
      </Row>
    </>
  );
}

export function HandOut(): ReactElement {
  const link = useSetLink();
  const href = setLinkTo("/puzzles/", link);
  return (
    <PrintDesk
      title={t("hand-out.title")}
      lead={t("hand-out.lead")}
      controls={
        <>
          <SetControls link={link} />
          <Row>
            <ButtonLink href={href}>{t("hand-out.try")}</ButtonLink>
            <ButtonLink href={setLinkTo("/puzzles/", link, { present: "1" })}>
              {t("hand-out.present")}
            </ButtonLink>
            <ButtonLink href={classHref(href)}>{t("hand-out.class")}</ButtonLink>
            <ButtonLink href={setLinkTo("/teach/worksheet/", link)}>{t("hand-out.worksheet")}</ButtonLink>
            <ButtonLink href="/teach/results/">{t("hand-out.results")}</ButtonLink>
          </Row>
        </>
      }
    >
      <SetAlert link={link} />
      {link.set &&
        (isLoopback(location.hostname) ? (
          <OnlyThisComputer />
        ) : (
          <Invitation link={link} count={link.set.puzzles.length} />
        ))}
    </PrintDesk>
  );
}
