"use client";

import { createContext, use, useEffect, useState, useSyncExternalStore, type ReactElement } from "react";
import t from "#messages/browser";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { findVoice, startReading } from "./speech.ts";
import styles from "./ReadAloud.module.css";

interface VoiceSetting {
  readonly isOn: boolean;
  readonly setOn: (isOn: boolean) => void;
}

/** Null inside a part of the page whose switch stands outside it, as a lesson's does. */
export const VoiceContext = createContext<VoiceSetting | null>(null);

function subscribe(listener: () => void): () => void {
  window.speechSynthesis?.addEventListener?.("voiceschanged", listener);
  return () => window.speechSynthesis?.removeEventListener?.("voiceschanged", listener);
}

let wasVoiceFound = false;

/** Every render asks, and listing a device's voices is slow. */
function isVoiceFound(): boolean {
  return (wasVoiceFound ||= findVoice() !== undefined);
}

function Switch({ isOn, setOn, className }: VoiceSetting & { readonly className?: string }): ReactElement {
  const hasVoice = useSyncExternalStore(subscribe, isVoiceFound, () => false);
  const [isExplaining, setExplaining] = useState(false);
  const isReading = isOn && hasVoice;
  useEffect(() => {
    const voice = findVoice();
    return isReading && voice ? startReading(voice) : undefined;
  }, [isReading]);

  return (
    <>
      <Button
        look={isReading ? "primary" : "quiet"}
        icon="sound"
        className={className}
        aria-label={t("voice.switch")}
        title={t("voice.switch")}
        aria-pressed={isReading}
        data-once
        onClick={() => (hasVoice ? setOn(!isOn) : setExplaining(true))}
      />
      {isExplaining && (
        <Sheet label={t("voice.switch")} className={styles.none} onClose={() => setExplaining(false)}>
          <p>{t("voice.none")}</p>
          <Button onClick={() => setExplaining(false)}>{t("voice.close")}</Button>
        </Sheet>
      )}
    </>
  );
}

/** A page's one voice switch. A page without it stays silent, since there would be no way to stop it. */
export function ReadAloud({ className }: { readonly className?: string }): ReactElement | null {
  const setting = use(VoiceContext);
  return setting && <Switch {...setting} className={className} />;
}
