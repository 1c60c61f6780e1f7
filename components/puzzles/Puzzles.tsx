"use client";

import type { ReactElement } from "react";
import t from "#messages/practice";
import { isLast } from "@/lib/progress/practice/round.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";
import { NotReady } from "../address/Ready.tsx";
import { Presenter } from "../present/Presenter.tsx";
import type { PresenterSteps } from "../present/PresenterBar.tsx";
import { Alert, Page } from "../ui/Panels.tsx";
import { PuzzleScreen } from "./PuzzleScreen.tsx";
import { countText } from "./RoundHeader.tsx";
import { Summary } from "./Summary.tsx";
import { go, goOn, useRound, type OwnedPlace } from "./useRound.ts";
import { useSetWords } from "./useSetWords.ts";
import { Ways } from "./Ways.tsx";
import { useHeadway } from "../stage/seat.ts";
import { GuestContext } from "../stage/who.ts";

/** A teacher can move on once the answer has been found or shown. */
function clickerSteps(place: OwnedPlace | null): PresenterSteps {
  if (!place || place.round.kind === "single") return {};
  const { round, index } = place;
  const isPuzzle = index < round.steps.length;
  const onward = isPuzzle ? () => goOn(place) : undefined;
  return {
    place: isPuzzle ? countText(place) : t("place.results"),
    onPrevious: index > 0 ? () => go({ ...place, index: index - 1 }) : undefined,
    onNext: isLast(place) ? undefined : onward,
    onEnd: onward,
  };
}

export function Puzzles(): ReactElement {
  const { place, refusal: badBoards } = useRound();
  const words = useSetWords();
  const steps = place?.round.steps ?? [];
  const solved = steps.filter((step) => step.solved).length;
  useHeadway(solved, steps.length, solved > 0 && solved === steps.length);
  const refusal = badBoards ?? (words.ok ? null : puzzleVoice.say(words.error.fact));
  if (refusal || !words.ok) {
    return (
      <Page title={t("title")}>
        <Alert title={t("bad-link")}>{refusal}</Alert>
        <Ways shown={null} />
      </Page>
    );
  }
  return (
    <GuestContext value={place?.round.sitting === "guest"}>
      {!place && <NotReady />}
      {place && !place.round.steps[place.index] ? (
        <Summary place={place} title={words.value.title} />
      ) : (
        <PuzzleScreen place={place} words={words.value} />
      )}
      <Presenter {...clickerSteps(place)} />
    </GuestContext>
  );
}
