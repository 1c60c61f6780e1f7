import { useEffect, type ReactElement } from "react";
import t from "#messages/class";
import type { Welcome } from "@/lib/class/protocol.ts";
import type { Sitting } from "@/lib/class/sitting.ts";
import { QrCode } from "../../share/QrCode.tsx";
import { Button, Row } from "../../ui/Button.tsx";
import { sitePath } from "../../ui/Link.tsx";
import { newSecret } from "../relay.ts";
import { originsOf } from "./Invitation.tsx";
import { changeSitting } from "./store.ts";
import styles from "./Start.module.css";

interface PairingProps {
  readonly sitting: Sitting;
  readonly welcome: Welcome;
}

/** Lets her phone have the wall. The pass works once, and only while its QR code is on show. */
export function Pairing({ sitting: { phone, pass }, welcome }: PairingProps): ReactElement {
  useEffect(() => {
    const withdraw = (): void => changeSitting((now) => (now.pass ? { ...now, pass: null } : now));
    withdraw();
    addEventListener("pagehide", withdraw, true);
    return () => (removeEventListener("pagehide", withdraw, true), withdraw());
  }, []);

  function offer(): void {
    const fresh = newSecret();
    changeSitting((now) => ({ ...now, pass: fresh }));
  }
  const link = `${originsOf(welcome)[0]}${sitePath("/teach/class/")}#phone=${welcome.room}.${pass}`;
  return (
    <section className={styles.pairing} aria-label={t("phone.title")}>
      <h3>{t("phone.title")}</h3>
      <p aria-live="polite">{t(phone ? "phone.paired" : "phone.about")}</p>
      {pass && <QrCode text={link} label={t("phone.qr")} />}
      <Row>
        {phone ? (
          <Button data-once onClick={() => changeSitting((now) => ({ ...now, phone: null }))}>
            {t("phone.drop")}
          </Button>
        ) : (
          !pass && <Button onClick={offer}>{t("phone.offer")}</Button>
        )}
      </Row>
    </section>
  );
}
