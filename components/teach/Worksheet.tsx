"use client";

import type { ReactElement } from "react";
import t from "#messages/sheets";
import { pagesOf } from "@/lib/teach/handouts.ts";
import { setParams, useParams } from "../address/url.ts";
import { ButtonLink, Row } from "../ui/Button.tsx";
import { Switch } from "../ui/Choices.tsx";
import { PrintDesk } from "./Paper.tsx";
import { PrintButton } from "./PrintButton.tsx";
import { AnswerKey, PuzzleSheets } from "./PuzzleSheets.tsx";
import { SetAlert, SetControls } from "./SetControls.tsx";
import { setLinkTo, useSetLink } from "./useSetLink.ts";

export function Worksheet(): ReactElement {
  const link = useSetLink();
  const withKey = useParams()?.get("key") !== "0";
  const setWithKey = (on: boolean): void => setParams({ key: on ? null : "0" }, { replace: true });
  const pages = pagesOf(link.set?.puzzles ?? [], link.words.notes);
  return (
    <PrintDesk
      title={t("worksheet.title")}
      lead={t(link.spec ? "worksheet.lead" : "worksheet.own-lead")}
      controls={
        <>
          <Row>
            <PrintButton disabled={link.refusal !== null} />
            <Switch on={withKey} onChange={setWithKey}>
              {t("worksheet.with-key")}
            </Switch>
          </Row>
          <SetControls link={link} />
          <Row>
            <ButtonLink look="quiet" icon="link" href={setLinkTo("/teach/hand-out/", link)}>
              {t("worksheet.hand-out")}
            </ButtonLink>
          </Row>
        </>
      }
    >
      <SetAlert link={link} />
      <PuzzleSheets pages={pages} spec={link.spec} words={link.words} />
      {withKey && link.set && (
        <AnswerKey
          puzzles={pages.flat()}
          spec={link.spec}
          title={link.words.title}
          shortfall={link.set.shortfall}
        />
      )}
    </PrintDesk>
  );
}
