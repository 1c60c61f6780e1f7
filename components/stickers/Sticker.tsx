import clsx from "clsx";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import type { OpponentId } from "@/lib/players/ladder.ts";
import { DARK } from "../ui/characters.ts";
import { Face, Shapes } from "../ui/Face.tsx";
import { OPPONENT_GROUNDS, type Drawing } from "./drawings.ts";
import styles from "./Sticker.module.css";

/** A disc with a scalloped edge. */
const SEAL = Array.from({ length: 15 }, (_, index) => {
  const angle = (index * Math.PI) / 7;
  const place = `${(50 + 44 * Math.cos(angle)).toFixed(1)} ${(50 + 44 * Math.sin(angle)).toFixed(1)}`;
  return index === 0 ? `M${place}` : `A14 14 0 0 1 ${place}`;
}).join("");

interface Props {
  /** Until then it is only an outline, waiting to be filled. */
  readonly isEarned: boolean;
  /** It has just been earned, and is stuck on with a flourish. */
  readonly isNew?: boolean;
}

/** It fills the width that it is given, and is only for the eye. */
export function Seal({
  ground,
  isEarned,
  isNew,
  children,
}: Props & { readonly ground?: string; readonly children: ReactNode }): ReactElement {
  return (
    <span
      className={clsx(styles.sticker, isEarned ? styles.earned : styles.waiting, isNew && styles.fresh)}
      style={{ "--ground": ground } as CSSProperties}
      aria-hidden="true"
    >
      <svg className={styles.seal} viewBox="0 0 100 100">
        <path d={SEAL} />
      </svg>
      <span className={styles.art}>{children}</span>
    </span>
  );
}

export function Sticker({ drawing, ...rest }: Props & { readonly drawing: Drawing }): ReactElement {
  return (
    <Seal ground={drawing.ground} {...rest}>
      <svg className={styles.drawing} viewBox="0 0 64 64" stroke={DARK}>
        <Shapes shapes={drawing.shapes} />
      </svg>
    </Seal>
  );
}

export function OpponentSticker({ id, ...rest }: Props & { readonly id: OpponentId }): ReactElement {
  return (
    <Seal ground={OPPONENT_GROUNDS[id]} {...rest}>
      <Face who={id} />
    </Seal>
  );
}
