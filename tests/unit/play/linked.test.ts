import { expect, test } from "vitest";
import { pick, seeded } from "../../../lib/game/random.ts";
import { GAMES } from "../../../lib/games/games.ts";
import { readQuery } from "../../../lib/input/query.ts";
import { friendsHref, linkedGameHref, linkedRemark, readLinkedMatch } from "../../../lib/play/linked.ts";
import { subjectsOf } from "../../../lib/play/remarks.ts";

const opened = (href, arrivedWith?, game = GAMES.standard) =>
  readLinkedMatch(game, readQuery(href.split("?")[1]), arrivedWith);

test.each(Object.values(GAMES))(
  "two friends play $id to the end by links, through what chat adds to them",
  (game) => {
    const random = seeded(29);
    for (const first of ["X", "O", "X", "O"]) {
      let moves = [];
      for (;;) {
        const damage = pick(["", ".", ")", "?usp=sharing"], random);
        const { match, status, isToSend, undone, problems } = opened(
          friendsHref(game, first, moves) + damage,
          undefined,
          game,
        );
        expect({ moves: match.moves, isToSend, undone, problems }).toEqual({
          moves,
          isToSend: false,
          undone: null,
          problems: [],
        });
        if (status.ending) break;
        expect([match.you, status.waitingFor]).toEqual([status.state.turn, "person"]);

        const replied = [...moves, pick(game.rules.legalMoves(status.state), random)];
        // A reload leaves her the same player, with nothing to do but send.
        const after = opened(friendsHref(game, first, replied), moves.length, game);
        expect(after).toMatchObject({
          match: { you: match.you },
          isToSend: true,
          status: { waitingFor: null },
        });
        expect(after.undone).toEqual(after.status.ending ? null : moves);
        moves = replied;
      }
    }
  },
);

test("the winner is told to send the last move, and the loser is not cheered", () => {
  const [won, lost] = [4, undefined].map((arrivedWith) => {
    const linked = opened("/play/?opponent=friend&moves=14253", arrivedWith);
    return linkedRemark(GAMES.standard, linked, subjectsOf(linked.match, "them"));
  });
  expect(won).toMatchObject({
    remark: { tone: "good", title: { isYou: true } },
    footnote: [{ tag: "friend.send-last" }],
  });
  expect(lost).toMatchObject({ remark: { tone: "bad", title: { isYou: false } }, footnote: [] });
});

test("against a computer she keeps her mark, takes back only her own moves, and climbs no ladder", () => {
  const href = (moves) =>
    linkedGameHref(GAMES.standard, { opponent: "perfect", you: "O", first: "X" }, moves);
  expect(opened(href([1, 5]))).toMatchObject({
    match: { you: "O" },
    undone: null,
    status: { waitingFor: "computer", rung: null },
  });
  expect(opened(href([1, 5, 9]), 2).undone).toBeNull();
  expect(opened(href([1, 5, 9, 2, 8]), 2).undone).toEqual([1, 5, 9]);
});

test("a spoilt link opens as far as it goes, and says where it went wrong", () => {
  expect(opened("/play/?moves=1551")).toMatchObject({
    match: { opponent: "friend", moves: [1, 5] },
    problems: [{ fact: { tag: "game.move-taken", number: 3 } }],
  });
});
