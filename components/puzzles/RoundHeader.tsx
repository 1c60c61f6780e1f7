import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import t from "#messages/practice";
import themeName from "#messages/themes";
import { lengthOf, scoreOfRound, type PuzzleRound, type RoundPlace } from "@/lib/progress/practice/round.ts";
import { useLearner } from "../progress/store.ts";
import styles from "./Puzzles.module.css";

export function titleOf({ kind, mixed, steps: [first] }: PuzzleRound): string {
  return mixed || !first ? t(`kind.${kind}`) : themeName(first.theme);
}

/** A streak is shown beside the `best` one, if there has been one. */
export function countText({ round, index }: RoundPlace, best = 0): string {
  const length = lengthOf(round);
  if (round.kind === "single") return "";
  if (length !== null) return t("place.puzzle", { number: index + 1, total: length });
  return t(best > 0 ? "place.streak-and-best" : "place.streak", { count: scoreOfRound(round), best });
}

/** The round's name and how far it has got. The track repeats the count, and is only for the eye. */
export function RoundHeader({
  place,
  title,
  children,
}: {
  readonly place: RoundPlace | null;
  readonly title: string;
  /** The menu. */
  readonly children: ReactNode;
}): ReactElement {
  const best = useLearner()?.bestStreak;
  const round = place?.round;
  const length = round && round.kind !== "single" ? (lengthOf(round) ?? 0) : 0;
  return (
    <header className={styles.header}>
      <h1 dir="auto">{title || (round ? titleOf(round) : t("title"))}</h1>
      {place && <p>{countText(place, best)}</p>}
      {children}
      <div className={styles.track} aria-hidden="true">
        {Array.from({ length }, (_, index) => (
          <span
            key={index}
            className={clsx(index === place?.index && styles.here)}
            data-result={round?.steps[index]?.outcome ?? undefined}
          />
        ))}
      </div>
    </header>
  );
}
