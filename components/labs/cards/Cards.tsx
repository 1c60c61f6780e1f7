import clsx from "clsx";
import { useState, type ReactElement } from "react";
import t from "#messages/card-lab";
import cardText from "#messages/card-text";
import cards from "#messages/cards";
import { withCardMoved, withCardToggled, type CardList } from "@/lib/labs/cards/list.ts";
import type { Chooser } from "@/lib/labs/cards/remarks.ts";
import { CARD_IDS, type CardId } from "@/lib/players/cards.ts";
import { Button } from "../../ui/Button.tsx";
import styles from "./Cards.module.css";

/** Alphabetical, so that the spare cards give no order away. */
const DECK: CardList = [...CARD_IDS].sort();

interface Props {
  readonly rules: CardList;
  readonly onChange: (rules: CardList) => void;
  /** Print what each card says. */
  readonly explained?: boolean;
  readonly pointAt?: Chooser | null;
}

/** The cards in use, then the spares. They are one list, so that a card keeps the focus as it moves. */
export function RuleEditor({ rules, onChange, explained, pointAt }: Props): ReactElement {
  const [news, setNews] = useState("");

  function change(card: CardId, next: CardList): void {
    const place = next.indexOf(card) + 1;
    setNews(place ? t("editor.placed", { card, place, count: next.length }) : t("editor.spared", { card }));
    onChange(next);
  }

  function row(card: CardId): ReactElement {
    const place = rules.indexOf(card) + 1;
    const mover = (way: "up" | "down", by: -1 | 1): ReactElement => (
      <Button
        look="quiet"
        icon={way}
        aria-label={t(`editor.${way}`, { card })}
        disabled={!rules[place - 1 + by]}
        onClick={() => change(card, withCardMoved(rules, card, by))}
      />
    );
    return (
      <li
        key={card}
        className={clsx(styles.card, !place && styles.spare)}
        aria-current={card === pointAt || undefined}
      >
        <span className={styles.place}>
          {place || <span className="visually-hidden">{t("editor.spare")}</span>}
        </span>{" "}
        <strong>{cards(`name.${card}`)}</strong>{" "}
        {explained && <span className={styles.says}>{cardText(card)}</span>}
        <span className={styles.buttons}>
          {place > 0 && mover("up", -1)}
          {place > 0 && mover("down", 1)}
          <Button
            look="quiet"
            icon={place ? "close" : "plus"}
            data-repeats={place > 0 || undefined}
            aria-label={t(place ? "editor.remove" : "editor.add", { card })}
            onClick={() => change(card, withCardToggled(rules, card))}
          >
            {!place && t("editor.add-button")}
          </Button>
        </span>
      </li>
    );
  }

  return (
    <div className={clsx(styles.editor, explained && styles.explained)}>
      <ul aria-label={t("editor.list")}>
        {[
          ...rules.map(row),
          <li key="guess" className={styles.guess} aria-current={pointAt === "guess" || undefined}>
            {t("editor.guess")}
          </li>,
          ...DECK.filter((card) => !rules.includes(card)).map(row),
        ]}
      </ul>
      <p className="visually-hidden" aria-live="polite">
        {news}
      </p>
    </div>
  );
}

/** A player's cards in a row, pointing at the one that chose its move. */
export function RuleStrip({ rules, pointAt }: Pick<Props, "rules" | "pointAt">): ReactElement {
  return (
    <ol className={styles.strip} aria-label={t("strip.list")}>
      {[...rules, "guess" as const].map((card, index) => (
        <li key={card} aria-current={card === pointAt || undefined}>
          {card === "guess" ? t("strip.guess") : t("strip.card", { place: index + 1, card })}
        </li>
      ))}
    </ol>
  );
}
