"use client";

import { useEffect, useRef, useState, type ReactElement } from "react";
import t from "#messages/language";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { takeOffer, type Language } from "./languages.ts";
import { LanguageLink } from "./LanguageSwitch.tsx";
import styles from "./Language.module.css";

/** Offers the browser's language once. It lies over the header, and leaves as soon as anything else is used. */
export function LanguageOffer(): ReactElement | undefined {
  const [language, setLanguage] = useState<Language>();
  const offer = useRef<HTMLElement>(null);

  useEffect(() => {
    const wanted = document.querySelector("html[data-present], html[data-embed]") ? undefined : takeOffer();
    if (!wanted) return;
    // eslint-disable-next-line react-hooks/set-state-in-effect -- taking the offer writes to storage, so a render may not
    setLanguage(wanted);
    function leave(event: Event): void {
      if (event instanceof KeyboardEvent && event.key !== "Tab") return;
      if (!offer.current?.contains(event.target as Node)) setLanguage(undefined);
    }
    for (const type of ["click", "keyup"]) addEventListener(type, leave, true);
  }, []);

  return (
    language && (
      <aside ref={offer} className={`${styles.switch} ${styles.offer} not-presented`} aria-label={t("label")}>
        <Icon name="globe" />
        <LanguageLink language={language}>{language.offer}</LanguageLink>
        <Button look="quiet" icon="close" aria-label={t("decline")} onClick={() => setLanguage(undefined)} />
      </aside>
    )
  );
}
