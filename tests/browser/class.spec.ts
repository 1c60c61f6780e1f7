import { readFileSync } from "node:fs";
import {
  askToJoin,
  BLOCKS,
  expectSeated,
  expectTile,
  join,
  recordOf,
  startClass,
  test,
  tile,
} from "./classroom.ts";
import { button, expect, expectAccessible, open, press, SLOW, SMALL_PHONE, square } from "./fixtures.ts";
import { expectPlace, finishSet, solve } from "./solver.ts";

async function downloaded(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await file.path(), "utf8");
}

test("a class joins, works, is paused and sent on, and next week carries on elsewhere", async ({
  device,
  server,
}) => {
  const [teacher, ana, ben] = [await device(), await device({ viewport: SMALL_PHONE }), await device()];
  const code = await startClass(teacher, BLOCKS, "Name\n\nAna, Cy\n");
  const heardByAna = [];
  ana.on("websocket", (line) => line.on("framereceived", ({ payload }) => heardByAna.push(payload)));
  ana.on(
    "response",
    (answer) =>
      answer.url().includes("socket.io") &&
      answer.text().then(
        (text) => heardByAna.push(text),
        () => {},
      ),
  );
  await join(ben, code, "<i>Ben</i>");

  await open(ana, "/join");
  await ana.getByLabel("Class code").fill(code.toLowerCase());
  await ana.locator("[data-next]").click();
  await button(ana, "Ana").click();
  await ana.locator("[data-next]").dblclick();
  await expectPlace(ana, "1 of 4");
  await expect(ana.getByRole("link")).toHaveCount(0);

  await finishSet(ana, [true, true]);
  await solve(ana, { miss: true });
  await finishSet(ben, [false, false, false, false]);
  await expectTile(teacher, "Ana", "stuck", 3);
  await expectTile(teacher, "<i>Ben</i>", "done", 4);
  await expect(teacher.locator("[data-pupil]").first()).toContainText("missed 3 blocks, all on diagonals");
  await expect(teacher.getByText("Not joined")).toContainText("Cy");
  await button(teacher, "Hide names").click();
  await expect(teacher.getByRole("main")).not.toContainText(/Ana|Ben|Cy/);

  await button(teacher, "Pause").click();
  await expect(ana.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await press(ana, "Escape Escape Escape");
  await expect(ana.getByRole("dialog", { name: "Paused" })).toBeVisible();

  await open(teacher, "/learn/blocks/");
  await button(teacher, "Send to class").click();
  await ana.waitForURL(/blocks/);
  await square(ana, 4).first().click();
  await ana.goto("/explore/", { waitUntil: "commit" });
  await ana.waitForURL(/blocks/);

  await open(teacher, "/teach/results/");
  const everyone = teacher.getByRole("region", { name: "Your class", exact: true });
  await expect(everyone).toContainText("Lesson: Blocks");
  expect(await downloaded(teacher, button(everyone, "Save as CSV"))).toMatch(
    /"<i>Ben<\/i>","","4 of 4 right",0,0,0\r\n"Ana","\w+ checks? left","0 of 3 right, 1 to go"/,
  );
  const { teacher: exported } = JSON.parse(await downloaded(teacher, button(teacher, "Export")));
  expect(exported[`pupil:${exported.pupils.pupils[0].id}:record`].skills.block).toMatchObject({
    tries: 3,
    right: 0,
  });
  expect(heardByAna.join()).toContain("Ana");
  expect(heardByAna.join()).not.toContain("Ben");

  await open(teacher, "/teach/class/");
  for (const name of ["More", "End the class", "Yes, end it"]) await button(teacher, name).press("Enter");
  await expect(ana.getByText("The class is over")).toBeVisible();
  const nextCode = await startClass(teacher, BLOCKS);
  expect(nextCode).not.toBe(code);
  const another = await device({ baseURL: server.origin.replace("127.0.0.1", "localhost") });
  await join(another, nextCode, "ana");
  await expectPlace(another, "4 of 4");
  await solve(another);
  await expectTile(teacher, "Ana", "done", 1);
  expect((await recordOf(teacher, "Ana")).skills.block).toMatchObject({ tries: 4, right: 1 });

  const { stdout, stderr } = await server.stop();
  expect(stdout + stderr).not.toMatch(/Ana|Ben/);
});

test("a presented question is on the tablets, and their answers are hidden until the reveal", async ({
  device,
}) => {
  const [teacher, ana] = [await device(), await device({ viewport: SMALL_PHONE })];
  await join(ana, await startClass(teacher, BLOCKS), "Ana");
  await solve(ana, { miss: true });
  await button(teacher, "Present it").click();
  const ballot = ana.getByRole("dialog");
  await square(ballot, 9).click();
  await square(ballot, 4).click();
  await expect(teacher.getByText("1 of 1 answered")).toBeVisible();
  await teacher.reload();
  await expect(teacher.getByText("1 of 1 answered")).toBeVisible();
  await press(teacher, "h");
  const hands = teacher.getByRole("dialog");
  await expect(square(hands, 4)).not.toHaveAccessibleName(/hand/);
  await press(teacher, "r");
  await expect(square(hands, 4)).toHaveAccessibleName(/1 hand/);
  await expect(square(hands, 9)).not.toHaveAccessibleName(/hand/);
  await expect(ballot).toContainText("Look at the big screen");
  await press(teacher, "Escape Escape");
  await expectTile(teacher, "Ana", "working", 2);
  await expect(ballot).toBeHidden();

  await open(teacher, "/puzzles/?boards=XX--O----o.who-wins&present=1");
  await ballot.getByRole("button", { name: "O wins" }).click();
  await expect(teacher.getByText("1 of 1 answered")).toBeVisible();
  const tally = teacher.getByRole("region", { name: "On the tablets" });
  await expect(tally).toBeHidden();
  await press(teacher, "r");
  await expect(tally).toContainText("O wins 1");

  await open(teacher, "/learn/forks/?present=1#step-2");
  await expect(ballot).toContainText("There is more than one");
  for (const number of [1, 2, 4, 2]) await square(ballot, number).click();
  await expect(teacher.getByText("1 of 1 answered")).toBeVisible();
  await press(teacher, "r");
  await expect(tally.locator("text")).toHaveText(["1", "1"]);

  await open(teacher, "/teach/plans/ages-5-7/?present=1&stop=8");
  await expect(ballot).toBeHidden();
  await expect(teacher.getByText("On your tablet: a game against Finisher")).toBeVisible();
  await expect(button(teacher, "Reveal")).toBeEnabled();
  await press(teacher, "r");
  await ana.waitForURL(/opponent=finisher/);
});

test(
  "only the teacher moves a name, removes a pupil or opens the door, from her phone too",
  SLOW,
  async ({ device }) => {
    const [teacher, ana, other, phone] = [
      await device(),
      await device(),
      await device(),
      await device({ viewport: SMALL_PHONE }),
    ];
    const code = await startClass(teacher, BLOCKS, "Ana\nBen");
    await join(ana, code, "Ana");
    await finishSet(ana, [true]);
    const secondTab = await teacher.context().newPage();
    await open(secondTab, "/teach/class/");

    await button(teacher, "More").click();
    await button(teacher, "Show the code for my phone").click();
    await expect(teacher.getByRole("img", { name: "QR code for your phone" })).toBeVisible();
    const { pass } = JSON.parse(await teacher.evaluate(() => localStorage["eight-lines:class:sitting"]));
    const { room } = JSON.parse(await ana.evaluate(() => sessionStorage["eight-lines:class:seat"]));
    await open(phone, `/teach/class/#phone=${room}.${pass}`);
    await expectTile(phone, "Ana", "working", 1);
    await open(other, `/teach/class/#phone=${room}.${pass}`);
    await expect(other.getByText("This link has been used")).toBeVisible();
    await press(teacher, "Escape");

    await askToJoin(other, code, "ANA");
    await expect(other.getByText("Put your hand up")).toBeVisible();
    await button(phone, "Refuse").click();
    await expect(other.getByText("That name stays where it is")).toBeVisible();
    await button(other, "Ana").click();
    await other.locator("[data-next]").click();
    await button(teacher, "Allow").click();
    await expectPlace(other, "2 of 4");
    await expect(ana.getByText("Your name has moved")).toBeVisible();
    await solve(other);
    for (const wall of [teacher, secondTab, phone]) await expectTile(wall, "Ana", "working", 2);
    expect((await recordOf(teacher, "Ana")).skills.block.tries).toBe(2);
    for (const page of [teacher, phone, ana, other]) await expectAccessible(page);

    await button(phone, "Lock").click();
    await expect(ana.getByText("The class is locked")).toBeVisible();
    await button(teacher, "Unlock").click();
    await tile(phone, "Ana").click();
    await phone.getByRole("button", { name: /^Remove/ }).click();
    await expect(other.getByText("Your teacher removed this device")).toBeVisible();
    await expect(tile(teacher, "Ana")).toBeHidden();

    // The tablet that was Ana's is now Ben's, and starts from his own work.
    await button(ana, "Ben").click();
    await ana.locator("[data-next]").click();
    await expectSeated(ana, "Ben");
    await expectPlace(ana, "1 of 4");
    await expectTile(teacher, "Ben", "working", 0);
  },
);

test(
  "a child who skips, opens another tab or makes up a name is shown as she is",
  SLOW,
  async ({ device }) => {
    const [teacher, first] = [await device(), await device()];
    const code = await startClass(teacher, "/learn/blocks/", "José O'Neil");
    await join(first, code, "Captain Poo", /blocks/);
    await first.getByRole("button", { name: /in the class/ }).click();
    await button(first, "Leave the class").press("Enter");
    await first.waitForURL(/join/);
    await askToJoin(first, code, "jose o’neil");
    await expectSeated(first, "José O'Neil");
    await first.waitForURL(/blocks/);
    await expect.poll(() => teacher.evaluate(() => JSON.stringify(localStorage))).not.toContain("Poo");

    await square(first, 3).first().click();
    for (const step of [2, 4, 5]) {
      await first.locator("[data-next]").press("Enter");
      await expect(first.locator(`#step-${step}`)).toBeVisible();
    }
    await expect(tile(teacher, "José O'Neil")).toContainText("1 of 6");

    const second = await first.context().newPage();
    await second.goto("/play/", { waitUntil: "commit" });
    await second.waitForURL(/blocks/);
    await expectSeated(second, "José O'Neil");
    const setHidden = (page, isHidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, isHidden);
    await button(teacher, "Pause").click();
    await expect(second.getByRole("dialog", { name: "Paused" })).toBeVisible();
    await setHidden(first, true);
    // Long enough for the wall to have heard.
    await teacher.waitForTimeout(1000);
    expect(await tile(teacher, "José O'Neil").getAttribute("data-state")).toBe("working");
    await setHidden(second, true);
    await expectTile(teacher, "José O'Neil", "away", 1);

    // The tab in front ends without saying that it is hidden, and the one behind has nothing new to say.
    await setHidden(second, false);
    await expectTile(teacher, "José O'Neil", "working", 1);
    await second.close();
    await expectTile(teacher, "José O'Neil", "away", 1);
    await teacher.reload();
    await expect(tile(teacher, "José O'Neil")).toBeVisible();
    await teacher.waitForTimeout(1000);
    expect(await tile(teacher, "José O'Neil").getAttribute("data-state")).toBe("away");
    await setHidden(first, false);
    await expectTile(teacher, "José O'Neil", "working", 1);
  },
);

test("a wrong code or link says what is wrong", SLOW, async ({ device }) => {
  const page = await device();
  await open(page, "/join/?class=12345");
  await expect(page.getByText("A code is 6 letters")).toBeVisible();
  await page.getByLabel("Class code").fill("bbbbbb");
  await press(page, "Enter");
  await expect(page.getByText("No class has that code")).toBeVisible();
  await open(page, "/teach/class/?activity=https://other.example/");
  await expect(page.getByText("That cannot be sent")).toBeVisible();
});
