// Passes messages between a teacher and her pupils' devices. It keeps none of them, and never sends one pupil's to another.
import type { Server as HttpServer } from "node:http";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { Server, type ServerOptions } from "socket.io";
import * as v from "valibot";
import { LIMITS } from "../../lib/class/limits.ts";
import { RELAY_HEADER } from "../../lib/class/header.ts";
import { SaidSchema, TellSchema } from "../../lib/class/protocol.ts";
import { isLoopback } from "../../lib/teach/handouts.ts";
import { doorOf, isAllowed, type Connection, type Limits, type Relay } from "./door.ts";
import { isOwnRequest } from "./origin.ts";

interface Options {
  /** Where the site lives, such as "/". */
  readonly home: string;
  /** What the server listens on. */
  readonly host: string;
  /** Where other devices can reach it. A laptop may change networks while it runs. */
  readonly sharedHosts: () => readonly string[];
  readonly adapter?: ServerOptions["adapter"];
  readonly limits?: Limits;
}

export function attachRelay(
  server: HttpServer,
  { home, host, sharedHosts, adapter, limits = LIMITS }: Options,
): Relay {
  const io: Relay = new Server(server, {
    path: `${home}socket.io`,
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    // A tablet that has lost the wifi shows as away within their sum.
    pingInterval: 6000,
    pingTimeout: 8000,
    connectTimeout: 10_000,
    // A few more than the limit get as far as the door, which tells them why they are refused.
    allowRequest: (request, answer) =>
      answer(
        null,
        isOwnRequest(request, host) && io.engine.clientsCount < limits.connections + limits.devices,
      ),
    ...(adapter && { adapter }),
  });
  server.prependListener("request", (_, response) => response.setHeader(RELAY_HEADER, "1"));

  const admit = doorOf(io, limits);
  io.use(async (socket, next) => {
    const member = await admit(socket).catch(() => "busy");
    if (typeof member === "string") return next(new Error(member));
    socket.data = member;
    next();
  });

  /** Hands on each message that is well formed and within the sender's allowance, and refuses the rest. */
  function guarded<T>(
    socket: Connection,
    limiter: RateLimiterMemory,
    schema: v.GenericSchema<unknown, T>,
    pass: (message: T) => void,
  ): (message?: unknown) => void {
    const sender = "device" in socket.data ? socket.data.device : socket.data.room;
    async function check(message: unknown): Promise<void> {
      const points = 1 + Math.floor(JSON.stringify(message ?? null).length / limits.pointBytes);
      if (!(await isAllowed(limiter, sender, points))) return void socket.emit("refused", "too-fast");
      pass(v.parse(schema, message, { abortEarly: true }));
    }
    return (message) => void check(message).catch(() => socket.emit("refused", "invalid"));
  }

  const pupilPoints = new RateLimiterMemory(limits.pupilPoints);
  const teacherPoints = new RateLimiterMemory(limits.teacherPoints);

  io.on("connection", (socket) => {
    const { data: member, id: tab } = socket;
    const { room } = member;
    const [teacher, devices] = [`${room} teacher`, `${room} devices`];
    if ("device" in member) {
      void socket.join([devices, `${room} ${member.device}`]);
      socket.on(
        "say",
        guarded(socket, pupilPoints, SaidSchema, (said) =>
          io.to(teacher).emit("said", said, member.device, tab),
        ),
      );
      socket.on("disconnect", () => io.to(teacher).emit("left", tab));
      socket.emit("welcome", { room });
      return;
    }
    void socket.join([teacher, member.code]);
    socket.on(
      "tell",
      guarded(socket, teacherPoints, TellSchema, ({ to, news }) => {
        // To no rooms would be to everybody.
        if (to.length > 0) io.to(to.map((device) => `${room} ${device}`)).emit("news", news, tab);
      }),
    );
    socket.on(
      "call",
      guarded(socket, teacherPoints, v.unknown(), () => io.to(devices).emit("call")),
    );
    socket.on("disconnect", () => io.to(devices).emit("left", tab));
    // Anybody else has reached it already, and need not learn its other addresses.
    const isLocal = isLoopback(socket.handshake.address.replace(/^::ffff:/, "").replace(/^::1$/, "[::1]"));
    socket.emit("welcome", { room, code: member.code, hosts: isLocal ? sharedHosts() : [] });
  });
  return io;
}
