// Who may connect, and as what.
import { setTimeout as pause } from "node:timers/promises";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { DefaultEventsMap, Server, Socket } from "socket.io";
import * as v from "valibot";
import type { LIMITS } from "../../lib/class/limits.ts";
import { HandshakeSchema, type FromRelay, type Refusal, type ToRelay } from "../../lib/class/protocol.ts";
import { codeOf, deviceOf, roomOf } from "./identity.ts";

export type Limits = typeof LIMITS;
/** The teacher has the room's `code`, and anybody else is a `device`. */
export type Member = { readonly room: string } & ({ readonly code: string } | { readonly device: string });
export type Relay = Server<ToRelay, FromRelay, DefaultEventsMap, Member>;
export type Connection = Socket<ToRelay, FromRelay, DefaultEventsMap, Member>;

/** The teacher is gone for a moment whenever she turns a page. */
const PAGE_TURN_MS = 1500;

export function isAllowed(limiter: RateLimiterMemory, who: string, points = 1): Promise<boolean> {
  return limiter.consume(who, points).then(
    () => true,
    () => false,
  );
}

async function roomsWithCode(io: Relay, code: string): Promise<string[]> {
  // While Redis is away, this server's own rooms can still be joined.
  const teachers = await io
    .in(code)
    .fetchSockets()
    .catch(() => io.local.in(code).fetchSockets());
  return [...new Set(teachers.map(({ data }) => data.room))];
}

/** Gives the function that decides on each new connection. */
export function doorOf(io: Relay, limits: Limits): (socket: Connection) => Promise<Member | Refusal> {
  const wrongCodes = new RateLimiterMemory(limits.wrongCodes);
  // A whole class that waits for its teacher with one code has made one guess.
  const firstTries = new RateLimiterMemory({ ...limits.wrongCodes, points: 1 });
  const teacherVisits = new RateLimiterMemory(limits.teacherVisits);
  const { rooms } = io.sockets.adapter;

  async function findRoom(code: string, address: string): Promise<{ room: string } | Refusal> {
    if ((await wrongCodes.get(address))?.remainingPoints === 0) return "guesses";
    let found = await roomsWithCode(io, code);
    if (found.length === 0) {
      // It is counted before the wait, or guesses could be sent all at once.
      if (await isAllowed(firstTries, `${address} ${code}`)) await wrongCodes.penalty(address);
      found = await pause(PAGE_TURN_MS).then(() => roomsWithCode(io, code));
    }
    const [room, rival] = found;
    return rival ? "clash" : room ? { room } : "no-class";
  }

  function hasSpaceFor(room: string): boolean {
    const open = [...rooms.keys()].filter((name) => name.endsWith(" teacher"));
    return open.includes(`${room} teacher`) || open.length < limits.rooms;
  }

  return async ({ handshake: { auth, address } }) => {
    if (!v.is(HandshakeSchema, auth)) return "invalid";
    if (io.engine.clientsCount > limits.connections) return "busy";
    if ("key" in auth) {
      if (!(await isAllowed(teacherVisits, address))) return "too-fast";
      const room = roomOf(auth.key);
      const code = await codeOf(room);
      return hasSpaceFor(room) ? { room, code } : "busy";
    }
    const found = "room" in auth ? auth : await findRoom(auth.code, address);
    if (typeof found === "string") return found;
    const { room } = found;
    const isCrowded = (rooms.get(`${room} devices`)?.size ?? 0) >= limits.devices;
    return isCrowded ? "crowded" : { room, device: deviceOf(room, auth.token) };
  };
}
