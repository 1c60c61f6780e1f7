// Who needs the teacher, read from each pupil's log.
import { byText } from "../game/canonical.ts";
import type { Pupil } from "../teach/pupils.ts";
import { activityName } from "./activity.ts";
import type { Entry, Log } from "./log.ts";
import { pupilCalled } from "./list.ts";
import type { Room, Sitting } from "./sitting.ts";
import { causeIn, commonestIn } from "./slips.ts";
import type { Tile, Wall } from "./tiles.ts";

const MINUTE = 60_000;
const IDLE_MINUTES = 2;

function entriesFor({ activity }: Sitting, { entries }: Log): Entry[] {
  const name = activity && activityName(activity);
  return entries.filter((entry) => entry.activity === name);
}

function tileOf(
  { id, name, picture }: Pupil,
  sitting: Sitting,
  log: Log,
  isAway: boolean,
  now: number,
): Tile {
  const { activity, isPaused, since } = sitting;
  const place = activity && log.place?.activity === activityName(activity) ? log.place : null;
  const entries = entriesFor(sitting, log);
  const cause = causeIn(entries);
  const minutes = Math.floor((now - Math.max(log.activeAt, since)) / MINUTE);
  const idle = place && !place.isDone && !isAway && !isPaused && minutes >= IDLE_MINUTES ? minutes : 0;
  const ended = (result: Entry["outcome"]): number =>
    entries.filter(({ outcome }) => outcome === result).length;
  return {
    ...{ id, name, picture, cause, idle },
    state: isAway ? "away" : place?.isDone ? "done" : cause || idle ? "stuck" : "working",
    answers: log.answers,
    cells: place?.cells ?? null,
    reached: place?.reached ?? 0,
    total: place?.total ?? 0,
    games: { win: ended("win"), draw: ended("draw"), loss: ended("loss") },
  };
}

/** One connection. It can outlive its page by some seconds, so who is away is worked out afresh and never kept. */
export interface Tab {
  readonly device: string;
  readonly isHidden: boolean;
}

export function isInFront(device: string, tabs: readonly Tab[]): boolean {
  return tabs.some((tab) => tab.device === device && !tab.isHidden);
}

interface Sight {
  readonly logOf: (pupil: string) => Log;
  readonly tabs: readonly Tab[];
  readonly now: number;
}

export function wallOf({ sitting, pupils }: Room, { logOf, tabs, now }: Sight): Wall {
  const { activity, isPaused, isLocked, hidesNames, seats, requests, typed } = sitting;
  const tiles = Object.entries(seats).flatMap(([device, id]) => {
    const pupil = pupils.find((each) => each.id === id);
    return pupil ? tileOf(pupil, sitting, logOf(id), !isInFront(device, tabs), now) : [];
  });
  const isSeated = (id?: string): boolean => tiles.some((tile) => tile.id === id);
  return {
    ...{ activity, isPaused, isLocked, hidesNames, tiles },
    commonest: commonestIn(tiles.map(({ id }) => entriesFor(sitting, logOf(id)))),
    requests: Object.entries(requests)
      .filter(([device]) => tabs.some((tab) => tab.device === device))
      .map(([device, name]) => {
        const known = pupilCalled(pupils, name);
        return { device, name: known?.name ?? name, isInUse: isSeated(known?.id) };
      }),
    absent: pupils.flatMap(({ id, name, isListed }) =>
      isListed && !isSeated(id) && !typed.includes(id) ? name : [],
    ),
  };
}

/**
 * The stuck come first, and the rest stay where she last saw them. With no way to `compare` names, they are hidden,
 * and must not show by their order.
 */
export function inOrder(tiles: readonly Tile[], compare: Intl.Collator["compare"] | null): Tile[] {
  const rank = ({ state }: Tile): number => Number(state !== "stuck");
  return [...tiles].sort(
    (a, b) => rank(a) - rank(b) || (compare ? compare(a.name, b.name) : byText(a.id, b.id)),
  );
}
