import clsx from "clsx";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import t from "#messages/play";
import type { Refusal } from "@/lib/game/parsed.ts";
import type { Result } from "@/lib/game/position.ts";
import { DETOUR, leaveEntry, setParams, useHistoryMemo } from "../address/url.ts";
import { rescueFocus } from "../board/focusRescue.ts";
import { LinkProblems } from "../explore/OtherGames.tsx";
import { Review } from "./Review.tsx";
import styles from "./Play.module.css";

const reviewMemo = (roundKey: string): string => `${DETOUR}review ${roundKey}`;

/** The review is an entry in the history, so that Back returns to the game. */
export function openReview(roundKey: string): void {
  setParams({}, { memo: reviewMemo(roundKey) });
}

interface Props extends Pick<ComponentProps<typeof Review>, "record" | "them"> {
  readonly roundKey: string;
  readonly ending: Result | null;
  readonly problems: readonly Refusal[];
  /** For the round, and not its review. */
  readonly className?: string;
  readonly children: ReactNode;
}

/** A round, or its review in its place. */
export function PlayFrame({
  roundKey,
  ending,
  problems,
  className,
  children,
  ...reviewed
}: Props): ReactElement {
  const isReviewing = useHistoryMemo() === reviewMemo(roundKey) && ending !== null;
  return (
    <div className={clsx(styles.play, !isReviewing && className)} ref={rescueFocus} data-once>
      <h1 className="visually-hidden">{t("title")}</h1>
      <LinkProblems problems={problems} />
      {isReviewing ? <Review {...reviewed} onClose={leaveEntry} /> : children}
    </div>
  );
}
