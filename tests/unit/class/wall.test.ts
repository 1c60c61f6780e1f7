import * as v from "valibot";
import { expect, test } from "vitest";
import { activityName } from "../../../lib/class/activity.ts";
import { NO_LOG, voteIn, withWork } from "../../../lib/class/log.ts";
import { afterClaim, newSitting } from "../../../lib/class/sitting.ts";
import { causeIn, slipOn } from "../../../lib/class/slips.ts";
import { WallSchema } from "../../../lib/class/tiles.ts";
import { inOrder, wallOf } from "../../../lib/class/wall.ts";
import { digestOf } from "../../../lib/game/canonical.ts";
import { emptyPosition, isOver, positionKey, reachableFrom } from "../../../lib/game/position.ts";
import { empties, flip, put, solved } from "../../support/naive.ts";

const SET = "/puzzles/?theme=block&count=6&seed=1";
const activity = activityName(SET);
const PLACE = { activity, cells: "X-O-X----", reached: 1, total: 6, isDone: false, isHidden: false };
const DIAGONALS = ["X-O-X----o", "O-X-X----o", "-OX-X----o"];
const ROW = "XX--O----o";

let count = 0;
function answer(board, square, outcome, more = {}) {
  const attempt = digestOf(String((count += 1)));
  return {
    kind: "answer",
    activity,
    attempt,
    question: board,
    board,
    skill: "block",
    given: [square],
    outcome,
    ...more,
  };
}
const miss = (board, square = 4) => answer(board, square, "missed");
const right = (question) => answer(ROW, 3, "right", { question });
const logOf = (events, place = PLACE) => withWork(NO_LOG, { events, place }, 0);
const causeOf = (...events) => causeIn(logOf(events).entries);

test("what the wall says of a miss is true of every move in the game", () => {
  const LINES = { rows: ["123", "456", "789"], columns: ["147", "258", "369"], diagonals: ["159", "357"] };
  /** Each square that would finish a line for the mark, with that line's direction. */
  const gaps = (board, mark) =>
    Object.entries(LINES).flatMap(([direction, lines]) =>
      lines.flatMap((line) => {
        const rest = [...line].map(Number).filter((square) => board[square - 1] !== mark);
        return rest.length === 1 && board[rest[0] - 1] === "-" ? { square: rest[0], direction } : [];
      }),
    );
  const canFork = (board, mark) =>
    empties(board).some(
      (square) => new Set(gaps(put(board, square, mark), mark).map((gap) => gap.square)).size > 1,
    );
  const seen = new Set();
  for (const position of ["X", "O"]
    .flatMap((mark) => reachableFrom(emptyPosition(mark)))
    .filter((each) => !isOver(each))) {
    const [board, me] = [position.cells.join(""), position.turn];
    for (const square of empties(board)) {
      const slip = slipOn(positionKey(position), square);
      const after = put(board, square, me);
      const [was, is] = [solved(board, me), solved(after, flip(me))];
      const overlooked = gaps(board, slip?.kind === "win" ? me : flip(me));
      const claims = {
        none: () => is.result === was.result && is.plies === was.plies - 1,
        win: () => overlooked.length > 0 && !overlooked.some((gap) => gap.square === square),
        block: () => claims.win() && gaps(board, me).length === 0 && is.result === flip(me),
        fork: () => canFork(board, me) && was.result === me && is.result !== me,
        forked: () => canFork(after, flip(me)) && was.result !== flip(me) && is.result === flip(me),
        other: () => !claims.none(),
      };
      const kind = slip?.kind ?? "none";
      seen.add(kind);
      const directions = kind === "win" || kind === "block" ? overlooked.map((gap) => gap.direction) : [];
      if (!claims[kind]() || String(slip?.directions.toSorted() ?? []) !== String(directions.toSorted()))
        expect.fail(`${board} ${me} at ${square} is not ${JSON.stringify(slip)}`);
    }
  }
  expect(seen.size).toBe(6);
});

test("three misses are stuck, and the cause claims only what holds for them all", () => {
  const cause = { kind: "block", count: 3, direction: "diagonals", isOneBoard: false };
  expect(causeOf(...DIAGONALS.slice(1).map((board) => miss(board)))).toBeNull();
  expect(causeOf(...DIAGONALS.map((board) => miss(board)))).toEqual(cause);
  expect(causeOf(miss(DIAGONALS[0]), miss(DIAGONALS[1]), miss(ROW))).toEqual({ ...cause, direction: null });
  expect(causeOf(miss(ROW, 4), miss(ROW, 6), miss(ROW, 7))).toEqual({
    ...cause,
    direction: "rows",
    isOneBoard: true,
  });
});

