import { useEffect, useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/join";
import { isolated } from "@/lib/text/forms.ts";
import { Button, Row } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Picture } from "../Picture.tsx";
import { Ballot } from "./Ballot.tsx";
import type { Seat } from "./seat.ts";
import { leaveFor, useSeat } from "./useSeat.ts";
import styles from "./Pupil.module.css";

interface VeilProps {
  readonly label: string;
  readonly isPaused: boolean;
  readonly children: ReactNode;
}

/** Covers the activity, which is as she left it afterwards. Escape does not lift it. */
function Veil({ label, isPaused, children }: VeilProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={styles.veil}
      aria-label={label}
      tabIndex={-1}
      data-paused={isPaused || undefined}
      onClose={({ target, currentTarget }) => target === currentTarget && dialog.current?.showModal()}
    >
      {children}
    </dialog>
  );
}

function InSeat({ seat }: { readonly seat: Seat }): ReactElement {
  const { isConnected, asked, vote, leave } = useSeat(seat);
  const [isLeaving, setLeaving] = useState(false);
  const { pupil, isPaused } = seat;
  const name = isolated(pupil.name);
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-seated", true);
    return () => void document.documentElement.toggleAttribute("data-seated", false);
  }, []);

  const badge = (
    <aside className={styles.badge} aria-label={t("badge.place")}>
      <button type="button" aria-label={t("badge.label", { name })} onClick={() => setLeaving(true)}>
        <Picture picture={pupil.picture} />
        <span translate="no">{name}</span>
        {!isConnected && <Icon name="warning" />}
      </button>
      <span aria-live="polite">{!isConnected && t("badge.offline")}</span>
    </aside>
  );
  return (
    <>
      {isPaused || asked ? (
        <Veil label={t(isPaused ? "paused.title" : "vote.label")} isPaused={isPaused}>
          {badge}
          {asked && !isPaused ? (
            <Ballot asked={asked} onVote={vote} />
          ) : (
            <div className={styles.notice}>
              <Icon name="pause" />
              <h2>{t("paused.title")}</h2>
              <p>{t("paused.text")}</p>
            </div>
          )}
        </Veil>
      ) : (
        badge
      )}
      {isLeaving && (
        <Sheet
          label={t("badge.label", { name })}
          className={styles.leaving}
          onClose={() => setLeaving(false)}
        >
          <Picture picture={pupil.picture} />
          <h2>{t("badge.you", { name })}</h2>
          {!isConnected && <p>{t("badge.offline")}</p>}
          <Row>
            <Button look="primary" icon="tick" onClick={() => setLeaving(false)}>
              {t("badge.stay")}
            </Button>
            <Button icon="close" data-once onClick={leave}>
              {t("badge.leave")}
            </Button>
          </Row>
        </Sheet>
      )}
    </>
  );
}

/** What a pupil in a class has on every page. */
export function Seated({ seat }: { readonly seat: Seat | null }): ReactNode {
  // A seat that cannot be read would hold her in a class with no way out.
  useEffect(() => void (seat || leaveFor("")), [seat]);
  return seat && <InSeat key={seat.room + seat.pupil.id} seat={seat} />;
}
