// The relay, with real sockets on loopback.
import { once } from "node:events";
import { createServer, get } from "node:http";
import { io } from "socket.io-client";
import { afterEach, expect, test, vi } from "vitest";
import { isOwnRequest } from "../../../cli/relay/origin.ts";
import { attachRelay } from "../../../cli/relay/relay.ts";
import { listen } from "../../../cli/server.ts";
import { CODE } from "../../../lib/class/code.ts";
import { LIMITS } from "../../../lib/class/limits.ts";

const secret = (name) => name.padEnd(24, "0");
const OVER = { kind: "standing", standing: { is: "over" } };
const closers = [];
afterEach(() => closers.splice(0).forEach((close) => close()));

async function relay(limits = {}) {
  const server = createServer((_, response) => response.end());
  const sockets = attachRelay(server, {
    home: "/",
    host: "127.0.0.1",
    sharedHosts: () => [],
    limits: { ...LIMITS, ...limits },
  });
  const origin = `http://127.0.0.1:${await listen(server, "127.0.0.1", 0)}`;
  closers.push(() => sockets.close());

  /** Gives the connection with all that it has heard, or why it was refused. */
  function connect(auth) {
    const line = io(origin, { auth, forceNew: true, reconnection: false, transports: ["websocket"] });
    closers.unshift(() => line.close());
    const heard = [];
    line.onAny((...message) => heard.push(message));
    return new Promise((resolve) => {
      line.on("welcome", (welcome) => resolve({ line, heard, ...welcome }));
      line.on("connect_error", ({ message }) => resolve(message));
    });
  }
  return { origin, connect };
}

async function room(limits) {
  const { connect, origin } = await relay(limits);
  const teacher = await connect({ key: secret("key") });
  const [ana, ben] = await Promise.all(
    ["ana", "ben"].map((name) => connect({ token: secret(name), code: teacher.code })),
  );
  return { origin, connect, teacher, ana, ben };
}

const HELLO = { kind: "hello", isHidden: false };
const heardOf = ({ heard }, event) => heard.filter(([name]) => name === event).map(([, ...rest]) => rest);

async function deviceOf(pupil, teacher) {
  pupil.line.emit("say", HELLO);
  return (await once(teacher.line, "said"))[1];
}

test("a new server gives a teacher the same room and code, and a device the same name", async () => {
  const [first, second] = [await room(), await room()];
  expect(first.teacher.code).toMatch(CODE);
  expect([second.teacher.room, second.teacher.code]).toEqual([first.teacher.room, first.teacher.code]);
  expect(await deviceOf(second.ana, second.teacher)).toBe(await deviceOf(first.ana, first.teacher));
});

test("what a pupil says reaches only her teacher, and the answer only her", async () => {
  const { connect, teacher, ana, ben } = await room();
  const other = await connect({ key: secret("other") });
  const device = await deviceOf(ana, teacher);
  other.line.emit("tell", { to: [device], news: { kind: "saved", batch: "forged" } });
  teacher.line.emit("tell", { to: [], news: { kind: "saved", batch: "nobody" } });
  teacher.line.emit("tell", { to: [device], news: OVER });
  await once(ana.line, "news");
  await deviceOf(ben, teacher);
  expect(heardOf(ana, "news").map(([news]) => news)).toEqual([OVER]);
  for (const bystander of [ben, other]) expect(bystander.heard.map(([name]) => name)).toEqual(["welcome"]);
  expect(ben.code).toBeUndefined();
});

test("knowing the code, the room and a device's name lets nobody teach, or speak as that device", async () => {
  const { connect, teacher, ana, ben } = await room();
  const device = await deviceOf(ana, teacher);
  ben.line.emit("tell", { to: [device], news: OVER });
  ben.line.emit("call");
  ben.line.emit("say", { kind: "leave", device }, device);
  expect((await once(teacher.line, "said")).slice(0, 2)).toEqual([
    { kind: "leave" },
    await deviceOf(ben, teacher),
  ]);
  expect(ana.heard.map(([name]) => name)).toEqual(["welcome"]);
  expect(await connect({ key: secret("ben"), room: teacher.room })).toBe("invalid");
  expect(await connect({ key: secret("ben"), code: teacher.code })).toBe("invalid");
  expect((await connect({ key: secret(teacher.code.toLowerCase()) })).room).not.toBe(teacher.room);
});

