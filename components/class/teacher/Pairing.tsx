// The wall on the teacher's phone. Her key never leaves the laptop, which sends the wall and takes the phone's steering.
import { useEffect, useState, type ReactElement } from "react";
import t from "#messages/class";
import type { Welcome } from "@/lib/class/protocol.ts";
import type { Sitting } from "@/lib/class/sitting.ts";
import type { Wall } from "@/lib/class/tiles.ts";
import type { CourseLesson } from "@/lib/progress/course.ts";
import { QrCode } from "../../share/QrCode.tsx";
import { Button, Row } from "../../ui/Button.tsx";
import { sitePath } from "../../ui/Link.tsx";
import { Alert, Page } from "../../ui/Panels.tsx";
import { deviceToken, newSecret, useRelay } from "../relay.ts";
import { originsOf } from "./Invitation.tsx";
import { changeSitting } from "./store.ts";
import { WallView } from "./WallView.tsx";
import styles from "./Start.module.css";

export const PHONE_LINK = /^#phone=([\w-]{22})\.([\da-z]+)$/;
/** The laptop answers each roll call with the wall, so a longer silence means that it has gone. */
const SILENCE_MS = 25_000;

interface PairingProps {
  readonly sitting: Sitting;
  readonly welcome: Welcome;
}

/** The pass works once, and only while its QR code is on show. */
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

interface PhoneProps {
  readonly room: string;
  readonly pass: string;
  readonly course: readonly CourseLesson[];
}

export function PhoneWall({ room, pass, course }: PhoneProps): ReactElement {
  const [wall, setWall] = useState<Wall | "refused" | null>(null);
  const [isStale, setStale] = useState(false);
  const { state, line } = useRelay({ token: deviceToken(), room }, (fresh, end) => {
    let silence: ReturnType<typeof setTimeout> | undefined;
    const pair = (): void => void fresh.emit("say", { kind: "pair", pass });
    function expectNews(within: number): void {
      clearTimeout(silence);
      silence = setTimeout(setStale, within, true);
    }
    fresh.on("welcome", pair).on("call", pair);
    fresh.on("left", () => (pair(), expectNews(SILENCE_MS / 5)));
    fresh.on("news", (news) => {
      setWall(news.kind === "wall" ? news.wall : "refused");
      setStale(false);
      expectNews(SILENCE_MS);
    });
    end.addEventListener("abort", () => clearTimeout(silence));
  });

  if (wall === null || wall === "refused")
    return <Page title={t("title")} lead={t(wall ? "phone.refused" : "phone.finding")} />;
  return (
    <WallView
      isPhone
      wall={wall}
      course={course}
      onSteer={(steer) => line?.connected && line.emit("say", { kind: "steer", steer })}
    >
      {(isStale || state !== "live") && <Alert title={t("phone.stale")}>{t("phone.stale-text")}</Alert>}
    </WallView>
  );
}
