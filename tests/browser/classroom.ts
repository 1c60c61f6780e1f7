// A real server, and a browser profile for each person in the room.
import { once } from "node:events";
import { start } from "./command.ts";
import { expect, open, seedChance, test as base } from "./fixtures.ts";

export const BLOCKS = "/puzzles/?boards=X-O-X----o,O-X-X----o,----X-O-Xo,XX--O----o";

export const test = base.extend({
  /** Starts the command. It can be stopped and started again on the same port. */
  serve: async ({}, provide) => {
    const running = [];
    async function serve(...args) {
      const { child, finished } = start(
        ["class", "--no-open", "--host", "127.0.0.1", "--port", "0", ...args],
        undefined,
        0,
      );
      running.push(child);
      const [origin, port] = /http:\S+:(\d+)/.exec(String(await once(child.stdout, "data")));
      const stop = () => (child.kill("SIGKILL"), finished);
      return { origin, stop, startAgain: () => serve(...args, "--port", port) };
    }
    await provide(serve);
    for (const child of running) child.kill();
  },
  server: async ({ serve }, provide) => provide(await serve()),
  /** A broken line logs errors by design, so only a page's own faults fail the test. */
  device: async ({ browser, server }, provide) => {
    const [contexts, faults] = [[], []];
    await provide(async (options = {}) => {
      const context = await browser.newContext({ baseURL: server.origin, ...options });
      await seedChance(context, contexts.push(context));
      context.on("weberror", (fault) => faults.push(fault.error().message));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Gives the class's code. */
export async function startClass(teacher, activity, register = "") {
  await open(teacher, `/teach/class/${activity ? `?activity=${encodeURIComponent(activity)}` : ""}`);
  if (register) await teacher.getByRole("textbox").fill(register);
  await teacher.locator("[data-next]").click();
  return teacher.locator("[data-class-code]").getAttribute("data-class-code");
}

export async function askToJoin(pupil, code, name) {
  await open(pupil, `/join/?class=${code}`);
  await pupil.getByLabel("name").fill(name);
  await pupil.locator("[data-next]").click();
}

export const expectSeated = (pupil, name) =>
  expect(pupil.getByRole("button", { name: new RegExp(`${name}.?, in the class`, "i") })).toBeVisible();

export async function join(pupil, code, name, page = /puzzles/) {
  await askToJoin(pupil, code, name);
  await pupil.waitForURL(page);
  await expectSeated(pupil, name);
}

export const tile = (teacher, name) => teacher.locator(`[data-pupil="${name}"]`);

export async function expectTile(teacher, name, state, answers) {
  await expect(tile(teacher, name)).toHaveAttribute("data-state", state, { timeout: 30_000 });
  await expect(tile(teacher, name)).toHaveAttribute("data-answers", String(answers));
}

/** The teacher's copy of a pupil's record. */
export const recordOf = (teacher, name) =>
  teacher.evaluate((wanted) => {
    const read = (key) => JSON.parse(localStorage.getItem(`eight-lines:${key}`));
    return read(`pupil:${read("pupils").pupils.find((pupil) => pupil.name === wanted).id}:record`);
  }, name);
