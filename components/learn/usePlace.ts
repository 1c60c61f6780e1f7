import { useEffect } from "react";
import { flushSync } from "react-dom";
import { KEPT } from "@/lib/kept/kinds.ts";
import { placeId, placeIn, type LessonPlace } from "@/lib/learn/steps.ts";
import { currentAddress, setHash, useHash, useHistoryMemo } from "../address/url.ts";
import { useOwner } from "../progress/store.ts";
import { useWork, workOf } from "../storage/work.ts";
import { useWho } from "../stage/who.ts";

/** Where a lesson is open: where the address says or, failing that, where this learner left it. */
export function usePlace(slug: string, count: number): [LessonPlace, (place: LessonPlace) => void] {
  const owner = useOwner();
  const presenting = useWho() === "class";
  const [bookmark = 0] = useWork(KEPT.bookmark, owner, slug);
  const hash = useHash();
  // The history entry remembers who turned to its step, so that the next learner does not inherit it.
  const turner = useHistoryMemo();
  const asked = turner === null || turner === owner ? placeIn(hash, count) : null;
  const isUsable = asked !== null && !(presenting && asked === "all");
  const place = isUsable ? asked : presenting ? 0 : Math.min(bookmark, count - 1);

  useEffect(() => {
    if (owner === undefined) return;
    if (place !== 0 || currentAddress().hash.startsWith("#step-")) setHash(`#${placeId(place)}`, owner);
    if (place !== "all") workOf(owner, KEPT.bookmark, slug).change(() => (place === "end" ? 0 : place));
  }, [owner, slug, place]);

  function go(next: LessonPlace): void {
    flushSync(() => setHash(`#${placeId(next)}`, owner));
    scrollTo(0, 0);
    if (!presenting) document.getElementById(`${placeId(next)}-title`)?.focus({ preventScroll: true });
  }
  return [place, go];
}
