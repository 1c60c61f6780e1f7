"use client";

import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactElement } from "react";
import t from "#messages/present";
import type { Hands } from "@/lib/coach/hands.ts";
import { isOver, legalMoves } from "@/lib/game/position.ts";
import { setParams, useParams } from "../address/url.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { toggleReveal, useStage } from "./stage.ts";
import { Button } from "../ui/Button.tsx";
import { click, tapSquare, useWantedSquares, type ClickerSteps } from "./clicker.ts";
import { KeyList } from "./KeyList.tsx";
import { actionFor, type PresenterAction } from "./keys.ts";
import { keepPresenting, resumeFullScreen, surroundingsOf } from "./plan.ts";
import { ShowOfHands } from "./ShowOfHands.tsx";
import { usePointer } from "./usePointer.ts";
import styles from "./Presenter.module.css";

export interface PresenterSteps extends ClickerSteps {
  /** Such as "2 of 7". */
  readonly place?: string;
  /** The screen has its own moves to show, so the class is not asked for one. */
  readonly isScripted?: boolean;
  /** Its next step is only another go, which in a plan is left to the reveal key. */
  readonly isEndless?: boolean;
  /** Where closing leads, for a screen that knows. */
  readonly home?: string;
}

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

export function PresenterBar({ place, isScripted, isEndless, ...steps }: PresenterSteps): ReactElement {
  const around = surroundingsOf(useParams() ?? new URLSearchParams());
  const home = steps.home ?? around.home;
  const stage = useStage();
  const [listingKeys, setListingKeys] = useState(false);
  const [countingHands, setCountingHands] = useKeyedState(stage?.key, false);
  const position = stage?.position && !isOver(stage.position) ? stage.position : null;
  const [hands, setHands] = useKeyedState<Hands>(stage?.key, []);
  const offersAnother = isEndless && around.isInPlan;
  const screen: ClickerSteps = offersAnother
    ? { onPrevious: steps.onPrevious, onReveal: steps.onNext }
    : steps;

  // Outside a plan, a screen that has a next step keeps Page Down for it.
  const wanted = useWantedSquares();
  const needed = around.isInPlan || !screen.onNext ? wanted : null;
  const isAsked = around.isInPlan && position && !isScripted && !stage?.revealed;
  const squares = needed ?? (isAsked ? legalMoves(position) : []);
  const pointer = usePointer(stage?.key, squares, "main", { wraps: !screen.onNext && !around.onNext });
  // A press while the computer thinks must not leave the game.
  const waiting: ClickerSteps = needed?.length === 0 ? { onNext: () => {} } : {};
  const takers = [pointer, waiting, screen, around, { onReveal: toggleReveal }];
  const offers = (button: keyof ClickerSteps): boolean => takers.some((each) => each[button]);
  const bar = useRef<HTMLDivElement>(null);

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

  const actions: Readonly<Record<Exclude<PresenterAction, "square">, () => void>> = {
    previous: () => click("onPrevious", takers),
    next: () => click("onNext", takers),
    reveal: () => click("onReveal", takers),
    home: () => home && leave(home),
    hands: () => setCountingHands(position !== null && !countingHands),
    fullScreen: toggleFullScreen,
    keys: () => setListingKeys(!listingKeys),
  };
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (action === "next" || action === "previous" || action === "reveal") resumeFullScreen();
    if (action !== "square") actions[action]();
    else if (!event.repeat) tapSquare(countingHands ? "dialog" : "main", Number(event.key));
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    addEventListener("click", keepPresenting, true);
    return () => {
      removeEventListener("keydown", onKeyDown);
      removeEventListener("click", keepPresenting, true);
    };
  }, []);

  const closing = t(around.isInPlan || steps.home ? "to-plan" : "stop");
  function cue(): string | null {
    if (pointer.lit) return t("pointer.lit", { square: pointer.lit });
    if (pointer.isPast) return t("pointer.past");
    if (offersAnother) return t("pointer.again");
    return squares.length > 0 ? t("pointer.start") : null;
  }
  function revealLabel(): string {
    if (pointer.lit) return t("pointer.pick");
    return t(offersAnother ? "again" : stage?.revealed ? "hide" : "reveal");
  }

  return (
    <div ref={bar} className={styles.bar} role="group" aria-label={t("bar")}>
      {(place !== undefined || offers("onNext")) && (
        <div>
          <Button
            look="quiet"
            icon="back"
            aria-label={t("previous")}
            disabled={!offers("onPrevious")}
            onClick={actions.previous}
          />
          <span aria-live="polite">{place}</span>
          <Button
            look="quiet"
            icon="next"
            aria-label={t("next")}
            disabled={!offers("onNext")}
            onClick={actions.next}
          />
          <span className={styles.cue} aria-live="polite">
            {cue()}
          </span>
        </div>
      )}
      <div>
        <Button icon="eye" disabled={!stage && !pointer.lit && !offersAnother} onClick={actions.reveal}>
          {revealLabel()}
        </Button>
        <Button look="quiet" icon="hands" disabled={!position} onClick={actions.hands}>
          {t("hands.title")}
        </Button>
      </div>
      <div>
        {document.fullscreenEnabled && (
          <Button look="quiet" icon="fit" onClick={toggleFullScreen}>
            {t("full-screen")}
          </Button>
        )}
        <Button look="quiet" aria-label={t("keys.button")} onClick={actions.keys}>
          ?
        </Button>
        <Button look="quiet" icon="close" aria-label={closing} title={closing} onClick={() => leave(home)} />
      </div>
      {countingHands && position && (
        <ShowOfHands
          position={position}
          hands={hands}
          setHands={setHands}
          revealed={stage?.revealed ?? false}
          onClose={() => setCountingHands(false)}
        />
      )}
      {listingKeys && <KeyList onClose={() => setListingKeys(false)} />}
    </div>
  );
}
