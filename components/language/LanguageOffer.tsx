"use client";

import { useEffect, useState, type ReactElement } from "react";
import t from "#messages/language";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { takeOffer, type Language } from "./languages.ts";
import { LanguageLink } from "./LanguageSwitch.tsx";
import styles from "./Language.module.css";

/** Offers the learner's language, or the browser's, once. */
export function LanguageOffer(): ReactElement | undefined {
  const [language, setLanguage] = useState<Language>();

  useEffect(() => {
    const wanted = document.querySelector("html[data-present], html[data-embed]") ? undefined : takeOffer();
    // eslint-disable-next-line react-hooks/set-state-in-effect -- taking the offer writes to storage, so a render may not
    if (wanted) setLanguage(wanted);
  }, []);

  return (
    language && (
      <aside className={`${styles.switch} ${styles.offer} not-presented`} aria-label={t("label")}>
        <Icon name="globe" />
        <LanguageLink language={language}>{language.offer}</LanguageLink>
        <Button look="quiet" icon="close" aria-label={t("decline")} onClick={() => setLanguage(undefined)} />
      </aside>
    )
  );
}
