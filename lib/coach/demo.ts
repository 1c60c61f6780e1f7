import type { CoachFact } from "#messages/coach";
import type { Annotations } from "../game/annotations.ts";
import { other, type Square } from "../game/board.ts";
import { isOver, play, type Position } from "../game/position.ts";
import { playedMoves } from "../game/record.ts";
import { forkAt, linesCompletedBy, threatsMadeBy } from "../game/tactics.ts";
import { modelMove } from "./model-move.ts";
import { annotate } from "./overlays.ts";
import type { Explanation } from "./reasons.ts";
import { stateFact } from "./remarks.ts";

/** One picture of a played-out line, with a caption. */
export interface Frame {
  readonly position: Position;
  readonly annotations: Annotations;
  readonly caption: readonly CoachFact[];
}

/** The coach's own play for both sides, to the end of the game. */
export function modelLine(position: Position): Square[] {
  if (isOver(position)) return [];
  const square = modelMove(position);
  return [square, ...modelLine(play(position, square))];
}

/** What a move does on its face, with no verdict: "O blocks at top right." */
export function captionFacts(before: Position, square: Square): CoachFact[] {
  const { cells, turn: me } = before;
  const finished = linesCompletedBy(cells, me, square);
  if (finished.length > 0) return [{ tag: "coach.caption.wins", me, square, finished }];

  const isBlock = linesCompletedBy(cells, other(me), square).length > 0;
  const moves: CoachFact = { tag: "coach.caption.moves", me, square, isBlock };
  if (isOver(play(before, square))) return [moves, { tag: "coach.drawn" }];
  if (forkAt(cells, me, square)) return [moves, { tag: "coach.caption.fork" }];
  const [threat] = threatsMadeBy(cells, me, square);
  return [threat ? { tag: "coach.caption.threatens", me, square, isBlock, threat: threat.lines } : moves];
}

export function framesOf(start: Position, moves: readonly Square[]): Frame[] {
  return playedMoves({ start, moves }).map(({ before, move: square, after: position }) => {
    const annotations = {
      ...annotate(position, ["threats"]),
      highlights: [{ squares: [square], mark: before.turn }],
    };
    return { position, annotations, caption: captionFacts(before, square) };
  });
}

/** A game to watch, from the board that it starts on. */
export function filmOf(start: Position, moves: readonly Square[]): Frame[] {
  const opening = { position: start, annotations: annotate(start, ["threats"]), caption: [stateFact(start)] };
  return [opening, ...framesOf(start, moves)];
}

/** "Show me": what a move leads to or, where it let a win slip without losing, the win that was there. */
export function demoOf({ before, square, reason, outcome }: Explanation): Frame[] {
  const missed = "missed" in reason && outcome !== "loss" ? reason.missed.square : null;
  const first = missed ?? square;
  const opening: Frame = {
    position: before,
    annotations: annotate(before, ["threats"]),
    caption: [
      missed
        ? { tag: "coach.caption.go-back", me: before.turn }
        : { tag: "coach.caption.turn", turn: before.turn },
    ],
  };
  return [opening, ...framesOf(before, [first, ...modelLine(play(before, first))])];
}
