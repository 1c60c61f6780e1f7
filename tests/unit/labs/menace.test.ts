import { describe, expect, test } from "vitest";
import menace from "#messages/menace";
import { isOver, legalMoves, play } from "../../../lib/game/position.ts";
import { shapeOf } from "../../../lib/game/symmetry.ts";
import { BOXED_MOVES, allBoxes, boxFor, needsBox } from "../../../lib/labs/menace/boxes.ts";
import { curveOf } from "../../../lib/labs/menace/curve.ts";
import {
  handfulOf,
  learn,
  NEW_GAME,
  newMachine,
  outcomeOf,
  totalOf,
  train,
  USUAL_REWARDS,
  withMenaceMove,
  withReply,
} from "../../../lib/labs/menace/machine.ts";
import { boutRemark, trainingRemark } from "../../../lib/labs/menace/remarks.ts";
import { OPPONENTS } from "../../../lib/players/opponents.ts";
import { speaker } from "../../../lib/text/catalogue.ts";
import { X_FIRST } from "../../support/positions.ts";

const { say } = speaker(menace);
const SLOW = { timeout: 120_000 };
const lossesIn = (outcomes) => outcomes.filter((each) => each === "loss").length;
const withBeads = (machine, index, counts) => ({ ...machine, beads: machine.beads.with(index, counts) });

describe("the boxes", () => {
  test("number 304", () => {
    expect(BOXED_MOVES.map((move) => allBoxes().filter((box) => box.move === move).length)).toEqual([
      1, 12, 108, 183,
    ]);
  });

  test(
    "serve every choice that X can face, each bead meaning the same however the box is turned",
    SLOW,
    () => {
      const shapes = ({ position, squares }) =>
        squares.map((square) => shapeOf(play(position, square).cells));
      for (const position of X_FIRST) {
        expect(needsBox(position)).toBe(
          position.turn === "X" && !isOver(position) && legalMoves(position).length > 1,
        );
        if (!needsBox(position)) continue;
        const box = boxFor(position);
        expect(box.position).toEqual(position);
        expect(shapes(box)).toEqual(shapes(allBoxes()[box.index]));
        expect(shapes(box).sort()).toEqual(
          [...new Set(shapes({ position, squares: legalMoves(position) }))].sort(),
        );
      }
    },
  );

  test("are drawn bead for bead, or in proportion with no kind hidden", () => {
    expect(handfulOf(allBoxes()[0], [2, 0, 1], 30)).toEqual([1, 1, 5]);
    const handful = handfulOf(allBoxes()[0], [1, 1, 9000], 30);
    expect(handful.length).toBeLessThanOrEqual(30);
    expect([...new Set(handful)]).toEqual([1, 2, 5]);
  });
});

describe("a game", () => {
  test("draws each bead equally often", () => {
    const counts = { 1: 0, 2: 0, 5: 0 };
    const machine = withBeads(newMachine(0), 0, [1, 0, 3]);
    for (let seed = 0; seed < 2000; seed++)
      counts[withMenaceMove({ ...machine, seed }, NEW_GAME).draws[0].square]++;
    expect(counts[2]).toBe(0);
    expect(counts[5] / 2000).toBeCloseTo(0.75, 1);
  });

  test("changes only the beads drawn, by the reward for its ending", SLOW, () => {
    const endings = new Set();
    for (let seed = 1; seed <= 40; seed++) {
      const machine = newMachine(seed);
      let game = NEW_GAME;
      while (!outcomeOf(game)) {
        const isOwn = game.position.turn === "X";
        game = isOwn ? withMenaceMove(machine, game) : withReply(game, OPPONENTS.blocker(game.position)[0]);
      }
      const expected = structuredClone(newMachine(seed).beads);
      for (const { box, square } of game.draws)
        expected[box.index][box.squares.indexOf(square)] += { win: 3, draw: 1, loss: -1 }[outcomeOf(game)];
      expect(learn(machine, game, USUAL_REWARDS).beads).toEqual(expected);
      endings.add(outcomeOf(game));
    }
    expect(endings.size).toBe(3);
  });

  test("is given up at an empty box, which punishes the move before; an empty first box is refilled", () => {
    const centreOnly = withBeads(newMachine(1), 0, [0, 0, 2]);
    const replied = withReply(withMenaceMove(centreOnly, NEW_GAME), 1);
    const { index, squares } = boxFor(replied.position);
    const none = squares.map(() => 0);
    const machine = withBeads(centreOnly, index, none);
    const game = withMenaceMove(machine, replied);
    expect(say(boutRemark(game, USUAL_REWARDS).title)).toBe("MENACE gives up");

    const once = learn(machine, game, USUAL_REWARDS);
    expect([once.beads[0], once.outcomes, once.refills]).toEqual([[0, 0, 1], ["loss"], 0]);
    const twice = learn(once, game, USUAL_REWARDS);
    expect([twice.beads[0], twice.beads[index]]).toEqual([[8, 8, 8], none]);
    expect(say(trainingRemark(twice).text)).toContain(
      "gave up 2 games at an empty box. Its first box needed 1 refill.",
    );
  });
});

describe("training", () => {
  test.each([1, 2, 3])(
    "with seed %i, it learns to hold perfect play and to beat random play",
    SLOW,
    (seed) => {
      const held = train(newMachine(seed), OPPONENTS.perfect, USUAL_REWARDS, 1000).outcomes;
      expect(held).not.toContain("win");
      expect(lossesIn(held.slice(0, 50))).toBeGreaterThan(20);
      expect(lossesIn(held.slice(-200))).toBeLessThan(5);

      const wins = (rewards) =>
        train(newMachine(seed), OPPONENTS.random, rewards, 2000)
          .outcomes.slice(-500)
          .filter((each) => each === "win").length;
      expect(wins(USUAL_REWARDS)).toBeGreaterThan(wins({ win: 0, draw: 0, loss: 0 }) + 50);
    },
  );

  test("learns to lose if losing is rewarded, and survives losing beads for everything", SLOW, () => {
    const loser = train(newMachine(1), OPPONENTS.blocker, { win: -1, draw: -1, loss: 3 }, 500);
    expect(lossesIn(loser.outcomes.slice(-100))).toBeGreaterThan(85);
    const drained = train(newMachine(1), OPPONENTS.random, { win: -5, draw: -5, loss: -5 }, 500);
    expect(Math.min(...drained.beads.flat())).toBe(0);
    expect(totalOf(drained.beads[0])).toBeGreaterThan(0);
  });

  test("depends on the seed, and not on how it is sliced", () => {
    const more = (machine, games) => train(machine, OPPONENTS.random, USUAL_REWARDS, games);
    expect(more(more(newMachine(7), 33), 67)).toEqual(more(newMachine(7), 100));
    expect(more(newMachine(8), 100).beads).not.toEqual(more(newMachine(7), 100).beads);
  });

  test.each([0, 1, 19, 20, 101, 5003])("the curve of %i games counts each once", (games) => {
    const outcomes = Array.from({ length: games }, (_, index) => (index % 3 ? "win" : "loss"));
    const curve = curveOf(outcomes);
    expect(totalOf(curve.map(({ win, draw, loss }) => win + draw + loss))).toBe(games);
    expect(totalOf(curve.map(({ loss }) => loss))).toBe(lossesIn(outcomes));
    expect(curve.length).toBeLessThanOrEqual(20);
  });
});
