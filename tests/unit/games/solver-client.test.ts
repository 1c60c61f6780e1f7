import { expect, test, vi } from "vitest";
import { solverClient } from "../../../components/game/solverClient.ts";
import { endOf } from "../../../lib/game/record.ts";
import { emptyState } from "../../../lib/game/rules.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { solutionsTo } from "../../../lib/games/solvers.ts";

const variant = GAMES["4x4-3"];
const after = (...moves) => endOf({ start: emptyState(variant.rules), moves }, variant.rules);

/** A client whose workers answer only when told to. */
function setUp() {
  const workers = [];
  const client = solverClient(variant.id, variant.rules, () => {
    const worker = {
      postMessage: vi.fn(),
      terminate: vi.fn(),
      reply: () => worker.onmessage({ data: solutionsTo(worker.postMessage.mock.lastCall[0]) }),
    };
    workers.push(worker);
    return worker;
  });
  const listener = vi.fn();
  const leave = client.subscribe(listener);
  async function show(state) {
    const rated = client.knowledge().rate(state);
    client.focusOn(state);
    await Promise.resolve();
    return rated;
  }
  return { client, workers, listener, leave, show };
}

test("no worker starts until a value is wanted, and then the next move's values come too", async () => {
  const { workers, listener, show } = setUp();
  await Promise.resolve();
  expect(workers).toEqual([]);
  expect(await show(after())).toBeNull();
  workers[0].reply();
  expect(listener).toHaveBeenCalledTimes(1);
  expect(await show(after(3))).toHaveLength(15);
  workers[0].reply();
  expect(listener).toHaveBeenCalledTimes(1);
  expect(workers).toHaveLength(1);
});

test("moving on cancels the search under way, and so does leaving", async () => {
  const { workers, leave, show } = setUp();
  await show(after());
  await show(after(1, 2));
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(workers[1].postMessage.mock.lastCall[0].focus).toEqual(after(1, 2));
  expect(workers[1].terminate).not.toHaveBeenCalled();
  leave();
  expect(workers[1].terminate).toHaveBeenCalled();
});

test("a worker that fails is reported, and replaced only when asked", async () => {
  const { client, workers, show } = setUp();
  await show(after());
  workers[0].onerror();
  await show(after());
  expect([client.knowledge().hasFailed, workers.length]).toEqual([true, 1]);
  client.retry();
  await show(after());
  workers[1].reply();
  expect(client.knowledge().rate(after())).toHaveLength(16);
});
