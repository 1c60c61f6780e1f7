// What is said and shown at each stage of the proof.
import type { CoachFact } from "#messages/coach";
import type { ProofFact } from "#messages/proof";
import { modelLine } from "../coach/demo.ts";
import { explainMove } from "../coach/explain.ts";
import { fullFacts } from "../coach/facts.ts";
import { highlightLines } from "../coach/highlights.ts";
import { ideaOf, type Idea } from "../coach/learner.ts";
import { other, squaresHolding, type Square } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import { play, type Position } from "../game/position.ts";
import { linesOf, threatsOf } from "../game/tactics.ts";
import { gapIn, loses, readAnswers, type Answer, type Board, type Gap } from "./boards.ts";
import { gamesOf, PARTS } from "./games.ts";
import { answersIn, isOwed, partOf, stageOf, wasMissed, type Wall } from "./wall.ts";

type ProofRemark = Remark<ProofFact | CoachFact>;

/** For a board that is owed, but is no longer in her games. */
function anyWayTo({ cells }: Position): Square[] {
  const noughts = squaresHolding(cells, "O");
  return squaresHolding(cells, "X").flatMap((cross, index) => [cross, ...noughts.slice(index, index + 1)]);
}

/** The game from its first move to her miss and, if that loses, on to the opponent's win. */
export function gameOfMiss(wall: Wall, { board, square }: Answer): Square[] {
  const { position } = board;
  const before = gamesOf(answersIn(wall)).get(board)?.moves ?? anyWayTo(position);
  return [...before, square, ...(loses(position, square) ? modelLine(play(position, square)) : [])];
}

/** A missed win or block is told as just that, whatever else her move did. */
export function ideaOfMiss({ board: { kind, position }, square }: Answer): Idea {
  if (kind === "quiet") return ideaOf(explainMove(position, square));
  const mark = kind === "win" ? position.turn : other(position.turn);
  const finished = linesOf(threatsOf(position.cells, mark).slice(0, 1));
  return {
    fact: { tag: kind === "win" ? "coach.you.could-finish" : "coach.you.left-open", finished },
    highlights: highlightLines(finished, mark),
  };
}

function praiseFor(wall: Wall, board: Board): ProofFact {
  if (isOwed(wall, board)) return { tag: "proof.mending" };
  return wasMissed(wall, board) ? { tag: "proof.mended" } : { tag: "proof.sound", kind: board.kind };
}

/** What most of the boards that she owes have in common or, in a tie, what her latest miss lacked. */
export function commonestGap(wall: Wall, latest: Board): Gap {
  const owed = readAnswers(wall.misses).filter(({ board }) => isOwed(wall, board));
  const gaps = owed.map(({ board }) => gapIn(board));
  const countOf = (gap: Gap): number => gaps.filter((each) => each === gap).length;
  return gaps.reduce((most, gap) => (countOf(gap) > countOf(most) ? gap : most), gapIn(latest));
}

/** A question's words are the same whatever the kind of board, so that they give nothing away. */
export function remarkOn(wall: Wall): ProofRemark {
  const stage = stageOf(wall);
  switch (stage.kind) {
    case "asking":
      return {
        tone: "neutral",
        title: { tag: "proof.question", me: stage.board.position.turn },
        text: [{ tag: wall.taps === 0 ? "proof.welcome" : "proof.ask" }],
      };
    case "right":
      return { tone: "good", title: praiseFor(wall, stage.board), text: [] };
    case "missed": {
      const { position } = stage.board;
      return {
        tone: "fair",
        title: { tag: loses(position, stage.square) ? "proof.lost" : "proof.missed-win" },
        text: [ideaOfMiss(stage).fact],
        more: fullFacts(explainMove(position, stage.square)),
      };
    }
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

/** For a class, when its teacher reveals the answer. */
export function revealRemark({ kind, right }: Board): ProofRemark {
  const args = { kind, numbers: right.map(String), count: right.length };
  return {
    tone: "neutral",
    title: { tag: "proof.answer.title" },
    text: [{ tag: "proof.answer.text", ...args }],
  };
}
