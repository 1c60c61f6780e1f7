// Whatever breaks in the middle of a class, every answer arrives, and is counted once.
import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { listen } from "../../cli/server.ts";
import { REDIS } from "../../scripts/browser.mjs";
import { BLOCKS, expectSeated, expectTile, join, recordOf, startClass, test } from "./classroom.ts";
import { run } from "./command.ts";
import { button, expect, open, press, reload, SLOW } from "./fixtures.ts";
import { expectPlace, finishSet } from "./solver.ts";

async function expectCounted(teacher, state, tries) {
  await expectTile(teacher, "Ana", state, tries);
  expect((await recordOf(teacher, "Ana")).skills.block).toMatchObject({ tries, right: tries });
}

test("a pupil's reload, the teacher's closed lid and a restarted server lose nothing", async ({
  device,
  server,
}) => {
  const [teacher, ana] = [await device(), await device()];
  const code = await startClass(teacher, BLOCKS);
  await join(ana, code, "Ana");
  await finishSet(ana, [false]);
  await reload(ana);
  await expectCounted(teacher, "working", 1);

  const laptop = teacher.context();
  await teacher.close();
  await finishSet(ana, [false]);
  await reload(ana);
  await expectPlace(ana, "3 of 4");
  const reopened = await laptop.newPage();
  await open(reopened, "/teach/class/");
  await expectCounted(reopened, "working", 2);

  await server.stop();
  await expect(reopened.getByText("The server is not answering")).toBeVisible();
  await finishSet(ana, [false]);
  await server.startAgain();
  await expectCounted(reopened, "working", 3);
  await expect(reopened.locator("[data-class-code]")).toHaveText(code);
  await join(await device(), code, "Late");
  await expectTile(reopened, "Late", "working", 0);
});

test(
  "ten minutes without wifi lose nothing, though her record holds fewer events than she made",
  SLOW,
  async ({ device }) => {
    const [teacher, ana] = [await device(), await device()];
    await ana.clock.install();
    await join(ana, await startClass(teacher, BLOCKS), "Ana");
    await expectTile(teacher, "Ana", "working", 0);
    await ana.context().setOffline(true);
    await expectTile(teacher, "Ana", "away", 0);
    await finishSet(ana, [false]);
    // On the second board, 2 and 4 are both wrong.
    for (let tries = 0; tries < 60; tries += 1) await press(ana, "2 4");
    await ana.clock.fastForward("10:00");
    await expect(ana.getByText("nothing is lost")).toBeVisible();
    await ana.context().setOffline(false);
    await expectTile(teacher, "Ana", "stuck", 2);
    await expect(teacher.getByText("missed the same block 120 times")).toBeVisible();
    expect((await recordOf(teacher, "Ana")).skills.block).toMatchObject({ tries: 2, right: 1 });
  },
);

test(
  "with WebSockets blocked and receipts lost, work is sent again and counted once",
  SLOW,
  async ({ device }) => {
    const [teacher, ana] = [await device(), await device()];
    for (const page of [teacher, ana]) await page.routeWebSocket(/socket\.io/, (line) => line.close());
    let spoilt = 0;
    await ana.route(/transport=polling/, async (route) => {
      const response = await route.fetch().catch(() => null);
      const text = await response?.text().catch(() => "");
      const isSpoilt =
        spoilt < 2 &&
        (await ana
          .getByText("Puzzle 2 of 4")
          .isVisible()
          .catch(() => false)) &&
        text?.includes('"saved"');
      spoilt += Number(Boolean(isSpoilt));
      const body = isSpoilt ? text.replaceAll('"batch":"', '"batch":"x') : text;
      await (response ? route.fulfill({ response, body }) : route.abort()).catch(() => {});
    });
    await join(ana, await startClass(teacher, BLOCKS), "Ana");
    await finishSet(ana, [false, false, false, false]);
    await expectCounted(teacher, "done", 4);
    expect(spoilt).toBeGreaterThan(0);
    await button(teacher, "Pause").click();
    await expect(ana.getByRole("dialog", { name: "Paused" })).toBeVisible();
  },
);

test(
  "two servers share a class through Redis, which stores nothing and may restart",
  SLOW,
  async ({ device, serve }) => {
    test.skip(!REDIS.find(), "redis-server is not installed");
    const probe = createServer();
    const port = String(await listen(probe, "127.0.0.1", 0));
    probe.close();
    const url = `redis://:hush@127.0.0.1:${port}`;
    const refused = await run(["--port", "0", "--redis", url]);
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("Could not reach Redis") });
    expect(refused.stderr).not.toContain("hush");

    const folder = mkdtempSync(joinPath(tmpdir(), "eight-lines-redis-"));
    let redis;
    async function startRedis() {
      redis = spawn(REDIS.find(), [
        "--port",
        port,
        "--bind",
        "127.0.0.1",
        "--requirepass",
        "hush",
        "--dir",
        folder,
        "--save",
        "1",
        "1",
      ]);
      await new Promise((resolve) =>
        redis.stdout.on("data", (text) => String(text).includes("Ready to accept") && resolve()),
      );
    }
    try {
      await startRedis();
      const [first, second] = [await serve("--redis", url), await serve("--redis", url)];
      const [teacher, ana] = [
        await device({ baseURL: first.origin }),
        await device({ baseURL: second.origin }),
      ];
      await join(ana, await startClass(teacher, BLOCKS), "Ana");
      await finishSet(ana, [false]);
      await expectCounted(teacher, "working", 1);

      redis.kill("SIGKILL");
      await finishSet(ana, [false]);
      await startRedis();
      await expectCounted(teacher, "working", 2);
      await button(teacher, "Pause").click();
      await expect(ana.getByRole("dialog", { name: "Paused" })).toBeVisible({ timeout: 30_000 });
      await expectSeated(ana, "Ana");
      expect(readdirSync(folder)).toEqual([]);
    } finally {
      redis?.kill("SIGKILL");
      rmSync(folder, { recursive: true });
    }
  },
);
