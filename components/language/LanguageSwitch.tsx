"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import { useState, type MouseEvent, type ReactElement, type ReactNode } from "react";
import t from "#messages/language";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { OTHER_LANGUAGES, switchTo, usePlaceInSite, type Language } from "./languages.ts";
import styles from "./Language.module.css";

interface LinkProps {
  readonly language: Language;
  readonly children: ReactNode;
}

/** A real link, so that it can also be copied or opened in a new tab. */
export function LanguageLink({ language, children }: LinkProps): ReactElement {
  const place = usePlaceInSite();
  const [isUnsaved, setUnsaved] = useState(false);
  const close = (): void => setUnsaved(false);

  async function follow(event: MouseEvent): Promise<void> {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    setUnsaved(!(await switchTo(language)));
  }

  return (
    <>
      <a
        href={language.home + place}
        lang={language.locale}
        hrefLang={language.locale}
        translate="no"
        onClick={follow}
      >
        {children}
      </a>
      {isUnsaved && (
        <Sheet label={t("unsaved-title")} className={styles.unsaved} onClose={close}>
          <p>{t("unsaved")}</p>
          <Button onClick={close}>{t("close")}</Button>
        </Sheet>
      )}
    </>
  );
}

/** Every other language, by its own name. The header has it where there is room, and the foot of the page otherwise. */
export function LanguageSwitch({ place }: { readonly place?: "header" | "aside" }): ReactElement {
  return (
    <div className={clsx(styles.switch, place && styles[place])}>
      <Icon name="globe" />
      <span className="visually-hidden">{t("label")}</span>
      {OTHER_LANGUAGES.map((language) => (
        <LanguageLink key={language.home} language={language}>
          {language.name}
        </LanguageLink>
      ))}
    </div>
  );
}

/** `exceptOn` names the pages that need all of a small screen, and have a switch of their own. */
export function LanguageFooter({ exceptOn }: { readonly exceptOn: readonly string[] }): ReactElement | null {
  if (exceptOn.includes(usePathname())) return null;
  return (
    <footer className={clsx(styles.footer, styles.aside, "not-presented")}>
      <LanguageSwitch />
    </footer>
  );
}
