import type { ReactElement, ReactNode } from "react";
import t from "#messages/class";
import type { Welcome } from "@/lib/class/protocol.ts";
import { queryOf } from "@/lib/input/query.ts";
import { isLoopback } from "@/lib/teach/handouts.ts";
import { QrCode } from "../../share/QrCode.tsx";
import { sitePath } from "../../ui/Link.tsx";
import { Alert } from "../../ui/Panels.tsx";
import { rich } from "../../ui/rich.ts";
import styles from "./Start.module.css";

/** Where other devices can open this site, the likeliest first. */
export function originsOf({ hosts = [] }: Welcome): [string, ...string[]] {
  const [first, ...others] = isLoopback(location.hostname) ? hosts.map((host) => `http://${host}`) : [];
  return [first ?? location.origin, ...others];
}

const typed = (origin: string): string => origin.replace(/^https?:\/\//, "") + sitePath("/join");
const code = (text: ReactNode): ReactElement => <code translate="no">{text}</code>;

interface Props {
  readonly welcome: Welcome;
  /** Some are at work already, and their tiles need the room. */
  readonly isSmall: boolean;
}

/** How to join, large enough for the back row. */
export function Invitation({ welcome, isSmall }: Props): ReactElement {
  const [origin, ...others] = originsOf(welcome);
  return (
    <>
      {isLoopback(new URL(origin).hostname) && (
        <Alert title={t("invite.alone")}>{rich(t.parts("invite.restart", { code }))}</Alert>
      )}
      <section className={styles.invitation} data-small={isSmall || undefined} aria-label={t("invite.label")}>
        <QrCode
          text={origin + sitePath("/join/") + queryOf({ class: welcome.code ?? null })}
          label={t("invite.qr")}
        />
        <div>
          <p>{t("invite.go")}</p>
          <p className={styles.address} dir="ltr" translate="no">
            {typed(origin)}
          </p>
          <p>{t("invite.type")}</p>
          <p className={styles.code} dir="ltr" translate="no" data-class-code={welcome.code}>
            {welcome.code}
          </p>
          {others.length > 0 && <small>{t("invite.others", { addresses: others.map(typed) })}</small>}
        </div>
      </section>
    </>
  );
}
