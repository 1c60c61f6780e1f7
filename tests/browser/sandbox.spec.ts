// What a pupil's program cannot reach. Every address here is the test's own server.
import { editor, handIn, marks, verdictOn } from "./coding.ts";
import { alertIn, button, expect, open, SITE, SLOW } from "./fixtures.ts";
import { test, visitOnce } from "./host.ts";

const printed = (page) => page.getByRole("definition").last();

test("a program has no network, no storage and no offline copy", SLOW, async ({ page, host, faults }) => {
  host.serve(SITE);
  await visitOnce(page, `${host.origin}/code/`);
  const target = `${host.origin}/licences.txt?from-a-program`;
  const python = `import js
def request():
    asking = js.XMLHttpRequest.new()
    asking.open("GET", "${target}", False)
    asking.send()
    assert asking.status
seen = [js.origin]
for attempt in [request, lambda: js.indexedDB.open("x"), lambda: js.caches.keys(), lambda: js.localStorage.length, lambda: js.document.cookie]:
    try:
        attempt()
        seen.append("reached")
    except Exception:
        seen.append("refused")
js.fetch("${target}", js.JSON.parse('{"mode": "no-cors"}'))
def choose(board, me): print(*seen)
`;
  const script = `const attempts = [
    () => fetch("${target}", { mode: "no-cors" }),
    () => import("${target}"),
    () => importScripts("${target}"),
    () => new Promise((open, fail) => Object.assign(new WebSocket("${target.replace("http", "ws")}"), { onopen: open, onerror: fail })),
    () => indexedDB.open("x"),
    () => caches.keys(),
    () => navigator.storage.getDirectory(),
    () => localStorage.length,
  ];
  const seen = [origin];
  for (const attempt of attempts) seen.push(await (async () => attempt())().then(() => "reached", () => "refused"));
  function choose() { console.log(seen.join(" ")); }`;

  await verdictOn(page, python);
  await expect(printed(page)).toHaveText(`null${" refused".repeat(5)}`);
  await page.getByRole("radio", { name: "JavaScript" }).click();
  await verdictOn(page, script);
  await expect(printed(page)).toHaveText(`null${" refused".repeat(8)}`);
  expect(host.asked.filter((url) => url.includes("from-a-program"))).toEqual([]);
  expect(host.asked).toContain("/code/");
  // The browser logs each refusal.
  faults.length = 0;
});

test("nothing is left over from another pupil's run", SLOW, async ({ page, host }) => {
  host.serve(SITE);
  await open(page, `${host.origin}/teach/mark/`);
  const python = `import builtins, js, os
assert not (os.path.exists("/tmp/left") or hasattr(builtins, "left") or hasattr(js, "left"))
open("/tmp/left", "w").close()
builtins.left = js.left = 1
def choose(board, me): return board.index("-") + 1`;
  const script = `if (Object.prototype.left) throw 1; Object.prototype.left = true;\nconst choose = (board) => board.indexOf("-") + 1;`;
  // More of each than are ever run at once.
  const files = [1, 2, 3, 4, 5].flatMap((number) => [
    [`${number}.py`, python],
    [`${number}.js`, script],
  ]);
  await handIn(page, Object.fromEntries(files));
  expect(new Set(Object.values(await marks(page, 10)))).toEqual(new Set(["beatable"]));
  await expect(page.locator("iframe")).toHaveCount(0);
});

test(
  "the runtime is fetched only when wanted, refuses a filter's page, and is one copy for offline use",
  SLOW,
  async ({ page, host, faults }) => {
    host.serve(SITE);
    await visitOnce(page, `${host.origin}/es/`);
    await visitOnce(page, `${host.origin}/teach/`);
    expect(host.asked.filter((url) => url.includes("/runtime/"))).toEqual([]);

    host.blocked = /\.wasm$/;
    await open(page, `${host.origin}/code/`);
    await page.locator("[data-next]").click();
    await expect(alertIn(page)).toContainText("could not be fetched");
    expect(faults.splice(0).join()).toContain("integrity");

    host.blocked = null;
    await open(page, `${host.origin}/teach/`);
    await button(page, "Save Python and the editor").click();
    await expect(page.locator("[data-runtime=kept]")).toBeVisible({ timeout: 60_000 });
    host.stop();
    await open(page, `${host.origin}/es/code/`);
    await editor(page).waitFor();
    expect(await verdictOn(page)).toBe("beatable");
    faults.length = 0;
  },
);
