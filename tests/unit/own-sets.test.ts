import { expect, test } from "vitest";
import { orThrow } from "../../lib/game/parsed.ts";
import { parsePuzzle, readBoards, readSetWords } from "../../lib/puzzles/boards.ts";
import { readBackup } from "../../lib/kept/file.ts";
import {
  EMPTY_SHELF,
  linkTailOf,
  mergedShelf,
  setFromLink,
  withArrival,
  withBoardAt,
  withBoardMoved,
  withoutBoardAt,
  withPast,
  wordsOfBoards,
} from "../../lib/puzzles/shelf.ts";
import { scannable } from "../../lib/teach/handouts.ts";
import { puzzleVoice } from "../../lib/text/puzzles.ts";

const SET = {
  id: "a",
  title: "<b>Forks</b> & 100% #1",
  boards: [
    { board: "XX--O----o", note: "" },
    { board: "X---O---Xo.who-wins", note: "¿Quién gana? a+b=c." },
  ],
};
const refusalOf = (boards) =>
  puzzleVoice.say(readBoards(new URLSearchParams({ boards }), parsePuzzle).error.fact);

test("the link alone rebuilds a set, and keeps her words out of the query", () => {
  const url = new URL(`https://school.test/puzzles/${linkTailOf(SET)}`);
  expect(url.search).toBe("?boards=XX--O----o,X---O---Xo.who-wins");
  expect(orThrow(setFromLink(url.searchParams, url.hash, "a"))).toEqual(SET);
});

test("a board with nothing to find is left out of the link, and notes keep to their boards", () => {
  expect(linkTailOf({ ...SET, boards: [{ board: "---------x", note: "gone" }, ...SET.boards] })).toBe(
    linkTailOf(SET),
  );
});

test("each bad board is named, and limits are stated", () => {
  expect(refusalOf("XX--O----o,XX--O----x,nope,---------x")).toMatch(
    /^Board 2, .*cannot be X’s turn.*Board 3, “nope”.*Board 4, .*no move to find\.$/,
  );
  expect(refusalOf("XX--O----o,".repeat(41))).toBe("A set holds up to 40 boards, and this one has 41.");
  expect(readSetWords(`#note2=${"a".repeat(201)}`).error.fact).toMatchObject([{ number: 2, limit: 200 }]);
});

test("an export comes back whole, adds nothing twice, and a bad one says where", () => {
  const shelf = orThrow(withArrival(EMPTY_SHELF, SET));
  const text = JSON.stringify(shelf);
  expect(orThrow(readBackup(text)).teacher.sets).toEqual(shelf);
  expect(orThrow(withArrival(shelf, { ...SET, id: "b" })).sets).toEqual([SET]);
  expect(readBackup(text.replace("XX--O", "XXXXO")).error.fact.where).toBe("sets.0.boards.0.board");
  expect(readBackup(text.replace('"version":1', '"version":2')).error.fact.tag).toBe("progress.file.newer");
  const many = Array.from({ length: 50 }, (_, index) => ({ ...SET, id: `${index}`, title: `${index}` }));
  expect(withArrival({ ...shelf, sets: many }, SET).error.code).toBe("too-long");
});

test("results keep their title and notes when a board is added, moved or taken out", () => {
  const boards = SET.boards.map(({ board }) => board);
  const edits = [
    withBoardAt(SET, 0, { board: "XX-OO----x", note: "new" }),
    withBoardMoved(SET, 0, 1),
    withoutBoardAt(SET, 0),
  ];
  for (const edited of edits)
    expect(wordsOfBoards({ sets: [withPast(SET, edited, false)] }, boards)).toEqual({
      title: SET.title,
      notes: SET.boards.map(({ note }) => note),
    });
});

test("an old copy of a set gives way to its later one, and one edited in two places is kept twice", () => {
  const retitled = (title) => withPast(SET, { ...SET, title }, true);
  const titlesOf = (...sets) =>
    sets
      .map((set) => ({ ...EMPTY_SHELF, sets: [set] }))
      .reduce(mergedShelf)
      .sets.map(({ title }) => title);
  expect([titlesOf(SET, retitled("A")), titlesOf(retitled("A"), SET)]).toEqual([["A"], ["A"]]);
  expect(titlesOf(retitled("A"), retitled("B"), SET, retitled("B"))).toEqual(["A", "B"]);
});

test("a QR code drops notes, then the title, before it grows too dense", () => {
  const long = `link#${"a".repeat(700)}`;
  expect(scannable("link#a", "link").dropped).toBe(null);
  expect(scannable(long, "link#t")).toEqual({ address: "link#t", dropped: "notes" });
  expect(scannable(long, long)).toEqual({ address: "link", dropped: "words" });
});

test("results find their title and notes after the set is reordered, and never another set's", () => {
  const noted = (board, note) => ({ board, note });
  const [block, win] = ["XX--O----o", "XX-OO----x"];
  const monday = {
    id: "a",
    title: "Monday",
    boards: [noted(win, "Win"), noted(block, "Block"), noted(win, "Again")],
  };
  const tuesday = { id: "b", title: "Tuesday", boards: [noted(win, ""), noted(win, ""), noted(block, "")] };
  const shelf = { ...EMPTY_SHELF, sets: [monday, tuesday] };
  expect(wordsOfBoards(shelf, [block, win, win])).toEqual({
    title: "Monday",
    notes: ["Block", "Win", "Again"],
  });
  expect(wordsOfBoards(shelf, [win, win, block]).title).toBe("Tuesday");
  expect(wordsOfBoards(shelf, [win, block])).toEqual({ title: "Monday", notes: ["Win", "Block"] });
  expect(wordsOfBoards(shelf, [block, block])).toEqual({ title: "", notes: ["", ""] });
});
