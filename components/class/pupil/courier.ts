// Sends a pupil's work to the teacher, again and again until her device says that it is saved.
import { activityName } from "@/lib/class/activity.ts";
import type { Place } from "@/lib/class/fields.ts";
import { MOST_EVENTS_SENT } from "@/lib/class/limits.ts";
import { fitting, parcelsOf, type Labelled } from "@/lib/class/parcels.ts";
import type { LearnerEvent } from "@/lib/progress/events.ts";
import { readRecordOf } from "../../progress/store.ts";
import { headway } from "../../stage/seat.ts";
import { onStorageChange } from "../../storage/areas.ts";
import { thingsOf } from "../../storage/kept.ts";
import { newId } from "../../storage/newId.ts";
import type { Line } from "../relay.ts";
import { latestOrderIn, outboxOf, seat, type Seat } from "./seat.ts";

/** One tap changes several things, which then travel together. */
const GATHER_MS = 30;
const RESEND_MS = 4000;

interface Batch {
  readonly events: readonly LearnerEvent[];
  readonly parcels: readonly Labelled[];
  readonly place: string;
}

/** A lesson holds all its steps' boards, and shows one. */
function cellsInSight(): string | null {
  const scope = document.querySelector("dialog[open]:not([data-paused])") ?? document;
  const boards = ["data-board", "data-diagram"].flatMap((name) =>
    [...scope.querySelectorAll<HTMLElement>(`[${name}]`)].flatMap((board) =>
      board.offsetParent ? board.getAttribute(name) : [],
    ),
  );
  return boards[0] ?? null;
}

/** `opened` is the activity that this page was loaded for. */
function placeNow(opened: string | null): Place {
  // A lesson that the proof has sent her to says nothing of how far the proof has got.
  const isAside = opened !== null && !location.pathname.endsWith(opened.replace(/[?#].*/, ""));
  return {
    activity: opened ? activityName(opened) : "",
    cells: cellsInSight(),
    ...((!isAside && headway.now) || { reached: 0, total: 0, isDone: false }),
    isHidden: document.hidden,
  };
}

/** `onSettled` is called whenever nothing is left to send. */
export function carryWork(
  line: Line,
  { pupil, learner, opened }: Seat,
  end: AbortSignal,
  onSettled: () => void,
): void {
  const outbox = outboxOf(pupil.id);
  const unanswered = new Map<string, Batch>();
  let savedPlace = "";
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Her record keeps only its latest events, so each is copied as it comes. */
  function collect(): void {
    const record = readRecordOf(learner);
    outbox.change((box) => {
      const fresh = record.events?.filter(({ order }) => order > box.upTo) ?? [];
      return fresh.length > 0
        ? { ...box, upTo: latestOrderIn(record), events: [...box.events, ...fresh] }
        : box;
    });
  }

  function send(): void {
    timer = undefined;
    const now = seat.read();
    if (!now || !line.connected || end.aborted) return;
    const changed = parcelsOf(thingsOf(learner)).filter(({ label, digest }) => now.saved[label] !== digest);
    const { parcels, isAll } = fitting(changed);
    // A result is read from her work when its events arrive, so the work goes first.
    const events = isAll ? outbox.read().events.slice(0, MOST_EVENTS_SENT) : [];
    const place = placeNow(opened);
    const batch = { events, parcels, place: JSON.stringify(place) };
    if (events.length + parcels.length === 0 && batch.place === savedPlace) return onSettled();
    const id = newId();
    unanswered.set(id, batch);
    const bare = parcels.map(({ name, value }) => ({ name, value }));
    line.emit("say", { kind: "work", batch: id, pupil: pupil.id, events, parcels: bare, place });
    timer = setTimeout(send, RESEND_MS);
  }

  const sendSoon = (): void => void (timer ??= setTimeout(send, GATHER_MS));
  function sendAgain(): void {
    clearTimeout(timer);
    send();
  }

  function noteSaved({ events, parcels, place }: Batch): void {
    unanswered.clear();
    savedPlace = place;
    const isSaved = ({ attempt }: LearnerEvent): boolean => events.some((each) => each.attempt === attempt);
    const digests = Object.fromEntries(parcels.map(({ label, digest }) => [label, digest]));
    if (events.length > 0)
      outbox.change((box) => ({ ...box, events: box.events.filter((each) => !isSaved(each)) }));
    if (parcels.length > 0) seat.change((now) => now && { ...now, saved: { ...now.saved, ...digests } });
    clearTimeout(timer);
    // A pause keeps even the quickest tapping within the relay's allowance.
    timer = setTimeout(send, 3 * GATHER_MS);
  }

  line.on("news", (news) => {
    const batch = news.kind === "saved" && unanswered.get(news.batch);
    if (batch) noteSaved(batch);
    if (news.kind === "standing") sendAgain();
  });
  const stopFollowing = onStorageChange(() => (collect(), sendSoon()));
  const watcher = new MutationObserver(sendSoon);
  watcher.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-board", "class"],
  });
  document.addEventListener("visibilitychange", sendAgain, { signal: end });
  headway.onChange = sendSoon;
  end.addEventListener("abort", () => (stopFollowing(), watcher.disconnect(), clearTimeout(timer)));
  collect();
}
