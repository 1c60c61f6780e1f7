"use client";

import type { ReactElement } from "react";
import t from "#messages/sheets";
import { Button } from "../ui/Button.tsx";

export function PrintButton({ disabled }: { readonly disabled?: boolean }): ReactElement {
  return (
    <Button look="primary" icon="print" disabled={disabled} onClick={() => print()}>
      {t("print")}
    </Button>
  );
}
