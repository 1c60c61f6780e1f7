import { useEffect, useId, useState, type ReactElement, type ReactNode } from "react";
import t from "#messages/results";
import { MAX_RESULTS } from "@/lib/kept/kinds.ts";
import { findCodes, MAX_PASTE_LENGTH, type DamagedCode } from "@/lib/teach/results/find.ts";
import { isolated } from "@/lib/text/forms.ts";
import { setHash, useHash } from "../../address/url.ts";
import { askToPersist } from "../../progress/store.ts";
import { Alert } from "../../ui/Panels.tsx";
import { rich } from "../../ui/rich.ts";
import { keepCodes } from "./kept.ts";
import styles from "./Results.module.css";

const MOST_LISTED = 40;

interface Reading {
  /** The codes in the box that have been taken in. */
  readonly taken?: ReadonlySet<string>;
  readonly said?: string;
  readonly refusal?: string;
  readonly damaged?: readonly DamagedCode[];
}

/** Only what is new in the box is kept, or a pupil who was removed would come back with the next paste. */
function takeIn(text: string, taken: Reading["taken"]): Reading {
  if (text.length > MAX_PASTE_LENGTH) return { taken, refusal: t("too-long", { limit: MAX_PASTE_LENGTH }) };
  if (!text.trim()) return {};
  const { found, damaged } = findCodes(text);
  const codes = [...new Set(found.map(({ code }) => code))];
  if (!keepCodes(codes.filter((code) => !taken?.has(code))))
    return { taken, refusal: t("too-many", { limit: MAX_RESULTS }) };
  if (codes.length > 0) askToPersist();
  return {
    taken: new Set(codes),
    said: t("read", { count: codes.length, repeats: found.length - codes.length }),
    damaged,
  };
}

const code = (text: ReactNode): ReactElement => <code translate="no">{text}</code>;
const bdi = (text: ReactNode): ReactElement => <bdi>{text}</bdi>;

/** Codes are taken in as they arrive, by paste or by her camera, so there is no button to forget. */
export function PasteCodes(): ReactElement {
  const [{ taken, said, refusal, damaged = [] }, setReading] = useState<Reading>({});
  const id = useId();
  const scanned = useHash();
  useEffect(() => {
    if (!/^#OXO/i.test(scanned)) return;
    const reading = takeIn(scanned, undefined);
    const [first] = findCodes(scanned).found;
    const name = first && !reading.refusal && isolated(first.result.name);
    // eslint-disable-next-line react-hooks/set-state-in-effect -- storage cannot be changed while rendering
    setReading(name ? { said: t("scanned", { name }) } : reading);
    // A reload must not bring back a result that she has since removed.
    if (!reading.refusal) setHash(location.pathname);
  }, [scanned]);
  return (
    <div className={styles.paste}>
      <label htmlFor={id}>{t("paste")}</label>
      <textarea
        id={id}
        rows={3}
        spellCheck={false}
        autoComplete="off"
        placeholder={t("paste-hint")}
        onChange={(event) => setReading(takeIn(event.target.value, taken))}
      />
      <p role="status">{said}</p>
      {refusal && <Alert title={t("refused")}>{refusal}</Alert>}
      {damaged.length > 0 && (
        <Alert title={t("damaged.title", { count: damaged.length })}>
          {t("damaged.ask")}
          <ul>
            {damaged.slice(0, MOST_LISTED).map((each, index) => (
              <li key={index}>
                {rich(
                  t.parts(`damaged.${each.isNewer ? "newer" : each.name ? "named" : "unnamed"}`, {
                    ...each,
                    code,
                    bdi,
                  }),
                )}
              </li>
            ))}
          </ul>
          {damaged.length > MOST_LISTED && t("damaged.more", { count: damaged.length - MOST_LISTED })}
        </Alert>
      )}
    </div>
  );
}
