import { useRef, useState, type ReactElement } from "react";
import t from "#messages/results";
import { queryOf } from "@/lib/input/query.ts";
import { boardsParam, fragmentOf } from "@/lib/puzzles/boards.ts";
import { EMPTY_SHELF, wordsOfBoards } from "@/lib/puzzles/shelf.ts";
import { hardestBoards, isProof, type ClassTable, type PupilRow } from "@/lib/teach/results/table.ts";
import { isolated } from "@/lib/text/forms.ts";
import { useStorageValue } from "../../storage/areas.ts";
import { Confirm, Question } from "../../progress/Confirm.tsx";
import { shelf } from "../../progress/shelf.ts";
import { Button, ButtonLink, Row } from "../../ui/Button.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { Link } from "../../ui/Link.tsx";
import { HardBoards } from "./HardBoards.tsx";
import { dropCodes } from "./kept.ts";
import { PupilGrid } from "./PupilGrid.tsx";
import { csvRows, pupilName, setTitle } from "./words.ts";
import { saveCsv } from "../saveCsv.ts";
import styles from "./Results.module.css";

const HARDEST = 3;

interface Props {
  readonly table: ClassTable;
  readonly onErase: (codes: readonly string[]) => void;
}

export function SetResults({ table, onErase }: Props): ReactElement {
  const { key, source, pupils } = table;
  // A code holds only the boards, so the title and notes come from her own copy of the set.
  const own = useStorageValue(shelf.read) ?? EMPTY_SHELF;
  const words = wordsOfBoards(own, key.split(","));
  const title = setTitle(table, own);
  const [notice, setNotice] = useState("");
  const [leaving, setLeaving] = useState<PupilRow | null>(null);
  const said = useRef<HTMLParagraphElement>(null);
  const missed = hardestBoards(table);
  const hardest = missed.slice(0, HARDEST);
  const presentation = `/puzzles/${queryOf({ boards: boardsParam(hardest.map(({ puzzle }) => puzzle)), present: "1" })}${fragmentOf({ title: t("hardest.again"), notes: hardest.map(({ number }) => words.notes[number - 1] ?? "") })}`;

  function remove(pupil: PupilRow): void {
    if (pupils.length === 1) return onErase([pupil.code]);
    dropCodes([pupil.code]);
    setNotice(t("table.removed", { name: isolated(pupilName(pupil)) }));
    // Her row had the focus.
    said.current?.focus({ preventScroll: true });
  }

  return (
    <section className={styles.set} aria-label={title}>
      <header>
        <h2 dir="auto">{title}</h2>
        <p>{t("set.size", { count: pupils.length })}</p>
        {words.title && <p>{t("set.board-count", { count: table.boards.length })}</p>}
        {!isProof(source) && (
          <Link
            className={styles.screenOnly}
            href={source.kind === "seeded" ? key : `/puzzles/${queryOf({ boards: key })}${fragmentOf(words)}`}
          >
            {t("set.open")}
          </Link>
        )}
      </header>
      <Row className={styles.screenOnly}>
        {hardest.length > 0 && (
          <ButtonLink look="primary" icon="screen" href={presentation}>
            {t("hardest.present", { count: hardest.length })}
          </ButtonLink>
        )}
        <Button icon="save" onClick={() => saveCsv(csvRows(table), t("csv.name"))}>
          {t("csv.save")}
        </Button>
      </Row>
      <h3>{t("hardest.title")}</h3>
      <p className={styles.small}>{t(hardest.length > 0 ? "hardest.about" : "hardest.none")}</p>
      <HardBoards boards={hardest} />
      {missed.length > HARDEST && (
        <Drawer className={styles.screenOnly} summary={t("hardest.rest", { count: missed.length - HARDEST })}>
          <HardBoards boards={missed.slice(HARDEST)} />
        </Drawer>
      )}
      {pupils.some(({ namesake }) => namesake > 0) && <p>{t("set.namesakes")}</p>}
      <PupilGrid table={table} title={title} onRemove={setLeaving} />
      <Row className={styles.screenOnly}>
        <Confirm
          label={t("erase.set")}
          question={t("erase.set-question")}
          yes={t("erase.yes")}
          onConfirm={() => onErase(pupils.map(({ code }) => code))}
        />
        <p ref={said} tabIndex={-1} aria-live="polite">
          {notice}
        </p>
      </Row>
      {leaving && (
        <Question
          question={t("table.remove-question", { name: isolated(pupilName(leaving)) })}
          yes={t("erase.yes")}
          onConfirm={() => remove(leaving)}
          onClose={() => setLeaving(null)}
        />
      )}
    </section>
  );
}
