"use client";

import { useEffect, useMemo, useState, type ReactElement } from "react";
import names from "#messages/names";
import t from "#messages/results";
import { furthestOf } from "@/lib/teach/results/latest.ts";
import { lessonTables, type LessonOutline } from "@/lib/teach/results/lessons.ts";
import { classTables } from "@/lib/teach/results/table.ts";
import { NotReady } from "../../address/Ready.tsx";
import { probeDevice } from "../../storage/slots.ts";
import { useStorageValue } from "../../storage/areas.ts";
import { Confirm } from "../../progress/Confirm.tsx";
import { exportEverything } from "../../progress/exporting.ts";
import { Button, Row } from "../../ui/Button.tsx";
import { Link } from "../../ui/Link.tsx";
import { Card, Page } from "../../ui/Panels.tsx";
import { rich } from "../../ui/rich.ts";
import { PrintButton } from "../PrintButton.tsx";
import { dropCodes, keptResults, resultsIn } from "./kept.ts";
import { Everyone } from "./Everyone.tsx";
import { LessonResults } from "./LessonResults.tsx";
import { PasteCodes } from "./PasteCodes.tsx";
import { erasePupil, keptPupils } from "./pupils.ts";
import { SetResults } from "./SetResults.tsx";
import styles from "./Results.module.css";

const { compare } = new Intl.Collator(names("locale"), { numeric: true, sensitivity: "accent" });

export function ClassResults({ course }: { readonly course: readonly LessonOutline[] }): ReactElement {
  const codes = useStorageValue(keptResults.read)?.codes;
  const [tables, lessons] = useMemo(() => {
    // An imported file may bring an earlier stage of work that is already here.
    const found = furthestOf(resultsIn(codes ?? []));
    return [classTables(found, compare), lessonTables(found, course, compare)] as const;
  }, [codes, course]);
  const pupils = useStorageValue(keptPupils.read)?.pupils ?? [];
  const isEmpty = codes?.length === 0 && pupils.length === 0;
  // Erasing empties the box too, or its codes would come back with the next paste.
  const [erasures, setErasures] = useState(0);
  useEffect(probeDevice, []);

  function erase(gone: readonly string[]): void {
    dropCodes(gone);
    setErasures(erasures + 1);
  }

  return (
    <div className={styles.results}>
      <Page title={t("title")} lead={<span className={styles.screenOnly}>{t("lead")}</span>}>
        {codes ? <PasteCodes key={erasures} /> : <NotReady />}
        <Everyone sets={tables} lessons={lessons} compare={compare} onErase={erase} />
        {lessons.map((table) => (
          <LessonResults key={table.slug} table={table} onErase={erase} />
        ))}
        {tables.map((table) => (
          <SetResults key={table.key} table={table} onErase={erase} />
        ))}
        {isEmpty && (
          <Card>
            {rich(
              t.parts("empty", {
                live: (text) => <Link href="/teach/class/">{text}</Link>,
                sets: (text) => <Link href="/teach/sets/">{text}</Link>,
                seeded: (text) => <Link href="/teach/hand-out/">{text}</Link>,
              }),
            )}
          </Card>
        )}
        {codes && !isEmpty && (
          <Row className={styles.screenOnly}>
            <PrintButton />
            <Button icon="save" onClick={exportEverything}>
              {t("export")}
            </Button>
            <Confirm
              label={t("erase.all")}
              question={t("erase.all-question")}
              yes={t("erase.yes")}
              onConfirm={() => (erase(codes), pupils.forEach(({ id }) => erasePupil(id)))}
            />
          </Row>
        )}
        {codes && (
          <p className={`${styles.small} ${styles.screenOnly}`}>
            {rich(t.parts("kept", { link: (text) => <Link href="/progress/#keep">{text}</Link> }))}
          </p>
        )}
        {codes && <p className={styles.small}>{t("honest")}</p>}
      </Page>
    </div>
  );
}