test("a malformed message is refused, and the line stays up", async () => {
  const { teacher, ana } = await room();
  const malformed = [
    undefined,
    7,
    [],
    { kind: "claim" },
    { kind: "claim", name: "n".repeat(41) },
    { kind: "work" },
  ];
  for (const message of malformed) ana.line.emit("say", message);
  teacher.line.emit("tell", {
    to: [],
    news: { kind: "standing", standing: { is: "seated", activity: "//a.example/" } },
  });
  await deviceOf(ana, teacher);
  await vi.waitFor(() => expect(heardOf(ana, "refused")).toEqual(malformed.map(() => ["invalid"])));
  await vi.waitFor(() => expect(heardOf(teacher, "refused")).toEqual([["invalid"]]));
  expect(heardOf(teacher, "said")).toHaveLength(1);
});

test("a flood is refused past the allowance, and a message that is too large ends the line", async () => {
  const { teacher, ana, ben } = await room();
  for (let sent = 0; sent < LIMITS.pupilPoints.points + 5; sent += 1) ana.line.emit("say", HELLO);
  await vi.waitFor(() => expect(heardOf(ana, "refused")).toEqual(Array(5).fill(["too-fast"])));
  await vi.waitFor(() => expect(heardOf(teacher, "said")).toHaveLength(LIMITS.pupilPoints.points));
  await deviceOf(ben, teacher);
  ben.line.emit("say", { ...HELLO, padding: "x".repeat(LIMITS.messageBytes) });
  await once(ben.line, "disconnect");
  expect(heardOf(teacher, "said")).toHaveLength(LIMITS.pupilPoints.points + 1);
});

test("rooms, devices and connections are each refused by name past their limit", async () => {
  const { connect, teacher } = await room({ rooms: 1, devices: 2, connections: 6 });
  expect(await connect({ key: secret("other") })).toBe("busy");
  expect(await connect({ token: secret("cy"), code: teacher.code })).toBe("crowded");
  const answers = [];
  for (let tab = 0; tab < 5; tab += 1) answers.push(await connect({ key: secret("key") }));
  expect([answers[0].code, answers.at(-1)]).toEqual([teacher.code, "busy"]);
});

test("wrong codes run out, but not for a pupil who is already in", async () => {
  const { connect, teacher } = await room({ wrongCodes: { points: 2, duration: 60 } });
  const guess = (code) => connect({ token: secret("cy"), code });
  expect(await Promise.all(["BBBBBB", "BBBBBB", "BBBBBB"].map(guess))).toEqual(Array(3).fill("no-class"));
  expect(await guess("CCCCCC")).toBe("no-class");
  expect(await guess(teacher.code)).toBe("guesses");
  expect((await connect({ token: secret("ana"), room: teacher.room })).room).toBe(teacher.room);
});

test("another site's page gets no handshake", async () => {
  const { origin } = await relay();
  async function statusWith(headers) {
    const [response] = await once(
      get(`${origin}/socket.io/?EIO=4&transport=polling`, { headers }),
      "response",
    );
    return response.resume().statusCode;
  }
  expect(await statusWith({ origin })).toBe(200);
  expect(await statusWith({ origin: "http://other.example" })).toBe(403);
});

test.each([
  [{ host: "192.168.1.5:3000", origin: "http://192.168.1.5:3000" }, "", true],
  [{ host: "[::1]:3000", referer: "http://[::1]:3000/join/" }, "", true],
  [{ host: "laptop.local:3000" }, "", true],
  [{ host: "maths.example", origin: "https://maths.example" }, "", true],
  [{ host: "told.example", origin: "http://told.example" }, "", true],
  [{ host: "127.0.0.1:3000", origin: "http://127.0.0.1:4000" }, "", false],
  [{ host: "127.0.0.1:3000", origin: "null" }, "", false],
  [{ host: "127.0.0.1:3000", referer: "https://other.example/" }, "", false],
  [{ host: "127.0.0.1:3000" }, "&j=0", false],
  [{ host: "rebound.example:3000", origin: "http://rebound.example:3000" }, "", false],
  [{ host: "rebound.example:3000" }, "", false],
])("a request with %j%s is our own: %s", (headers, query, isOwn) => {
  expect(isOwnRequest({ headers, url: `/socket.io/?EIO=4${query}` }, "told.example")).toBe(isOwn);
});
