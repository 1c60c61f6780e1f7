import type { ReactElement } from "react";
import t from "#messages/coach";
import type { Solving } from "./useSolver.ts";
import { Button } from "../ui/Button.tsx";
import { Alert } from "../ui/Panels.tsx";

export function SolverAlert({ hasFailed, retry }: Solving): ReactElement | null {
  return hasFailed ? (
    <Alert title={t("solver-failed")}>
      {t("solver-advice")} <Button onClick={retry}>{t("try-again")}</Button>
    </Alert>
  ) : null;
}
