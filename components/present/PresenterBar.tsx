"use client";

import { Suspense, useEffect, useLayoutEffect, useRef, useState, type ReactElement } from "react";
import t from "#messages/present";
import type { Hands } from "@/lib/coach/hands.ts";
import { clickerFor, type Steps } from "@/lib/stage/clicker.ts";
import { handsAct } from "@/lib/stage/hands.ts";
import { currentParams, setParams } from "../address/url.ts";
import { isClassRunning } from "../stage/seat.ts";
import { useStorageValue } from "../storage/areas.ts";
import { Button } from "../ui/Button.tsx";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { useKeyDown } from "../ui/useKeyDown.ts";
import { onDemand } from "../offline/orRetry.tsx";
import { actionFor, type PresenterAction } from "./keys.ts";
import { keepPresenting, resumeFullScreen, surroundingsOf } from "../stage/plan.ts";
import { ShowOfHands } from "./ShowOfHands.tsx";
import { changeTablets, light, useStage, useTablets } from "../stage/stage.ts";
import styles from "./Presenter.module.css";

const KeyList = onDemand(async () => (await import("./KeyList.tsx")).KeyList);

/** A screen's own slides. The clicker reaches them once the act on the stage is through. */
export interface PresenterSteps extends Steps {
  /** Such as "2 of 7". */
  readonly place?: string;
  /** Where closing leads, for a screen that knows. */
  readonly home?: string;
  /** Shows the screen's own ending, unless a plan has more to come. */
  readonly onEnd?: () => void;
}

/** A second press within this time is the echo of the first. */
const ECHO_MS = 500;

const offerSlot = (slot: Element | null): void => changeTablets({ slot });

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  // A browser may refuse, as in a frame. The page still fills its window.
  change?.catch(() => {});
}

function leave(home: string | null): void {
  // Stopping here would show the class every answer on the way out.
  if (home) return location.replace(home);
  if (document.fullscreenElement) toggleFullScreen();
  setParams({ present: null, script: null, aside: null });
  document.querySelector("main")?.focus();
}

export function PresenterBar({ place, ...screen }: PresenterSteps): ReactElement {
  const around = surroundingsOf(currentParams());
  const home = screen.home ?? around.home;
  const onward = {
    onPrevious: screen.onPrevious ?? around.onPrevious,
    onNext: screen.onNext ?? around.onNext ?? screen.onEnd,
  };
  const act = useStage();
  const { position, answer, pointer } = act;
  const moment = `${place} ${pointer?.moment}`;
  const [listingKeys, setListingKeys] = useState(false);
  const [wantsHands, setWantsHands] = useKeyedState<boolean | null>(moment, null);
  const [counted, setCounted] = useKeyedState<Hands>(moment, []);
  const { hands: fromTablets } = useTablets();
  // A live class's own buttons need the room.
  const hasTablets = useStorageValue(isClassRunning);
  const hands = [...fromTablets, ...counted];
  // The reveal brings up the tablets' answers, until she has put them away.
  const isVoting =
    (wantsHands ?? (fromTablets.length > 0 && answer?.isShown === true)) && position !== undefined;
  const closeHands = (): void => setWantsHands(false);
  const vote = isVoting ? handsAct(act, hands, closeHands) : null;
  const [index, setIndex] = useKeyedState([moment, isVoting, counted.length, pointer?.targets].join(), -1);
  const clicker = clickerFor(vote ?? act, index, setIndex, vote ? { onPrevious: closeHands } : onward);
  // Whoever can reach the bar can reach the board, so its arrows need not visit each square.
  const arrows = clickerFor({ ...act, pointer: undefined }, -1, () => {}, onward);
  const { lit, cue } = clicker;
  const bar = useRef<HTMLDivElement>(null);
  const lastPress = useRef<KeyboardEvent>(null);

  useLayoutEffect(() => {
    light(isVoting ? null : lit);
    return () => light(null);
  }, [isVoting, lit]);

  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-present", true);
    // The page has shrunk to a slide since the browser scrolled to a glossary's entry.
    document.querySelector("h2:target")?.scrollIntoView();
    return () => void document.documentElement.toggleAttribute("data-present", false);
  }, []);

  // A step that had the focus takes it away when it goes.
  useEffect(() => {
    if (document.activeElement === document.body) bar.current?.closest("main")?.focus();
  }, [place]);

  const actions: Readonly<Record<PresenterAction, (() => void) | undefined>> = {
    previous: clicker.onPrevious,
    next: clicker.onNext,
    reveal: clicker.onReveal,
    home: () => home && leave(home),
    hands: () => setWantsHands(position !== undefined && !isVoting),
    fullScreen: toggleFullScreen,
    keys: () => setListingKeys(!listingKeys),
  };
  useKeyDown((event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (action === "next" || action === "previous" || action === "reveal") resumeFullScreen();
    const last = lastPress.current;
    lastPress.current = event;
    const isEcho = last?.key === event.key && event.timeStamp - last.timeStamp < ECHO_MS;
    // The press that ends a game must not also clear the board.
    if (isEcho && actions[action] === act.onNewGame) return;
    // A button that is held down may run through squares, but must not flash an answer and leave it.
    if (!event.repeat || (action !== "reveal" && cue !== "owed" && !answer?.isShown)) actions[action]?.();
  });
  useEffect(() => {
    addEventListener("click", keepPresenting, true);
    return () => removeEventListener("click", keepPresenting, true);
  }, []);

  const closing = t(around.isInPlan || screen.home ? "to-plan" : "stop");
  const over = pointer?.over ?? "squares";
  const revealing = lit
    ? t("pointer.pick", { over })
    : t(act.onNewGame && !answer ? "new-game" : answer?.isShown ? "hide" : "reveal");
  return (
    <div ref={bar} className={styles.bar} role="group" aria-label={t("bar")}>
      {(place !== undefined || clicker.onNext) && (
        <div>
          <Button
            look="quiet"
            icon="back"
            aria-label={t("previous")}
            disabled={!arrows.onPrevious}
            onClick={arrows.onPrevious}
          />
          <span aria-live="polite">{place}</span>
          <Button
            look="quiet"
            icon="next"
            aria-label={t("next")}
            disabled={!arrows.onNext}
            onClick={arrows.onNext}
          />
          <span className={styles.cue} aria-live="polite">
            {cue && t(`pointer.${cue}`, { over, target: lit ?? 0 })}
          </span>
        </div>
      )}
      <div>
        <Button icon="eye" disabled={!clicker.onReveal} onClick={clicker.onReveal}>
          {revealing}
        </Button>
        <Button look="quiet" icon="hands" disabled={!position} onClick={actions.hands}>
          {t("hands.title")}
        </Button>
      </div>
      <div ref={offerSlot} />
      <div>
        {document.fullscreenEnabled && (
          <Button look="quiet" icon="fit" onClick={toggleFullScreen}>
            <span className={hasTablets ? "visually-hidden" : undefined}>{t("full-screen")}</span>
          </Button>
        )}
        <Button look="quiet" aria-label={t("keys")} onClick={actions.keys}>
          ?
        </Button>
        <Button look="quiet" icon="close" aria-label={closing} title={closing} onClick={() => leave(home)} />
      </div>
      {vote && position && (
        <ShowOfHands
          act={vote}
          position={position}
          lit={lit}
          fromTablets={fromTablets}
          counted={counted}
          setCounted={setCounted}
          onClose={closeHands}
        />
      )}
      <Suspense>{listingKeys && <KeyList onClose={() => setListingKeys(false)} />}</Suspense>
    </div>
  );
}
