import type { ReactElement } from "react";
import t from "#messages/result-code";
import type { PupilResult } from "@/lib/puzzles/result.ts";
import { MAX_PUPIL_NAME } from "@/lib/teach/pupils.ts";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { ResultCode } from "./ResultCode.tsx";
import styles from "./ResultCode.module.css";

interface Props {
  readonly result: PupilResult;
  readonly onName: (name: string) => void;
  readonly onClose: () => void;
}

/** Hands in a set or a lesson as it stands. */
export function HandInSheet({ result, onName, onClose }: Props): ReactElement {
  return (
    <Sheet label={t("title")} className={styles.sheet} onClose={onClose}>
      <label>
        {t("name")}
        <input
          type="text"
          autoComplete="off"
          maxLength={MAX_PUPIL_NAME}
          value={result.name}
          onChange={({ target }) => onName(target.value.slice(0, MAX_PUPIL_NAME))}
        />
      </label>
      <ResultCode result={result} />
      <Button onClick={onClose}>{t("close")}</Button>
    </Sheet>
  );
}
