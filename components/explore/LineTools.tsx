import type { MouseEvent, ReactElement } from "react";
import t from "#messages/explore";
import { LINE_LIMITS } from "@/lib/explore/address.ts";
import { isOnMainLine, linesOf } from "@/lib/explore/analysis.ts";
import { focusBoardIn } from "../board/focus.ts";
import { Button, Row } from "../ui/Button.tsx";
import { Alert } from "../ui/Panels.tsx";
import type { ExploreControls } from "./useExplore.ts";
import styles from "./Explore.module.css";

/** For a button that its own press removes or disables, which would leave a keyboard nowhere. */
function keepingFocus(change: () => void): (event: MouseEvent<HTMLElement>) => void {
  return ({ detail, currentTarget }) => {
    if (detail === 0) focusBoardIn(currentTarget.closest("main"));
    change();
  };
}

/** Promoting and deleting, once there is more than one line. */
export function LineTools({ analysis, changes }: ExploreControls): ReactElement | null {
  if (linesOf(analysis.branches).length < 2) return null;
  return (
    <Row className={styles.tools} data-once>
      <Button
        look="quiet"
        icon="up"
        disabled={isOnMainLine(analysis)}
        onClick={keepingFocus(changes.promote)}
      >
        {t("lines.promote")}
      </Button>
      <Button look="quiet" icon="close" onClick={keepingFocus(changes.deleteLine)}>
        {t("lines.delete")}
      </Button>
    </Row>
  );
}

/** Says what the last change lost, and brings it back. */
export function Restore({ loss, changes }: ExploreControls): ReactElement {
  return (
    <div aria-live="polite">
      {loss && (
        <p className={styles.restore}>
          {t(`loss.${loss.kind}`)}
          <Button look="quiet" icon="undo" onClick={keepingFocus(changes.restore)}>
            {t("loss.restore")}
          </Button>
        </p>
      )}
    </div>
  );
}

export function NoRoom({ isFull }: ExploreControls): ReactElement | null {
  return isFull ? <Alert title={t("lines.full")}>{t("lines.make-room", LINE_LIMITS)}</Alert> : null;
}
