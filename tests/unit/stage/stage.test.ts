import { describe, expect, it, vi } from "vitest";
import { squaresOnOffer } from "../../../lib/coach/tap.ts";
import { endOf } from "../../../lib/game/record.ts";
import { emptyState } from "../../../lib/game/rules.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { movesNumbered, numberOf } from "../../../lib/learn/saved-game.ts";
import { clickerFor } from "../../../lib/stage/clicker.ts";
import { handsAct } from "../../../lib/stage/hands.ts";
import { shortcutOf, squareOfKey } from "../../../lib/stage/keys.ts";
import { isPresented } from "../../../lib/stage/who.ts";
import { position } from "../../support/positions.ts";

/** What each press leaves lit, or "left" once it has gone onward. */
function press(act, buttons, hasOnward = true) {
  let [index, hasLeft] = [-1, false];
  const onward = hasOnward ? { onNext: () => (hasLeft = true) } : {};
  const clicker = () => clickerFor(act, index, (next) => (index = next), onward);
  return [...buttons].map((button) => {
    clicker()[{ ">": "onNext", "<": "onPrevious", r: "onReveal" }[button]]?.();
    return hasLeft ? "left" : clicker().lit;
  });
}
const gameAct = (more) => ({ needsMove: true, pointer: { targets: [2, 7], pick: vi.fn() }, ...more });

describe("a game", () => {
  it("lights each square, warns, and only then moves on", () => {
    expect(press(gameAct(), ">><>>>")).toEqual([2, 7, 2, 7, null, "left"]);
  });

  it("goes round again where there is nowhere to move on to", () => {
    expect(press(gameAct(), ">>>", false)).toEqual([2, 7, 2]);
  });

  it("plays the lit square, and with none lit reveals and still offers its squares", () => {
    const act = gameAct({ answer: { isShown: true, toggle: vi.fn() } });
    expect(press(act, "r>>r")).toEqual([null, 2, 7, null]);
    expect([act.answer.toggle.mock.calls.length, act.pointer.pick.mock.calls]).toEqual([1, [[7]]]);
  });

  it("is not left while the computer thinks", () => {
    expect(press({ isBusy: true }, ">>")).toEqual([null, null]);
  });

  it("begins again only by the reveal key, unless there is nothing else for Page Down to do", () => {
    const onNewGame = vi.fn();
    press({ onNewGame }, "<>");
    expect(onNewGame).not.toHaveBeenCalled();
    press({ onNewGame }, "r");
    press({ onNewGame }, "<>", false);
    expect(onNewGame).toHaveBeenCalledTimes(2);
  });
});

it("a vote plays its favourite, and steps through a tie", () => {
  const act = gameAct({ position: position("X---O---X") });
  const voting = (hands) => handsAct(act, hands, () => {});
  expect(press(voting([]), ">>", false)).toEqual([2, 3]);
  expect(press(voting([7, 3]), ">>>r", false)).toEqual([3, 7, 3, null]);
  press(voting([7, 4, 4]), ">", false);
  expect(act.pointer.pick.mock.calls).toEqual([[3], [4]]);
});

describe("in Morris", () => {
  const { rules } = GAMES.morris;
  const placed = { start: emptyState(rules), moves: [1, 2, 3, 4, 8, 9] };

  it("the clicker offers the pieces that can slide, and then where the one in hand can go", () => {
    const offered = (picked) => squaresOnOffer(rules, endOf(placed, rules), picked);
    expect([offered(null), offered(8)]).toEqual([
      [1, 3, 8],
      [5, 7, 8],
    ]);
  });

  it("a class's game is kept with its slides, and one that cannot be played is dropped", () => {
    const moves = [...placed.moves, "8-7"];
    expect(movesNumbered(rules, placed.start, moves.map(numberOf))).toEqual(moves);
    expect(movesNumbered(rules, placed.start, [1, 1])).toBeNull();
  });
});

it.each([
  ["Russian", "к", "KeyR", false, "r"],
  ["Russian", "Р", "KeyH", true, "h"],
  ["Russian", "ю", "Period", false, "."],
  ["Russian", "?", "Digit7", true, "?"],
  ["Arabic", "لا", "KeyB", false, "b"],
  ["Arabic", "ب", "KeyF", false, "f"],
  ["Arabic", "؟", "Slash", true, "?"],
  ["Arabic", "٥", "Digit5", false, "5"],
  ["French", "&", "Digit1", false, "1"],
  ["Dvorak", "p", "KeyR", false, "p"],
  ["Dvorak", "r", "KeyO", false, "r"],
  ["English", "!", "Digit1", true, "!"],
  ["English", "PageDown", "Numpad3", false, "PageDown"],
])("on a %s layout, %s on %s (shift: %s) is %s", (_, key, code, shiftKey, shortcut) => {
  expect(shortcutOf({ key, code, shiftKey })).toBe(shortcut);
  expect(squareOfKey({ key, code, shiftKey })).toBe(Number(shortcut) || null);
});

it("only a page that can be presented has a class", () => {
  const asked = new URLSearchParams("present=1");
  const paths = ["/es/learn/blocks/", "/school/play/", "/", "/progress/", "/learn/"];
  expect(paths.map((path) => isPresented(path, asked))).toEqual([true, true, false, false, false]);
  expect(isPresented("/play/", new URLSearchParams("present=0"))).toBe(false);
});
