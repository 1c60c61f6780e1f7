import { useEffect, useState, type ReactNode } from "react";
import t from "#messages/guide";
import type { OpponentId } from "@/lib/players/ladder.ts";
import { hasMetGoal } from "@/lib/progress/next-step.ts";
import { cue } from "../progress/cues.ts";
import { useLearner } from "../progress/store.ts";
import { useDelay } from "../ui/useDelay.ts";
import { OpponentSticker } from "./Sticker.tsx";
import styles from "./Sticker.module.css";

/** Long enough to see the winning line drawn, and then the sticker. */
const SHOWN_MS = 4000;

interface Props {
  readonly opponent: OpponentId;
  /** The game on this screen has ended, so the sticker did not come from another tab's. */
  readonly isOver: boolean;
}

/** Holds up an opponent's sticker as it is earned. It goes inside the board's box, and takes no taps. */
export function FirstWin({ opponent, isOver }: Props): ReactNode {
  const learner = useLearner();
  const whose = `${learner?.id} ${opponent}`;
  const isEarned = learner !== undefined && hasMetGoal(learner, opponent);
  const [seen, setSeen] = useState({ whose, isEarned, isNew: false });
  if (seen.whose !== whose || seen.isEarned !== isEarned)
    setSeen({ whose, isEarned, isNew: isEarned && seen.whose === whose });
  const isShown = seen.isNew && isOver;
  useDelay(seen.isNew ? whose : null, SHOWN_MS, () => setSeen({ ...seen, isNew: false }));
  useEffect(() => void (isShown && cue("finished")), [isShown]);
  return (
    isShown && (
      <div className={styles.moment} data-new-sticker={opponent}>
        <OpponentSticker id={opponent} isEarned isNew />
        <p aria-live="polite" data-spoken>
          {t("new-sticker")}
        </p>
      </div>
    )
  );
}
