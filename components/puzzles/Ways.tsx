import type { ReactElement } from "react";
import t from "#messages/practice";
import themeName from "#messages/themes";
import { isFinished, type PuzzleRound } from "@/lib/progress/practice/round.ts";
import { themeHref } from "@/lib/puzzles/link.ts";
import { THEMES } from "@/lib/puzzles/themes.ts";
import { Button, ButtonLink, Row } from "../ui/Button.tsx";
import { Drawer } from "../ui/Drawer.tsx";
import { titleOf } from "./RoundHeader.tsx";
import { carryOn, startAfresh, useHalfDone } from "./useRound.ts";
import styles from "./Puzzles.module.css";

/** The ways to practise. */
export function Ways({ shown }: { readonly shown: PuzzleRound | null }): ReactElement {
  const current = shown && !isFinished(shown) ? shown.kind : null;
  const halfDone = useHalfDone(shown);
  const way = (kind: "practice" | "streak"): ReactElement => (
    <Button aria-current={current === kind || undefined} onClick={() => startAfresh({ kind })}>
      {t(`ways.${kind}`)}
    </Button>
  );
  return (
    <section aria-label={t("ways.label")} className={styles.ways}>
      <Row>
        {way("practice")}
        {way("streak")}
      </Row>
      {halfDone && (
        <Row>
          <Button icon="next" onClick={() => carryOn(halfDone)}>
            {t("ways.carry-on", { title: titleOf(halfDone) })}
          </Button>
        </Row>
      )}
      <Drawer summary={t("ways.theme")}>
        <div className={styles.themes}>
          {THEMES.map((theme) => (
            <ButtonLink key={theme} href={themeHref(theme)}>
              {themeName(theme)}
            </ButtonLink>
          ))}
        </div>
      </Drawer>
    </section>
  );
}
