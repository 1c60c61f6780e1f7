import { squaresHolding, type Cells, type Mark } from "../game/board.ts";
import { LINES } from "../game/lines.ts";
import { positionKey, winnerOf, type Result } from "../game/position.ts";
import { moved, slide, type Move, type Rules, type State } from "../game/rules.ts";

const PIECES = 3;

function areJoined(first: number, second: number): boolean {
  return LINES.some(
    ({ squares: [start, middle, end] }) =>
      (first === middle && (second === start || second === end)) ||
      (second === middle && (first === start || first === end)),
  );
}

function endingWithRepeats({ cells, isThirdTime }: State): Result | null {
  return winnerOf(cells) ?? (isThirdTime ? "draw" : null);
}

function movesOpenTo(cells: Cells, mark: Mark): Move[] {
  const empty = squaresHolding(cells, "-");
  const mine = squaresHolding(cells, mark);
  if (mine.length < PIECES) return empty;
  return mine.flatMap((from) => empty.filter((to) => areJoined(from, to)).map((to) => slide(from, to)));
}

/** A position is the same one again only if the same side is to move. */
function playCounting(state: State, move: Move): State {
  const { seenOnce = [positionKey(state)], seenTwice = [] } = state;
  const next = moved(state, move);
  const key = positionKey(next);
  if (seenTwice.includes(key)) return { ...next, seenOnce, seenTwice, isThirdTime: true };
  return seenOnce.includes(key)
    ? { ...next, seenOnce, seenTwice: [...seenTwice, key] }
    : { ...next, seenOnce: [...seenOnce, key], seenTwice };
}

/** Three pieces each. Once they are placed, they slide one step along a line. */
export const MORRIS: Rules = {
  side: 3,
  lines: LINES,
  pieces: PIECES,
  separators: ["."],
  movesOpenTo,
  legalMoves: (state) => (endingWithRepeats(state) ? [] : movesOpenTo(state.cells, state.turn)),
  play: playCounting,
  endingOf: endingWithRepeats,
};
