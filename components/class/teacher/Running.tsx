import { Suspense, useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/class";
import join from "#messages/join";
import type { Sitting } from "@/lib/class/sitting.ts";
import { MAX_RESULTS } from "@/lib/kept/kinds.ts";
import type { CourseLesson } from "@/lib/progress/course.ts";
import { NotReady } from "../../address/Ready.tsx";
import { useStorageValue } from "../../storage/areas.ts";
import { keptResults } from "../../teach/results/kept.ts";
import { Button, ButtonLink, Row } from "../../ui/Button.tsx";
import { Alert } from "../../ui/Panels.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { useDelay } from "../../ui/useDelay.ts";
import { Invitation } from "./Invitation.tsx";
import { Pairing } from "./Pairing.tsx";
import { onDemand } from "../../offline/orRetry.tsx";
import { endClass, steer } from "./store.ts";
import type { Hosting } from "./useHost.ts";
import { WallView } from "./WallView.tsx";
import styles from "./Wall.module.css";

const Register = onDemand(async () => (await import("./Register.tsx")).Register);

const ARRIVALS_MS = 45_000;

interface Props {
  readonly sitting: Sitting;
  readonly hosting: Hosting;
  readonly course: readonly CourseLesson[];
  readonly children: ReactNode;
}

/** The wall on the teacher's own device, with all that only it can do. */
export function Running({
  sitting,
  hosting: { state, welcome, wall },
  course,
  children,
}: Props): ReactElement {
  const [wantsCode, setWantsCode] = useState<boolean>();
  const [sheet, setSheet] = useState<"more" | "list" | "end" | null>(null);
  const isTableFull = useStorageValue(() => keptResults.read().codes.length >= MAX_RESULTS);
  const { tiles = [], absent = [] } = wall ?? {};
  const isAtWork = tiles.some(({ answers, games }) => answers + games.win + games.draw + games.loss > 0);
  // The code makes way for the tiles once the class is at work, but not while children are still coming in.
  const [isArriving, setArriving] = useState(false);
  if (wall && !isAtWork && !isArriving) setArriving(true);
  useDelay(isAtWork ? tiles.length : null, ARRIVALS_MS, () => setArriving(false));
  const isAllIn = absent.length === 0 && sitting.typed.length === 0;
  const showsCode = wantsCode ?? (!isAtWork || (isArriving && !isAllIn));
  if (!wall) return <NotReady />;
  const close = (): void => setSheet(null);

  const tools = (
    <>
      {welcome && (
        <Button
          look="quiet"
          icon="link"
          aria-expanded={showsCode}
          data-once
          onClick={() => setWantsCode(!showsCode)}
        >
          {showsCode ? (
            t("invite.hide")
          ) : (
            <span translate="no" title={t("invite.label")} data-class-code={welcome.code}>
              {welcome.code}
            </span>
          )}
        </Button>
      )}
      <Button look="quiet" icon="down" aria-haspopup="dialog" onClick={() => setSheet("more")}>
        {t("more")}
      </Button>
    </>
  );
  return (
    <WallView wall={wall} course={course} onSteer={steer} tools={tools}>
      {children}
      {state === "connecting" && <NotReady />}
      {state !== "live" && state !== "connecting" && (
        <Alert title={t("lost.title")}>{state === "lost" ? t("lost.text") : join(`refusal.${state}`)}</Alert>
      )}
      {isTableFull && (
        <Alert title={t("table-full.title")}>{t("table-full.text", { limit: MAX_RESULTS })}</Alert>
      )}
      {welcome && showsCode && <Invitation welcome={welcome} isSmall={isAtWork && !wantsCode} />}
      {sheet && (
        <Sheet key={sheet} label={t(`sheet.${sheet}`)} className={styles.chooser} onClose={close}>
          <header>
            <h2>{t(`sheet.${sheet}`)}</h2>
            <Button look="quiet" icon="close" aria-label={t("close")} onClick={close} />
          </header>
          <Suspense>{sheet === "list" && <Register action={t("list.save")} onSaved={close} />}</Suspense>
          {sheet === "more" && (
            <>
              <Row>
                <Button icon="edit" onClick={() => setSheet("list")}>
                  {t("sheet.list")}
                </Button>
                <ButtonLink icon="tick" href="/teach/results/">
                  {t("results")}
                </ButtonLink>
                <Button icon="stop" onClick={() => setSheet("end")}>
                  {t("end.open")}
                </Button>
              </Row>
              {welcome && <Pairing sitting={sitting} welcome={welcome} />}
            </>
          )}
          {sheet === "end" && (
            <>
              <p>{t("end.text")}</p>
              <Row>
                <Button look="primary" onClick={endClass}>
                  {t("end.yes")}
                </Button>
                <Button onClick={close}>{t("end.no")}</Button>
              </Row>
            </>
          )}
        </Sheet>
      )}
    </WallView>
  );
}
