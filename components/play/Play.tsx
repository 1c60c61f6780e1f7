"use client";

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
      computer={status.computer && other(match.you)}
      ending={status.ending}
      problems={[...problems, ...controls.problems]}
      roundKey={roundKey}
      isSeated
    >
      {!controls.known && <NotReady />}
      <Round controls={controls} onReview={() => openReview(roundKey)} />
    </PlayFrame>
  );
}
