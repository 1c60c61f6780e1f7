"use client";

import clsx from "clsx";
import { useDeferredValue, useLayoutEffect, useMemo, useRef, type ReactElement, type ReactNode } from "react";
import coach from "#messages/coach";
import t from "#messages/strategy";
import { EMPTY_HAND, tapOn } from "@/lib/coach/tap.ts";
import { MARKS, other, type Square } from "@/lib/game/board.ts";
import { factsOf } from "@/lib/game/facts.ts";
import { emptyPosition, legalMoves } from "@/lib/game/position.ts";
import { STANDARD_RULES } from "@/lib/game/rules.ts";
import { STANDARD } from "@/lib/games/standard.ts";
import { exploreHref } from "@/lib/input/link.ts";
import { queryOf } from "@/lib/input/query.ts";
import { linkedGameHref } from "@/lib/play/linked.ts";
import { readStrategyLink, SIDES, strategyParams } from "@/lib/strategy/link.ts";
import { endOfTrail, mapFor, trailIn, type MapBoard } from "@/lib/strategy/map.ts";
import { boardRemark, repliesFact } from "@/lib/strategy/remarks.ts";
import { speaker } from "@/lib/text/catalogue.ts";
import { currentMemo, DETOUR, leaveEntry, setParams, useParams } from "../address/url.ts";
import { Coach } from "../coach/Coach.tsx";
import { LinkProblems } from "../explore/OtherGames.tsx";
import { Menu } from "../menu/Menu.tsx";
import { Presenter } from "../present/Presenter.tsx";
import { useAct } from "../stage/stage.ts";
import { useWho } from "../stage/who.ts";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { Segmented } from "../ui/Choices.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { useKeyDown } from "../ui/useKeyDown.ts";
import { Key } from "./Key.tsx";
import { MapDrawing, SIDE } from "./MapDrawing.tsx";
import { MapStage } from "./MapStage.tsx";
import { Openings } from "./Openings.tsx";
import { Poster } from "./Poster.tsx";
import styles from "./Strategy.module.css";

const { say, tell } = speaker(t, coach);
/** Marks an entry in the history that was reached from the board round it. */
const DIVED = `${DETOUR}dived`;

interface Props {
  /** The answer in words, and what there is to read under the map. Neither needs a script. */
  readonly answer: ReactNode;
  readonly children: ReactNode;
}

export function Strategy({ answer, children }: Props): ReactElement {
  const params = useParams();
  const { you, game, problems } = useMemo(() => readStrategyLink(params ?? new URLSearchParams()), [params]);
  const trail = useMemo(() => trailIn(mapFor(you, game), game), [you, game]);
  const [[root], focus, outer] = [trail, endOfTrail(trail), trail.at(-2)];
  const { moves, position, inside } = focus;
  const them = other(you);
  const [{ remark: refusal }, setTap] = useKeyedState(focus, EMPTY_HAND);
  // The poster has every board, so it waits for the map to be painted.
  const poster = useDeferredValue(params && mapFor(you, root.moves), null);

  // On a phone the answer in words comes first, and would leave the coach below the fold.
  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The board comes last, so that it wins if there is no room for both.
    const parts = outer ? [...(table.current?.children ?? [])].reverse() : [];
    for (const part of parts) part.scrollIntoView({ block: "nearest" });
  }, [outer]);

  function go(board: MapBoard): void {
    if (board === outer && currentMemo() === DIVED) return leaveEntry();
    const change = inside.includes(board) ? { memo: DIVED } : { memo: "", replace: true };
    setParams(strategyParams(you, board.moves), change);
  }
  const comeOut = outer && ((): void => go(outer));
  const hasClass = useWho() === "class";
  // A dialog, the coach's “Why?” and the presenter each have their own use for the key.
  useKeyDown(({ key }) => {
    if (key === "Escape" && !hasClass && !document.querySelector("dialog[open], [aria-expanded]:focus"))
      comeOut?.();
  });

  function choose(square: Square): void {
    const next = inside.find(({ reply }) => reply === square);
    const tap = tapOn(STANDARD_RULES, position, null, square);
    if (next) go(next);
    else if (!("move" in tap)) setTap(tap);
  }
  const lit = useAct({
    pointer: { moment: you + moves.join(), over: "squares", targets: legalMoves(position), pick: choose },
  });

  const seats = { opponent: "perfect", you, first: "X" } as const;
  const footnote = factsOf(repliesFact(focus), !outer && ({ tag: "strategy.choose", them } as const));
  return (
    <div className={styles.strategy}>
      <div className={styles.top}>
        <header className={styles.answer}>{answer}</header>
        <div className={clsx(styles.sides, !params && styles.unknown)}>
          <LinkProblems problems={problems} />
          <Segmented
            label={t("side")}
            hideLabel
            options={MARKS.map((mark) => ({ value: mark, label: t(`sides.${SIDES[mark]}`) }))}
            value={you}
            onChange={(mark) => setParams(strategyParams(mark, []))}
          />
        </div>
        <div ref={table} className={styles.table}>
          <div className={styles.stage}>
            {params ? (
              <MapStage trail={trail} lit={lit} onChoose={choose} onGo={go} />
            ) : (
              <noscript>
                <svg viewBox={`0 0 ${SIDE} ${SIDE}`} role="img" aria-label={say(boardRemark(root).title)}>
                  <MapDrawing board={root} levels={2} />
                </svg>
              </noscript>
            )}
          </div>
          <div className={clsx(styles.coach, !params && styles.unknown)}>
            <Coach
              message={params && tell(refusal ?? boardRemark(focus))}
              footnote={refusal ? null : say(footnote)}
            >
              <Button icon="back" disabled={!outer} onClick={comeOut}>
                {t("back")}
              </Button>
              {inside.length > 0 && (
                <ButtonLink look="quiet" href={linkedGameHref(STANDARD, seats, moves)}>
                  {t("play-on")}
                </ButtonLink>
              )}
              <ButtonLink look="quiet" href={exploreHref({ start: emptyPosition(), moves })}>
                {t("explore")}
              </ButtonLink>
            </Coach>
          </div>
        </div>
        <div className={clsx(styles.openings, !params && styles.unknown)}>
          {root.answer && (
            <Openings
              opening={root.answer}
              onChange={(opening) => setParams(strategyParams(you, [opening]))}
            />
          )}
          {hasClass && <Key you={you} />}
        </div>
      </div>
      <div className={clsx(styles.notes, "not-presented")}>
        <section className={styles.reading}>
          <h2>{t("key.title")}</h2>
          <Key you={you} />
          <div className={clsx(styles.keep, !params && styles.unknown)}>
            {poster && <Poster map={poster} />}
            <Menu className={styles.menu} link={`/strategy/${queryOf(strategyParams(you, moves))}`} />
          </div>
        </section>
        <div className={styles.further}>{children}</div>
      </div>
      <Presenter onPrevious={comeOut} />
    </div>
  );
}
