import { use, useEffectEvent, useLayoutEffect, type ReactElement } from "react";
import { LessonContext, type Offer } from "./context.ts";
import { RestartButton } from "./Step.tsx";

/** A task's way on. It borrows the lesson's Next button, so that a learner only ever needs that one. */
export function GoOn({ label, icon, onTake }: Offer): ReactElement | null {
  const { setOffer } = use(LessonContext);
  const take = useEffectEvent(onTake);
  useLayoutEffect(() => {
    setOffer?.({ label, icon, onTake: () => take() });
    return () => setOffer?.(null);
  }, [setOffer, label, icon]);

  return setOffer ? null : (
    <RestartButton look="primary" icon={icon} onRestart={onTake}>
      {label}
    </RestartButton>
  );
}
