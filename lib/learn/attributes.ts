import type { CardLabFact } from "#messages/card-lab";
import type { ContentFact } from "#messages/content";
import type { GameFact } from "#messages/game";
import { OVERLAYS, type Overlay } from "../coach/overlays.ts";
import { EMPTY_CELLS, isSquare, type Mark, type Square } from "../game/board.ts";
import { formatCells, parseMark, parseMoves, parsePosition } from "../game/notation.ts";
import { orThrow } from "../game/parsed.ts";
import type { Position } from "../game/position.ts";
import { endOf, type GameRecord } from "../game/record.ts";

/**
 * A tag's attributes as an author wrote them. The readers here throw on a fault: the content check
 * catches it and adds the file and line, and the build then uses the same readers.
 */
export type Attributes = Readonly<Record<string, string | undefined>>;

export type FaultFact = ContentFact | GameFact | CardLabFact;

/** Something that an author must put right. */
export class ContentError extends Error {
  readonly facts: readonly FaultFact[];

  constructor(...facts: readonly FaultFact[]) {
    super(JSON.stringify(facts));
    this.facts = facts;
  }
}

export const POSITION_ATTRIBUTES: readonly string[] = ["position", "turn", "moves"];

export function required(attributes: Attributes, name: string): string {
  const value = attributes[name];
  if (!value) throw new ContentError({ tag: "content.required", name });
  return value;
}

export function oneOf<T extends string>(value: string, options: readonly T[]): T {
  const option = options.find((each) => each === value);
  if (!option) throw new ContentError({ tag: "content.not-one-of", value, known: options.join(", ") });
  return option;
}

export function listIn(text: string | undefined): string[] {
  return text ? text.split(",").map((item) => item.trim()) : [];
}

function recordOf({ position = formatCells(EMPTY_CELLS), turn, moves = "" }: Attributes): GameRecord {
  const start = orThrow(parsePosition(position, turn));
  return { start, moves: orThrow(parseMoves(start, moves)) };
}

export function positionOf(attributes: Attributes): Position {
  return endOf(recordOf(attributes));
}

export function squareOf(attributes: Attributes): Square {
  const square = Number(required(attributes, "square"));
  if (!isSquare(square)) throw new ContentError({ tag: "content.not-a-square", size: 9 });
  return square;
}

/** The `mark` attribute, or else the side to move. */
export function markOf(attributes: Attributes): Mark {
  return attributes.mark ? orThrow(parseMark(attributes.mark)) : positionOf(attributes).turn;
}

export function overlaysOf({ show }: Attributes): Overlay[] {
  return listIn(show).map((name) => oneOf(name, OVERLAYS));
}
