// A school's worth of classes on one relay. The devices are simulated, and speak the real protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { NO_LOG, withWork, type Log } from "../../../lib/class/log.ts";
import { parcelsOf } from "../../../lib/class/parcels.ts";
import type { Work } from "../../../lib/class/protocol.ts";
import { digestOf } from "../../../lib/game/canonical.ts";
import { seeded } from "../../../lib/game/random.ts";
import { newRound } from "../../../lib/progress/practice/round.ts";
import { puzzleSet } from "../../../lib/puzzles/set.ts";
import { ROOT } from "../../run.mjs";
import { median, type Measure } from "../harness.ts";

const CLASSES = 100;
const PUPILS = 30;
const ANSWERS = 8;
/** Each pupil answers once in this time, at a moment of her own. */
const PACE_MS = 4000;
const TURNS = 3;

const { puzzles } = puzzleSet({ themes: ["block"], count: 12, seed: "1" });
const round = newRound("set", puzzles, () => 0.5);
const begun = { ...round, steps: round.steps.map((step) => ({ ...step, first: 1 })) };
const parcels = parcelsOf({ rounds: { version: 2, at: 1, value: [begun] } }).slice(1);

/** As a tablet sends it: the event, her round of twelve puzzles, and her place. */
function workOf(pupil: string, number: number): Work {
  const [activity, batch] = ["set:bench", `${pupil}-${number}`];
  const origin = { who: pupil, at: number, order: number, source: pupil, attempt: digestOf(batch) };
  const asked = { activity, question: String(number), board: "XX--O----o", given: [3] };
  return {
    ...{ kind: "work", batch, pupil, parcels },
    events: [{ ...origin, ...asked, kind: "answer", skill: "block", outcome: "right" }],
    place: { activity, cells: "XX--O----", reached: number, total: 12, isDone: false, isHidden: false },
  };
}

interface Run {
  readonly p95: number;
  readonly lost: number;
  readonly doubled: number;
  readonly megabytes: number;
}

async function run(args: readonly string[], isRelay: boolean): Promise<Run> {
  const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const lines: Socket[] = [];
  try {
    const [origin = ""] = /http:\S+/.exec(String(await once(server.stdout, "data"))) ?? [];
    async function connect(auth: object): Promise<[Socket, { code?: string }]> {
      const line = io(origin, { auth, forceNew: true, transports: ["websocket"] });
      lines.push(line);
      return new Promise((resolve, reject) => {
        line.once(isRelay ? "welcome" : "connect", (welcome = {}) => resolve([line, welcome]));
        line.once("connect_error", reject);
      });
    }

    const [sentAt, logs, delays] = [new Map<string, number>(), new Map<string, Log>(), [] as number[]];
    function arrive(work: Work): void {
      delays.push(performance.now() - (sentAt.get(work.batch) ?? NaN));
      logs.set(work.pupil, withWork(logs.get(work.pupil) ?? NO_LOG, work, 0));
    }

    const pupils: [string, Socket][] = [];
    for (let room = 0; room < CLASSES; room += 1) {
      const [teacher, { code }] = await connect({ key: `${room}key`.padEnd(20, "0") });
      teacher.on("said", (work: Work, device: string) => {
        arrive(work);
        teacher.emit("tell", { to: [device], news: { kind: "saved", batch: work.batch } });
      });
      const joining = Array.from({ length: PUPILS }, async (_, seat): Promise<[string, Socket]> => {
        const id = `c${room}p${seat}x`;
        const [line] = await connect({ token: id.padEnd(20, "0"), code });
        return [id, line.on("said", arrive)];
      });
      pupils.push(...(await Promise.all(joining)));
    }

    const random = seeded(1);
    await pause(1000);
    await Promise.all(
      pupils.map(async ([id, line]) => {
        await pause(random() * PACE_MS);
        for (let number = 1; number <= ANSWERS; number += 1) {
          const work = workOf(id, number);
          sentAt.set(work.batch, performance.now());
          line.emit("say", work);
          await pause(PACE_MS);
        }
      }),
    );
    const counted = [...logs.values()].reduce((sum, { answers }) => sum + answers, 0);
    const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]);
    return {
      p95: delays.sort((first, second) => first - second)[Math.floor(0.95 * delays.length)] ?? NaN,
      lost: sentAt.size - counted,
      doubled: delays.length - counted,
      megabytes: (peak * 1024) / 1e6,
    };
  } finally {
    for (const line of lines) line.close();
    server.kill();
  }
}

export const measure: Measure = async () => {
  if (process.platform !== "linux")
    throw new Error("The server is watched through /proc, so this needs Linux.");
  const [ours, bare]: [Run[], Run[]] = [[], []];
  for (let turn = 0; turn < TURNS; turn += 1) {
    bare.push(await run([join(ROOT, "scripts/bench/class/echo.mjs")], false));
    ours.push(await run([join(ROOT, "cli/eight-lines.mjs"), "--port", "0"], true));
  }
  const worst = (field: keyof Run): number => Math.max(...ours.map((each) => each[field]));
  const name = `${CLASSES} classes of ${PUPILS}`;
  return [
    {
      name: `${name}: 95th percentile from answer to teacher`,
      unit: "ms",
      ours: median(ours.map(({ p95 }) => p95)),
      baseline: median(bare.map(({ p95 }) => p95)),
      target: { atMost: 3 },
      note: `${CLASSES * PUPILS * ANSWERS} answers in each of ${TURNS} runs, ${(CLASSES * PUPILS * 1000) / PACE_MS} a second`,
    },
    { name: `${name}: answers lost`, unit: "", ours: worst("lost"), target: { atMost: 0 } },
    { name: `${name}: answers doubled`, unit: "", ours: worst("doubled"), target: { atMost: 0 } },
    {
      name: `${name}: the server's peak memory`,
      unit: "MB",
      ours: worst("megabytes"),
      target: { atMost: 400 },
    },
  ];
};