test("a quiz's choice is not taken for a square, nor a good first move for a mistake", () => {
  const quiz = () => answer(ROW, 4, "missed", { skill: "who-wins" });
  expect(causeOf(quiz(), quiz(), quiz())).toMatchObject({ kind: "other", count: 3 });
  expect(causeOf(miss(ROW, 3), miss(ROW), miss(ROW))).toBeNull();
});

test("she is stuck until two new questions in a row are right, and mending a miss is not one", () => {
  const misses = DIAGONALS.flatMap((board) => [miss(board), answer(board, 9, "right")]);
  expect(causeOf(...misses, right("a"))).not.toBeNull();
  expect(causeOf(...misses, right("a"), right("b"))).toBeNull();
});

test("a batch that comes twice is counted once, and a question once however many tries it took", () => {
  const vote = (given) => ({ ...answer(ROW, given), kind: "vote", activity: "hands", question: "poll" });
  const events = [miss(ROW), miss(ROW, 6), right("2"), vote(1), vote(2)];
  const log = logOf(events);
  expect(withWork(log, { events, place: PLACE }, 5)).toBe(log);
  expect([log.answers, voteIn(log, "poll"), voteIn(log, "other")]).toEqual([3, [2], []]);
});

function wallWith(logs, { now = 0, changes, hiddenTabs = {} } = {}) {
  const device = (name) => name.padEnd(22, "-");
  const names = Object.keys(logs);
  const start = { sitting: { ...newSitting("k".repeat(20), SET, 0), ...changes }, pupils: [] };
  const room = names.reduce((each, name) => afterClaim(each, device(name), name, 0), start);
  const tabs = names.flatMap((name) =>
    (hiddenTabs[name] ?? [false]).map((isHidden) => ({ device: device(name), isHidden })),
  );
  const logOfPupil = (id) => logs[room.pupils.find((pupil) => pupil.id === id).name];
  return v.parse(WallSchema, wallOf(room, { logOf: logOfPupil, tabs, now }));
}
const statesOn = ({ tiles }) =>
  inOrder(tiles, new Intl.Collator().compare).map(({ name, state }) => `${name} ${state}`);

test("the stuck come first, and the commonest mistake goes by pupils and not by taps", () => {
  const logs = {
    Ana: logOf([miss(ROW)]),
    Ben: logOf([miss(ROW, 6), miss(DIAGONALS[0])], { ...PLACE, isDone: true }),
    Gone: logOf([answer(ROW, 4, "missed", { activity: "set:earlier" })]),
    Zoe: logOf([6, 7, 8, 9].map((square) => miss("XX-OO----x", square))),
  };
  const wall = wallWith(logs, { hiddenTabs: { Gone: [] } });
  expect(statesOn(wall)).toEqual(["Zoe stuck", "Ana working", "Ben done", "Gone away"]);
  expect(wall.commonest).toEqual({ kind: "block", pupils: 2, board: ROW, squares: [4, 6] });
});

test.each([
  [[], "away"],
  [[true], "away"],
  [[true, true], "away"],
  [[true, false], "working"],
  [[false], "working"],
])("with her tabs hidden as in %j she is %s, whatever was last kept of her place", (Ana, state) => {
  for (const isHidden of [false, true]) {
    const wall = wallWith({ Ana: logOf([], { ...PLACE, isHidden }) }, { hiddenTabs: { Ana } });
    expect(statesOn(wall)).toEqual([`Ana ${state}`]);
  }
});

test("a child who does nothing is stuck after two minutes, unless she was told to stop", () => {
  const logs = { Ana: logOf([]) };
  expect(statesOn(wallWith(logs, { now: 119_000 }))).toEqual(["Ana working"]);
  expect(wallWith(logs, { now: 120_000 }).tiles).toMatchObject([{ state: "stuck", idle: 2 }]);
  for (const changes of [{ isPaused: true }, { since: 60_000 }, { activity: null }])
    expect(statesOn(wallWith(logs, { now: 120_000, changes }))).toEqual(["Ana working"]);
});

test("typing a program counts as work, so she is not taken to be idle", () => {
  const work = { events: [], place: { ...PLACE, activity: "code" } };
  const log = withWork(NO_LOG, { ...work, parcels: [] }, 0);
  expect(withWork(log, { ...work, parcels: [] }, 9).activeAt).toBe(0);
  expect(withWork(log, { ...work, parcels: [{ name: "program:python" }] }, 9).activeAt).toBe(9);
});
