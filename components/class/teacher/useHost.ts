// The teacher's end of the relay. Whatever page she is on answers the class.
import { useEffect, useRef, useState } from "react";
import { voteIn } from "@/lib/class/log.ts";
import { fitting, parcelsOf } from "@/lib/class/parcels.ts";
import type { News, Poll, Said, Work } from "@/lib/class/protocol.ts";
import { afterClaim, standingOf, unseated, type Room } from "@/lib/class/sitting.ts";
import type { Wall } from "@/lib/class/tiles.ts";
import { isInFront, wallOf, type Tab } from "@/lib/class/wall.ts";
import { looksOf } from "@/lib/progress/roster.ts";
import { onStorageChange } from "../../storage/areas.ts";
import { saved } from "../../storage/slots.ts";
import { thingsOfPupil } from "../../teach/results/pupils.ts";
import { useRelay, type Connection, type Line } from "../relay.ts";
import { changeRoom, changeSitting, forgetIfMadeUp, logOf, roomNow, steer, takeWork } from "./store.ts";

/** A pupil is gone for a moment whenever she turns a page. */
const PAGE_TURN_MS = 2500;
/** A roll call mends whatever was lost without a word, as when one of several servers stops. */
const ROLL_CALL_MS = 15_000;
/** The wall is drawn no more often than this, however fast the answers come. */
const REDRAW_MS = 100;

function host(
  line: Line,
  end: AbortSignal,
  pollNow: () => Poll | null,
  show: (wall: Wall) => void,
): () => void {
  const tabs = new Map<string, Tab & { readonly heardAt: number }>();
  /** The last of each kind of news that each device was told. */
  const told = new Map<string, string>();
  let redraw: ReturnType<typeof setTimeout> | undefined;

  const tell = (device: string, news: News): void =>
    void (line.connected && line.emit("tell", { to: [device], news }));

  function tellIfNew(device: string, news: News): void {
    const [about, text] = [`${news.kind} ${device}`, JSON.stringify(news)];
    if (told.get(about) !== text) tell(device, news);
    told.set(about, text);
  }

  function brief(room: Room, device: string): void {
    if (device === room.sitting.phone) return;
    const standing = standingOf(room, device, Date.now());
    tellIfNew(device, { kind: "standing", standing });
    if (standing.is !== "seated") return;
    const poll = pollNow();
    tellIfNew(device, {
      kind: "poll",
      poll,
      vote: poll ? voteIn(logOf(standing.pupil.id).read(), poll.id) : [],
    });
  }

  function draw(): void {
    redraw = undefined;
    const room = roomNow();
    if (!room || end.aborted) return;
    const open = [...tabs.values()];
    const devices = new Set(open.map(({ device }) => device));
    const wall = wallOf(room, { logOf: (pupil) => logOf(pupil).read(), tabs: open, now: Date.now() });
    for (const device of devices) brief(room, device);
    const { phone } = room.sitting;
    if (phone && devices.has(phone)) tellIfNew(phone, { kind: "wall", wall });
    show(wall);
  }
  const drawSoon = (): void => void (redraw ??= setTimeout(draw, REDRAW_MS));

  /** A tab that she has left open behind the one that she is using does not say where she is. */
  const isBehindAnother = ({ place }: Work, device: string): boolean =>
    Boolean(place?.isHidden) && isInFront(device, [...tabs.values()]);

  function hear(said: Said, device: string, room: Room): void {
    const pupil = room.pupils.find(({ id }) => id === room.sitting.seats[device]);
    switch (said.kind) {
      case "pair":
        changeSitting((now) => (now.pass === said.pass ? { ...now, phone: device, pass: null } : now));
        return forget(device);
      case "hello":
        return forget(device);
      case "claim":
        return void (
          looksOf(said.name) && changeRoom((now) => afterClaim(now, device, said.name, Date.now()))
        );
      case "leave":
        changeSitting((now) => unseated(now, device, null));
        return pupil && forgetIfMadeUp(pupil.id);
      case "fetch":
        if (!pupil) return;
        return tell(device, {
          kind: "belongings",
          pupil,
          parcels: fitting(parcelsOf(thingsOfPupil(pupil.id))).parcels,
        });
      case "work":
        if (pupil?.id !== said.pupil) return;
        takeWork(
          pupil,
          isBehindAnother(said, device) ? { ...said, place: logOf(pupil.id).read().place } : said,
        );
        return void saved().then((isSaved) => isSaved && tell(device, { kind: "saved", batch: said.batch }));
      case "steer":
        return void (device === room.sitting.phone && steer(said.steer));
    }
  }

  function forget(device: string): void {
    for (const kind of ["standing", "poll", "wall"]) told.delete(`${kind} ${device}`);
  }

  line.on("said", (said, device, tab) => {
    const latest = said.kind === "hello" ? said : said.kind === "work" ? said.place : null;
    tabs.set(tab, { device, heardAt: Date.now(), isHidden: (latest ?? tabs.get(tab))?.isHidden ?? false });
    const before = roomNow();
    if (before) hear(said, device, before);
    const room = roomNow();
    if (room) brief(room, device);
    drawSoon();
  });
  line.on("left", (tab) => setTimeout(() => (tabs.delete(tab), drawSoon()), PAGE_TURN_MS));
  line.on("welcome", () => line.emit("call"));
  line.on("disconnect", () => (tabs.clear(), drawSoon()));

  let calledAt = 0;
  const rollCall = setInterval(() => {
    for (const [tab, { heardAt }] of tabs) if (heardAt < calledAt) tabs.delete(tab);
    calledAt = Date.now();
    if (line.connected) line.emit("call");
    drawSoon();
  }, ROLL_CALL_MS);
  const stopFollowing = onStorageChange(drawSoon);
  end.addEventListener("abort", () => (stopFollowing(), clearInterval(rollCall), clearTimeout(redraw)));
  draw();
  return draw;
}

export interface Hosting extends Connection {
  readonly wall: Wall | null;
}

/** Hosts the sitting that has this key, and puts `poll` on every tablet. */
export function useHost(key: string | null, poll: Poll | null = null): Hosting {
  const [wall, setWall] = useState<Wall | null>(null);
  const latest = useRef<{ poll: Poll | null; draw?: () => void }>({ poll: null });
  const connection = useRelay(key ? { key } : null, (line, end) => {
    latest.current.draw = host(line, end, () => latest.current.poll, setWall);
  });
  const text = JSON.stringify(poll);
  useEffect(() => {
    latest.current.poll = JSON.parse(text) as Poll | null;
    latest.current.draw?.();
  }, [text]);
  return { ...connection, wall };
}
