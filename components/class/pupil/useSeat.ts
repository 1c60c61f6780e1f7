// Keeps a seated pupil's tab in step with the teacher.
import { useEffect, useState } from "react";
import { isAtActivity } from "@/lib/class/activity.ts";
import { SITTING_MS } from "@/lib/class/limits.ts";
import type { Poll, Standing } from "@/lib/class/protocol.ts";
import { queryOf } from "@/lib/input/query.ts";
import { countEvent } from "../../progress/counting.ts";
import { NEARBY, nearbyClass } from "../../stage/seat.ts";
import { writeStored } from "../../storage/areas.ts";
import { newId } from "../../storage/newId.ts";
import { writeAll } from "../../storage/slots.ts";
import { sitePath } from "../../ui/Link.tsx";
import { useDelay } from "../../ui/useDelay.ts";
import { answerCalls, deviceToken, useRelay } from "../relay.ts";
import { carryWork } from "./courier.ts";
import { seat, standUp, type Seat } from "./seat.ts";

const JOIN = "/join/";
/** A question stays up a moment longer, so that tablets do not flash between one and the next. */
const LINGER_MS = 1500;
/** A tab in the background may run its timers only once a minute. */
const NEARBY_MS = 90_000;

export interface Asked {
  readonly poll: Poll;
  readonly vote: readonly number[];
  /** The teacher's tab that is presenting it, or null once that has stopped. */
  readonly tab: string | null;
}

export interface Attendance {
  readonly isConnected: boolean;
  readonly asked: Asked | null;
  readonly vote: (answer: number) => void;
  readonly leave: () => void;
}

function go(href: string): void {
  writeAll();
  document.documentElement.removeAttribute("data-ready");
  const [before] = location.href.split("#");
  const url = new URL(sitePath(href), location.href);
  location.replace(url);
  // A change of fragment alone loads nothing.
  if (url.hash && url.href.split("#")[0] === before) location.reload();
}

export function leaveFor(ending: string): void {
  standUp();
  go(JOIN + ending);
}

export function followOtherTab(): void {
  go(JOIN + queryOf({ class: nearbyClass() }));
}

function isAt(activity: string | null, { pathname, search }: Pick<URL, "pathname" | "search">): boolean {
  const path = pathname.slice(sitePath("/").length - 1).replace(/\/?$/, "/");
  return activity ? isAtActivity(activity, path, search) : path === JOIN;
}

/** Takes her to the activity, and keeps her there. */
function useActivity({ activity }: Seat): void {
  useEffect(() => {
    function check(): void {
      if (activity === seat.read()?.opened && isAt(activity, location)) return;
      seat.change((now) => now && { ...now, opened: activity });
      go(activity ?? JOIN);
    }
    function guard(event: MouseEvent): void {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      if (link instanceof HTMLAnchorElement && !isAt(activity, link)) event.preventDefault();
    }
    const ending = new AbortController();
    addEventListener("click", guard, { capture: true, signal: ending.signal });
    for (const type of ["popstate", "pageshow"]) addEventListener(type, check, { signal: ending.signal });
    check();
    return () => ending.abort();
  }, [activity]);
}

export function useSeat(own: Seat): Attendance {
  const [asked, setAsked] = useState<Asked | null>(null);
  const door = queryOf({ class: own.code });

  const { state, line } = useRelay({ token: deviceToken(), room: own.room }, (fresh, end) => {
    let isOver = false;
    const withdraw = (tab?: string): void =>
      setAsked((last) => (last && (tab ?? last.tab) === last.tab ? { ...last, tab: null } : last));

    function follow(standing: Standing): void {
      isOver = standing.is === "over";
      if (isOver) return;
      if (standing.is !== "seated" || standing.pupil.id !== own.pupil.id) return leaveFor(door);
      const { activity, isPaused } = standing;
      const until = Date.now() + SITTING_MS;
      seat.change((now) => now && { ...now, activity, isPaused, until });
    }

    answerCalls(fresh);
    fresh.on("left", withdraw).on("disconnect", () => withdraw());
    fresh.on("news", (news, tab) => {
      if (news.kind === "standing") follow(news.standing);
      if (news.kind !== "poll") return;
      const { poll, vote } = news;
      if (!poll) return withdraw(tab);
      // Her own latest tap may still be on its way.
      setAsked((last) => ({ poll, tab, vote: last?.poll.id === poll.id ? last.vote : vote }));
    });
    carryWork(fresh, own, end, () => isOver && leaveFor("#over"));
  });

  useActivity(own);
  useDelay(asked && asked.tab === null ? asked.poll.id : null, LINGER_MS, () => setAsked(null));
  // Last week's tab must not hold her in last week's class.
  useEffect(() => {
    function check(): void {
      if (Date.now() > own.until) leaveFor("");
      else if (seat.read()) writeStored("device", NEARBY, `${Date.now() + NEARBY_MS} ${own.code}`);
    }
    const timer = setInterval(check, 5000);
    check();
    return () => clearInterval(timer);
  }, [own.until, own.code]);

  return {
    isConnected: state === "live" || state === "connecting",
    asked,
    vote(answer) {
      if (!asked) return;
      const { poll, vote } = asked;
      const isRepeat = vote.includes(answer);
      if (isRepeat && !poll.isMany) return;
      const others = poll.isMany ? vote.filter((each) => each !== answer) : [];
      const given = isRepeat ? others : [...others, answer];
      setAsked({ ...asked, vote: given });
      countEvent(own.learner, newId(), {
        kind: "vote",
        activity: "hands",
        question: poll.id,
        given,
      });
    },
    leave() {
      // Her new standing then takes her to the door. With no teacher to give one, she goes anyway.
      line?.emit("say", { kind: "leave" });
      setTimeout(leaveFor, LINGER_MS, "");
    },
  };
}
