import type { ReactElement } from "react";
import friend from "#messages/friend";
import t from "#messages/play";
import players from "#messages/players";
import { highlightMove } from "@/lib/coach/overlays.ts";
import { other } from "@/lib/game/board.ts";
import { formatMoves } from "@/lib/game/notation.ts";
import { inSquares } from "@/lib/game/record.ts";
import type { Move } from "@/lib/game/rules.ts";
import { exploreHrefIn } from "@/lib/input/link.ts";
import { friendsHref, linkedRemark, readLinkedMatch } from "@/lib/play/linked.ts";
import { roundOf, statusOf } from "@/lib/play/match.ts";
import { subjectsOf } from "@/lib/play/remarks.ts";
import { currentParams, setParams, useHistoryMemo, useParams } from "../address/url.ts";
import { PlayableBoard } from "../board/PlayableBoard.tsx";
import { Coach } from "../coach/Coach.tsx";
import { GameNotice, type ScreenProps } from "../explore/OtherGames.tsx";
import { useOpponent } from "../game/useOpponent.ts";
import { Presenter } from "../present/Presenter.tsx";
import { cue } from "../progress/cues.ts";
import { useAct } from "../stage/stage.ts";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { BoardLayout } from "../ui/Panels.tsx";
import { cueAfter } from "./cueAfter.ts";
import { openReview, PlayFrame } from "./PlayFrame.tsx";
import { SendMove } from "./SendMove.tsx";
import { playVoice } from "./voice.ts";
import styles from "./Play.module.css";

/** The history entry remembers how many moves the link came with, so that a reload does not make her the other player. */
const ARRIVED = /\barrived (\d+)/;

/** A game that lives in the address: nothing here reads or changes a stored match, or counts towards progress. */
export function LinkedRound({ game, problems }: ScreenProps): ReactElement {
  const arrivedWith = ARRIVED.exec(useHistoryMemo() ?? "")?.[1];
  const linked = readLinkedMatch(
    game,
    useParams() ?? currentParams(),
    arrivedWith ? Number(arrivedWith) : undefined,
  );
  const { match, status, given, isToSend, undone } = linked;
  const { you, first, moves } = match;
  const { computer, ending, waitingFor } = status;
  const record = roundOf(game, match);
  const hasMoved = moves.length > given.length;
  const memo = `arrived ${given.length}`;
  const moment = `${memo} ${first} ${moves.join()}`;

  function show(next: readonly Move[]): void {
    setParams({ moves: formatMoves(next, game.rules) }, { replace: true, memo });
  }
  const { board, message, solver } = useOpponent({
    game,
    record,
    moment,
    computer,
    waitingFor,
    onMove(move) {
      const after = { ...match, moves: [...moves, move] };
      show(after.moves);
      cue(cueAfter(after, statusOf(game, after)));
    },
  });
  const startAgain = (): void => show(given);
  const takeBack = undone ? (): void => show(undone) : undefined;
  useAct({ onNewGame: ending && computer ? startAgain : undefined, onPrevious: takeBack });

  const subjects = subjectsOf(match, computer ? players("name", { id: computer.persona }) : other(you));
  const { remark, footnote } = linkedRemark(game, linked, subjects);
  const last = moves.at(-1);
  return (
    <PlayFrame
      record={inSquares(record)}
      ending={ending}
      them={other(you)}
      problems={[...problems, ...linked.problems]}
      roundKey={moment}
    >
      <BoardLayout
        board={
          <PlayableBoard
            {...board}
            annotations={{
              ...board.annotations,
              highlights: last === undefined ? [] : [highlightMove(last)],
            }}
            asks={!hasMoved && waitingFor === "person"}
          />
        }
      >
        <GameNotice game={game} solver={solver} />
        <Coach
          message={message ?? playVoice.tell(remark)}
          mark={waitingFor === "person" ? you : undefined}
          footnote={playVoice.say(footnote)}
        >
          {isToSend && <SendMove isDue href={friendsHref(game, first, moves)} />}
          {!ending && (
            <Button look="quiet" disabled={!takeBack} onClick={takeBack}>
              {t("button.take-back")}
            </Button>
          )}
          {ending &&
            (game.offers.includes("tactics") ? (
              <Button look={isToSend ? "plain" : "primary"} onClick={() => openReview(moment)}>
                {t("button.review")}
              </Button>
            ) : (
              <ButtonLink href={exploreHrefIn(game, record)}>{t("button.explore")}</ButtonLink>
            ))}
          {computer && hasMoved && (
            <Button look="quiet" icon="restart" onClick={startAgain}>
              {t("button.restart")}
            </Button>
          )}
          {/* One of the two begins the next game, and it is whoever did not end this one. */}
          {!computer && ending && !hasMoved && (
            <ButtonLink href={friendsHref(game, you, [])}>{t("button.new-game")}</ButtonLink>
          )}
        </Coach>
        <p className={`${styles.classGame} not-presented`}>
          {friend("in-link")}{" "}
          <ButtonLink look="quiet" icon="person" href="/play/">
            {t("button.own-game")}
          </ButtonLink>
        </p>
        <Presenter place={ending ? "" : t("place.move", { number: moves.length + 1 })} />
      </BoardLayout>
    </PlayFrame>
  );
}
