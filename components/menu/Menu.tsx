"use client";

import { Suspense, useState, type ComponentProps, type ReactElement } from "react";
import t from "#messages/ui";
import { onDemand } from "../offline/orRetry.tsx";
import { Button } from "../ui/Button.tsx";

const MenuSheet = onDemand(async () => (await import("./MenuSheet.tsx")).MenuSheet);

interface Props extends Omit<ComponentProps<typeof MenuSheet>, "onClose"> {
  readonly className?: string;
}

/** The one place for what an adult does with a learner's screen: share it, present it, add it to a set. */
export function Menu({ className = "not-in-class", ...sheet }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        className={`${className} not-presented`}
        look="quiet"
        icon="dots"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t("more")}
      </Button>
      <Suspense>{isOpen && <MenuSheet {...sheet} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
