// "Who has a line?", answered with a picture.
import type { TasksFact } from "#messages/tasks";
import { finishedLines } from "../coach/overlays.ts";
import type { Annotations } from "../game/annotations.ts";
import { MARKS, type Mark } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import { completedLines } from "../game/lines.ts";
import { isOver, winnerOf, type Position } from "../game/position.ts";
import { lShapeOf } from "../puzzles/themes.ts";

export type LineOwner = Mark | "nobody";

export function lineOwnerOf({ cells }: Position): LineOwner {
  return winnerOf(cells) ?? "nobody";
}

interface Response {
  readonly remark: Remark<TasksFact>;
  readonly annotations: Annotations;
}

export function responseTo(position: Position, answer: LineOwner): Response {
  const { cells } = position;
  const winner = lineOwnerOf(position);
  if (answer !== winner) {
    const clue: TasksFact =
      answer === "nobody" ? { tag: "tasks.who.there-is-one" } : { tag: "tasks.who.not-three", mark: answer };
    return { remark: { tone: "fair", title: { tag: "tasks.who.wrong" }, text: [clue] }, annotations: {} };
  }
  const right = (why: TasksFact, annotations: Annotations = {}): Response => ({
    remark: { tone: "good", title: { tag: "tasks.who.right" }, text: [why] },
    annotations,
  });
  if (winner !== "nobody")
    return right(
      { tag: "tasks.who.won", winner, finished: completedLines(cells, winner) },
      finishedLines(cells),
    );
  if (isOver(position)) return right({ tag: "tasks.who.draw" });
  const bend = MARKS.map((mark) => lShapeOf(cells, mark)).find((squares) => squares !== null);
  return bend
    ? right({ tag: "tasks.who.bends" }, { highlights: bend.map((square) => ({ squares: [square] })) })
    : right({ tag: "tasks.who.no-line" });
}
