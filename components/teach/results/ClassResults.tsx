"use client";

import { useEffect, useMemo, useState, type ReactElement } from "react";
import names from "#messages/names";
import t from "#messages/results";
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
import { PasteCodes } from "./PasteCodes.tsx";
import { SetResults } from "./SetResults.tsx";
import styles from "./Results.module.css";

const { compare } = new Intl.Collator(names("locale"), { numeric: true, sensitivity: "accent" });

export function ClassResults(): ReactElement {
  const codes = useStorageValue(keptResults.read)?.codes;
  const tables = useMemo(() => classTables(resultsIn(codes ?? []), compare), [codes]);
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
        {tables.map((table) => (
          <SetResults key={table.key} table={table} onErase={erase} />
        ))}
        {codes && tables.length === 0 && (
          <Card>
            {rich(
              t.parts("empty", {
                sets: (text) => <Link href="/teach/sets/">{text}</Link>,
                seeded: (text) => <Link href="/teach/hand-out/">{text}</Link>,
              }),
            )}
          </Card>
        )}
        {codes && codes.length > 0 && (
          <Row className={styles.screenOnly}>
            <PrintButton />
            <Button icon="save" onClick={exportEverything}>
              {t("export")}
            </Button>
            <Confirm
              label={t("erase.all")}
              question={t("erase.all-question")}
              yes={t("erase.yes")}
              onConfirm={() => erase(codes)}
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
