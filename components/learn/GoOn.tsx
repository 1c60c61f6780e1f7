"use client";

import { use, useEffectEvent, useLayoutEffect, type ReactNode } from "react";
import { LessonContext, type Offer } from "./context.ts";
import { RestartButton } from "./Step.tsx";

interface Props extends Offer {
  readonly icon?: "next" | "restart";
}

/**
 * Says that going on is the thing to do. With `onTake` it borrows the lesson's way on, so that a learner only ever
 * needs that one.
 */
export function GoOn({ label, icon, isEarly, onTake }: Props): ReactNode {
  const { setOffer } = use(LessonContext);
  const take = useEffectEvent(() => onTake?.());
  useLayoutEffect(() => {
    setOffer?.(label ? { label, isEarly, onTake: () => take() } : {});
    return () => setOffer?.(null);
  }, [setOffer, label, isEarly]);

  return (
    !setOffer &&
    onTake && (
      <RestartButton look="primary" icon={icon ?? "restart"} onRestart={onTake}>
        {label}
      </RestartButton>
    )
  );
}
