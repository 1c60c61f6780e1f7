import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { SITTING_MS } from "../../../lib/class/limits.ts";
import { withList } from "../../../lib/class/list.ts";
import {
  afterClaim,
  afterSteer,
  newSitting,
  SittingSchema,
  standingOf,
  unseated,
} from "../../../lib/class/sitting.ts";
import { MAX_PUPILS } from "../../../lib/teach/pupils.ts";

const [A, B, C] = ["a", "b", "c"].map((letter) => letter.repeat(22));
const roomOf = (...names) => ({
  sitting: newSitting("k".repeat(20), null, 0),
  pupils: withList([], names, "salt", () => false),
});
const claim = (room, device, name) => afterClaim(room, device, name, 1);
const steer = (room, how) => afterSteer(room, how, 1);
const standing = (room, device) => standingOf(room, device, 1);

test("a name in use moves only when the teacher agrees, however it is typed", () => {
  const asked = claim(claim(roomOf("Ana"), A, "Ana"), B, " ANA\u200b");
  expect([standing(asked, A).is, standing(asked, B).is]).toEqual(["seated", "asking"]);
  const declined = steer(asked, { to: "decline", device: B });
  expect([standing(declined, A).is, standing(declined, B).setback]).toEqual(["seated", "declined"]);
  const moved = steer(asked, { to: "allow", device: B });
  expect([standing(moved, A).setback, standing(moved, B).pupil]).toEqual(["moved", standing(asked, A).pupil]);
});

test("the door shows the teacher's list, and nothing of who has come or what anybody typed", () => {
  const room = roomOf("Ana", "Ben");
  const busy = claim(claim(room, A, "Ana"), B, "Zed");
  expect(standing(busy, C)).toEqual(standing(room, C));
  const nextWeek = { ...busy, sitting: roomOf().sitting };
  expect(standing(nextWeek, C).names.map(({ name }) => name)).toEqual(["Ana", "Ben", "Zed"]);
  expect(standing(claim(nextWeek, C, "zed"), C).pupil).toEqual(standing(busy, B).pupil);
});

test("a locked room keeps its pupils, and shows a stranger nothing", () => {
  const locked = steer(claim(roomOf("Ana", "Ben"), A, "Ana"), { to: "lock", isOn: true });
  expect(standing(locked, A).is).toBe("seated");
  expect(standing(claim(locked, B, "Ben"), B)).toEqual({ is: "locked" });
});

test("a removed device comes back only by the teacher's leave, under any name", () => {
  const seated = claim(roomOf(), A, "Rude");
  const removed = steer(seated, { to: "remove", pupil: standing(seated, A).pupil.id });
  expect(removed.pupils.map(({ isListed }) => isListed)).toEqual([false]);
  const asked = claim({ ...removed, sitting: unseated(removed.sitting, A, null) }, A, "Ana");
  expect([standing(asked, A).is, asked.pupils.length]).toEqual(["asking", 1]);
  expect(standing(steer(asked, { to: "allow", device: A }), A).pupil.name).toBe("Ana");
});

test("a full list turns a new name away, and a forgotten class ends by itself", () => {
  const full = roomOf(...Array.from({ length: MAX_PUPILS }, (_, index) => `P${index}`));
  expect(standing(claim(full, A, "Ana"), A).setback).toBe("full");
  expect(standingOf(afterSteer(full, { to: "pause", isOn: true }, SITTING_MS), A, SITTING_MS)).toEqual({
    is: "over",
  });
});

test("whatever happens, no name is on two devices, and doing a thing twice is doing it once", () => {
  const device = fc.constantFrom(A, B, C);
  const change = fc.oneof(
    fc.tuple(device, fc.constantFrom("Ana", "ana", "Ben", "Zed")).map(
      ([at, name]) =>
        (room) =>
          claim(room, at, name),
    ),
    fc.record({ to: fc.constantFrom("allow", "decline"), device }).map((how) => (room) => steer(room, how)),
    fc.boolean().map((isOn) => (room) => steer(room, { to: "lock", isOn })),
    fc
      .nat(2)
      .map((index) => (room) => steer(room, { to: "remove", pupil: room.pupils[index]?.id ?? "none" })),
    device.map((at) => (room) => ({ ...room, sitting: unseated(room.sitting, at, null) })),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 15, maxLength: 30 }), (changes) => {
      let room = roomOf("Ana", "Ben");
      for (const each of changes) {
        room = each(room);
        expect(each(room)).toEqual(room);
        const seated = Object.values(v.parse(SittingSchema, room.sitting).seats);
        expect(new Set(seated).size).toBe(seated.length);
      }
    }),
    { seed: 26 },
  );
});
