import { useEffect, useRef, type ReactElement } from "react";
import t from "#messages/proof";
import { KEPT, MAX_CERTIFICATE_NAME } from "@/lib/kept/kinds.ts";
import { resultOfPass, type PassKind } from "@/lib/proof/result.ts";
import type { Pass } from "@/lib/progress/fields.ts";
import { useLearner } from "../progress/store.ts";
import { useWork } from "../storage/work.ts";
import { Button, ButtonLink, Row } from "../ui/Button.tsx";
import { WayOn, WayOnLink } from "../ui/WayOn.tsx";
import { Coach } from "../coach/Coach.tsx";
import { Sticker } from "../stickers/Sticker.tsx";
import { WALL_DRAWINGS } from "../stickers/wallDrawings.ts";
import { Certificate } from "./Certificate.tsx";
import { ResultCode } from "../progress/ResultCode.tsx";
import styles from "./Certificate.module.css";

interface Props {
  readonly owner: string;
  readonly kind: PassKind;
  readonly pass: Pass;
  readonly isUnderWay: boolean;
  readonly onBegin: () => void;
}

export function Passed({ owner, kind, pass, isUnderWay, onBegin }: Props): ReactElement {
  const learner = useLearner();
  const [typed, setTyped] = useWork(KEPT.certificateName, owner);
  const name = typed ?? (learner?.id === owner ? learner.nickname : "");
  const isProved = kind === "certificate";
  // The board that had the focus has gone.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  function toWall(): void {
    onBegin();
    if (location.hash) location.hash = "";
    document.getElementById("main")?.focus();
  }

  return (
    <div className={styles.passed} data-proof="passed">
      <div className={styles.controls}>
        <header data-spoken>
          {isProved && (
            <span className="not-presented">
              <Sticker drawing={WALL_DRAWINGS.whole} isEarned isNew />
            </span>
          )}
          <h1 ref={heading} tabIndex={-1}>
            {t(`${kind}.heading`)}
          </h1>
        </header>
        <Coach
          message={{
            tone: isProved ? "good" : "neutral",
            title: t(`${kind}.cheer`),
            text: t(`${kind}.invitation`),
          }}
        />
        {isProved ? (
          <WayOnLink className="not-presented not-in-class" href="/progress/">
            {t("passed.stickers")}
          </WayOnLink>
        ) : (
          <WayOn onClick={toWall}>{t(isUnderWay ? "passed.resume" : "patterns.begin")}</WayOn>
        )}
      </div>
      <Certificate kind={kind} pass={pass} name={name} />
      <div className={styles.controls}>
        <label className="not-presented">
          {t("passed.name")}
          <input
            type="text"
            value={name}
            maxLength={MAX_CERTIFICATE_NAME}
            autoComplete="off"
            onChange={({ target: { value } }) => setTyped(() => value.slice(0, MAX_CERTIFICATE_NAME))}
          />
        </label>
        <Row className="not-presented">
          <Button icon="print" onClick={() => print()}>
            {t("passed.print")}
          </Button>
          <ButtonLink className="not-in-class" href="/learn/">
            {t("passed.onward")}
          </ButtonLink>
        </Row>
      </div>
      <div className={styles.after}>
        <ResultCode result={resultOfPass(name, pass, kind)} />
        {isProved && (
          <Button look="quiet" icon={isUnderWay ? "back" : "restart"} onClick={toWall}>
            {t(isUnderWay ? "passed.resume" : "passed.again")}
          </Button>
        )}
      </div>
    </div>
  );
}
