"use client";

import type { ReactElement } from "react";
import t from "#messages/save-notice";
import { useStorageValue } from "../storage/areas.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { saveProblem } from "../storage/kept.ts";
import { Button } from "../ui/Button.tsx";
import { Link } from "../ui/Link.tsx";
import { exportEverything } from "./exporting.ts";
import { useWho } from "../stage/who.ts";
import styles from "./SaveNotice.module.css";

/** Says, on any page, that progress is not being saved. */
export function SaveNotice(): ReactElement {
  const presenting = useWho() === "class";
  const problem = useStorageValue(saveProblem);
  const [isHidden, setHidden] = useKeyedState(problem, false);
  return (
    <div aria-live="assertive">
      {problem && !presenting && !isHidden && (
        <div role="note" className={styles.notice}>
          <p>
            {t(problem)} {problem !== "cannot-save" && <Link href="/progress/#keep">{t("remedies")}</Link>}
          </p>
          {problem !== "damaged" && <Button onClick={exportEverything}>{t("export")}</Button>}
          <Button look="quiet" icon="close" aria-label={t("hide")} onClick={() => setHidden(true)} />
        </div>
      )}
    </div>
  );
}
