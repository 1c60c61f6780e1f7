"use client";

import { createContext, use, useState, type ReactElement } from "react";
import t from "#messages/guide";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { useHasVoice, useReading } from "./speech.ts";
import styles from "./SoundControl.module.css";

/** The voice comes with the sounds. Each is also the name of its picture. */
const LEVELS = ["voice", "notes", "quiet"] as const;
export type SoundLevel = (typeof LEVELS)[number];

interface SoundSetting {
  readonly level: SoundLevel;
  readonly setLevel: (level: SoundLevel) => void;
}

export const SoundContext = createContext<SoundSetting>({ level: "notes", setLevel: () => {} });

/** True inside a part of the page whose control stands outside it, as a lesson's does. */
export const HasOwnControl = createContext(false);

/** The learner's setting, as far as this device can meet it. */
export function useSoundLevel(): SoundLevel {
  const [{ level }, hasVoice] = [use(SoundContext), useHasVoice()];
  return level === "voice" && !hasVoice ? "notes" : level;
}

/** A page's one sound control. A page without it is not read aloud, since there would be no way to stop it. */
export function SoundControl(): ReactElement {
  const [{ setLevel }, level, hasVoice] = [use(SoundContext), useSoundLevel(), useHasVoice()];
  const [isOpen, setOpen] = useState(false);
  useReading(level === "voice");

  return (
    <>
      <Button
        look="quiet"
        icon={level}
        className={styles.control}
        aria-label={t("sound.control")}
        title={t("sound.control")}
        aria-haspopup="dialog"
        data-sound={level}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Sheet label={t("sound.control")} className={styles.sheet} onClose={() => setOpen(false)}>
          <div className={styles.levels}>
            {LEVELS.map((each) => (
              <Button
                key={each}
                look={each === level ? "primary" : "plain"}
                icon={each}
                aria-pressed={each === level}
                disabled={each === "voice" && !hasVoice}
                onClick={() => {
                  setOpen(false);
                  if (each !== level) setLevel(each);
                }}
              >
                {t(`sound.${each}`)}
              </Button>
            ))}
          </div>
          {!hasVoice && <p>{t("sound.no-voice")}</p>}
        </Sheet>
      )}
    </>
  );
}

/** One tap to the voice, for a first screen. Its room is kept once it has been taken. */
export function VoiceOffer(): ReactElement {
  const [{ level, setLevel }, hasVoice] = [use(SoundContext), useHasVoice()];
  return (
    <Button
      className={styles.offer}
      icon="voice"
      style={hasVoice && level === "notes" ? undefined : { visibility: "hidden" }}
      onClick={() => setLevel("voice")}
    >
      {t("sound.voice")}
    </Button>
  );
}
