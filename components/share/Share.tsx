"use client";

import { Suspense, useState, type ReactElement } from "react";
import t from "#messages/share";
import { onDemand } from "../offline/orRetry.tsx";
import { Button } from "../ui/Button.tsx";

const ShareSheet = onDemand(async () => (await import("./ShareSheet.tsx")).ShareSheet);

/** Gives the link to a board, game or set, and the HTML that puts it in a school's own page. */
export function Share({ href }: { readonly href: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("button")}
      </Button>
      <Suspense>{isOpen && <ShareSheet href={href} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
