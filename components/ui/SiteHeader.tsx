"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import type { MouseEvent, ReactElement, ReactNode } from "react";
import t from "#messages/ui";
import { Link } from "./Link.tsx";
import styles from "./SiteHeader.module.css";

const PLACES = ["learn", "play", "puzzles", "explore", "teach"] as const;

interface Props {
  /** The pages that need all of a small screen, and have a way out of their own. */
  readonly givesWayOn: readonly string[];
  readonly children: ReactNode;
}

/** It adds nothing to the history, or Back would later pull the focus away from wherever a screen had put it. */
function skipToMain(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById("main")?.focus();
}

export function SiteHeader({ givesWayOn, children }: Props): ReactElement {
  const path = usePathname();
  const section = path.split("/")[1];
  return (
    <header className={clsx(styles.header, givesWayOn.includes(path) && styles.givesWay)}>
      <a className={styles.skip} href="#main" onClick={skipToMain}>
        {t("skip")}
      </a>
      <Link className={styles.home} href="/" aria-label={t("home")}>
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <path d="M11 2V30M21 2V30M2 11H30M2 21H30" stroke="var(--ink)" />
          <path d="M3 29L29 3" stroke="var(--o)" strokeWidth="3.6" />
        </svg>
        <span>{t("name")}</span>
      </Link>
      <nav className={styles.nav} aria-label={t("navigation")}>
        {PLACES.map((place) => (
          <Link key={place} href={`/${place}/`} aria-current={section === place ? "page" : undefined}>
            {t(`place.${place}`)}
          </Link>
        ))}
      </nav>
      {children}
    </header>
  );
}
