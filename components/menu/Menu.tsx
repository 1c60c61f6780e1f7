"use client";

import { Suspense, useState, type ComponentProps, type ReactElement } from "react";
import t from "#messages/ui";
import { onDemand } from "../offline/orRetry.tsx";
import { Button } from "../ui/Button.tsx";

const MenuSheet = onDemand(async () => (await import("./MenuSheet.tsx")).MenuSheet);

interface Props extends Omit<ComponentProps<typeof MenuSheet>, "title" | "onClose"> {
  readonly title?: string;
  /** For a screen that has another “More”. */
  readonly label?: string;
  readonly className?: string;
}

/** The one place for what an adult does with a learner's screen: share it, present it, add it to a set. */
export function Menu({ label = t("more"), className = "not-in-class", ...sheet }: Props): ReactElement {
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
        {label}
      </Button>
      <Suspense>{isOpen && <MenuSheet title={label} {...sheet} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
