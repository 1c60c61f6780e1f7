import type { ReactElement } from "react";
import t from "#messages/sets";
import styles from "./Sets.module.css";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly limit: number;
  readonly onChange: (value: string) => void;
}

/** A line of her own words, which says when it is full. */
export function WordsField({ label, value, limit, onChange }: Props): ReactElement {
  return (
    <div className={styles.words}>
      <label>
        {label}
        <input
          type="text"
          dir="auto"
          autoComplete="off"
          maxLength={limit}
          value={value}
          onChange={(event) => onChange(event.target.value.slice(0, limit))}
        />
      </label>
      <p aria-live="polite">{value.length >= limit && t("at-limit", { limit })}</p>
    </div>
  );
}
