// What the proof asks, and what it says beyond the question itself.
import type { ProofFact } from "#messages/proof";
import type { TasksFact } from "#messages/tasks";
import { squaresHolding, type Square } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import type { Position } from "../game/position.ts";
import type { SafeQuestion } from "../question/safe.ts";
import { gapIn, readAnswers, type Board, type Gap } from "./boards.ts";
import { gamesOf, PARTS } from "./games.ts";
import { answersIn, isOwed, partOf, stageOf, wasMissed, type Wall } from "./wall.ts";

/** For a board that is owed, but is no longer in her games. */
function anyWayTo({ cells }: Position): Square[] {
  const noughts = squaresHolding(cells, "O");
  return squaresHolding(cells, "X").flatMap((cross, index) => [cross, ...noughts.slice(index, index + 1)]);
}

/** The board on show, with her answer once she has given it. Null between questions. */
export function questionOn(wall: Wall): SafeQuestion | null {
  const stage = stageOf(wall);
  if (!("board" in stage) || stage.kind === "reopened") return null;
  const { position, kind: need, right } = stage.board;
  const question: SafeQuestion = { kind: "safe", position, need, right };
  if (stage.kind === "asking") return question;
  const route =
    stage.kind === "missed" ? (gamesOf(answersIn(wall)).get(stage.board)?.moves ?? anyWayTo(position)) : [];
  return { ...question, route, found: [stage.square] };
}

/** What most of the boards that she owes have in common or, in a tie, what her latest miss lacked. */
export function commonestGap(wall: Wall, latest: Board): Gap {
  const owed = readAnswers(wall.misses).filter(({ board }) => isOwed(wall, board));
  const gaps = owed.map(({ board }) => gapIn(board));
  const countOf = (gap: Gap): number => gaps.filter((each) => each === gap).length;
  return gaps.reduce((most, gap) => (countOf(gap) > countOf(most) ? gap : most), gapIn(latest));
}

/** Null where the question's own words will do. */
export function remarkOn(wall: Wall): Remark<ProofFact | TasksFact> | null {
  const stage = stageOf(wall);
  switch (stage.kind) {
    case "asking":
      if (wall.taps > 0) return null;
      return {
        tone: "neutral",
        title: { tag: "tasks.you-are", me: stage.board.position.turn },
        text: [{ tag: "proof.welcome" }],
      };
    case "right":
      if (!wasMissed(wall, stage.board) && !isOwed(wall, stage.board)) return null;
      return {
        tone: "good",
        title: { tag: isOwed(wall, stage.board) ? "proof.mending" : "proof.mended" },
        text: [],
      };
    case "missed":
      return null;
    case "reopened":
      return {
        tone: "neutral",
        title: { tag: "proof.reopened.title" },
        text: [
          { tag: "proof.reopened.tip", gap: commonestGap(wall, stage.board) },
          { tag: "proof.reopened.text" },
        ],
      };
    case "built":
    case "passed":
      return {
        tone: "good",
        title: { tag: "proof.built.title", number: partOf(wall) + 1, count: PARTS.length },
        text: [{ tag: "proof.built.text", part: PARTS[partOf(wall)] ?? "" }],
      };
  }
}
