"use client";

import clsx from "clsx";
import type { ReactElement } from "react";
import { other } from "@/lib/game/board.ts";
import { inSquares } from "@/lib/game/record.ts";
import { roundOf } from "@/lib/play/match.ts";
import { NotReady } from "../address/Ready.tsx";
import { useParams } from "../address/url.ts";
import { LinkedGame, type ScreenProps } from "../explore/OtherGames.tsx";
import { LinkedRound } from "./LinkedRound.tsx";
import { openReview, PlayFrame } from "./PlayFrame.tsx";
import { Round } from "./Round.tsx";
import { useMatch } from "./useMatch.ts";
import styles from "./Play.module.css";

/** The screen for playing any game. */
export function Play(): ReactElement {
  return <LinkedGame Screen={useParams()?.has("moves") ? LinkedRound : PlayMatch} />;
}

function PlayMatch({ game, problems }: ScreenProps): ReactElement {
  const controls = useMatch(game);
  const { match, status, roundKey } = controls;
  return (
    <PlayFrame
      record={inSquares(roundOf(game, match))}
      them={status.computer && other(match.you)}
      ending={status.ending}
      problems={[...problems, ...controls.problems]}
      roundKey={roundKey}
      className={clsx(styles.seated, !status.computer && styles.withFriend)}
    >
      {!controls.known && <NotReady />}
      <Round controls={controls} onReview={() => openReview(roundKey)} />
    </PlayFrame>
  );
}
