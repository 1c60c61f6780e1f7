"use client";

import clsx from "clsx";
import type { ReactElement } from "react";
import t from "#messages/play";
import { other } from "@/lib/game/board.ts";
import { inSquares } from "@/lib/game/record.ts";
import { roundOf } from "@/lib/play/match.ts";
import { NotReady } from "../address/Ready.tsx";
import { DETOUR, leaveEntry, setParams, useHistoryMemo } from "../address/url.ts";
import { LinkedGame, LinkProblems, type ScreenProps } from "../explore/OtherGames.tsx";
import { rescueFocus } from "../board/focusRescue.ts";
import { Review } from "./Review.tsx";
import { Round } from "./Round.tsx";
import { useMatch } from "./useMatch.ts";
import styles from "./Play.module.css";

/** The screen for playing any game. */
export function Play(): ReactElement {
  return <LinkedGame Screen={PlayGame} />;
}

function PlayGame({ game, problems }: ScreenProps): ReactElement {
  const controls = useMatch(game);
  // The review is an entry in the history, so that Back returns to the game.
  const memo = `${DETOUR}review ${controls.roundKey}`;
  const isReviewing = useHistoryMemo() === memo && controls.status.ending !== null;
  return (
    <div className={clsx(styles.play, !isReviewing && styles.seated)} ref={rescueFocus} data-once>
      <h1 className="visually-hidden">{t("title")}</h1>
      {!controls.known && <NotReady />}
      <LinkProblems problems={[...problems, ...controls.problems]} />
      {isReviewing ? (
        <Review
          record={inSquares(roundOf(game, controls.match))}
          computer={controls.status.computer && other(controls.match.you)}
          onClose={leaveEntry}
        />
      ) : (
        <Round controls={controls} onReview={() => setParams({}, { memo })} />
      )}
    </div>
  );
}
