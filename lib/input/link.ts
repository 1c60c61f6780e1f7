// Links are read strictly, in every game. What cannot be read is named, and the rest is still used.
import { OVERLAYS, type Overlay } from "../coach/overlays.ts";
import { formatCells, formatMoves, parsePosition, readMoves, type MovesRead } from "../game/notation.ts";
import { accept, MAX_TEXT_LENGTH, refuse, type Parsed, type Refusal } from "../game/parsed.ts";
import { marksPlaced, type Position } from "../game/position.ts";
import { endOf, inSquares, type GameRecord } from "../game/record.ts";
import { emptyState, STANDARD_RULES, type Move, type Rules, type State } from "../game/rules.ts";
import type { Game } from "../games/game.ts";
import { queryOf, type LinkParams } from "./query.ts";

const DEFAULT_SHOW: readonly Overlay[] = ["threats", "forks", "best"];

export interface ExploreLink {
  readonly record: GameRecord<Move>;
  /** Moves still to be played, one at a time, by Redo or a clicker. */
  readonly next: readonly Move[];
  readonly show: readonly Overlay[];
  readonly problems: readonly Refusal[];
}

function readStart(rules: Rules, params: URLSearchParams): Parsed<Position> {
  const text = params.get("position") || formatCells(emptyState(rules).cells);
  if (text.length > MAX_TEXT_LENGTH)
    return refuse("too-long", { tag: "game.position-too-long", limit: MAX_TEXT_LENGTH });
  return parsePosition(text, params.get("turn") || undefined, rules);
}

export function readMovesFrom(rules: Rules, start: State, text: string | null): MovesRead {
  const read = readMoves(start, text?.slice(0, MAX_TEXT_LENGTH) ?? "", rules);
  return text && text.length > MAX_TEXT_LENGTH
    ? { ...read, problem: { code: "too-long", fact: { tag: "game.moves-too-long", limit: MAX_TEXT_LENGTH } } }
    : read;
}

/** As much of a link's game as makes sense: its start, and the moves before any bad one. */
function salvageRecord(
  rules: Rules,
  params: URLSearchParams,
): { record: GameRecord<Move>; problem: Refusal | null } {
  const start = readStart(rules, params);
  if (!start.ok) return { record: { start: emptyState(rules), moves: [] }, problem: start.error };
  const { moves, problem } = readMovesFrom(rules, start.value, params.get("moves"));
  return { record: { start: start.value, moves }, problem };
}

/** The standard game that a link's `position`, `turn` and `moves` describe. */
export function readRecord(params: URLSearchParams): Parsed<GameRecord> {
  const { record, problem } = salvageRecord(STANDARD_RULES, params);
  return problem ? { ok: false, error: problem } : accept(inSquares(record));
}

function readShow(text: string | null): Parsed<readonly Overlay[]> {
  if (!text) return accept(DEFAULT_SHOW);
  const known = [...OVERLAYS, "none"];
  const names = text
    .toLowerCase()
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
  const stranger = names.find((name) => !known.includes(name));
  return stranger === undefined
    ? accept(OVERLAYS.filter((overlay) => names.includes(overlay)))
    : refuse("unreadable", { tag: "game.no-such-overlay", text: stranger, known });
}

export function readExploreLink(params: URLSearchParams, rules: Rules = STANDARD_RULES): ExploreLink {
  const { record, problem } = salvageRecord(rules, params);
  const next = readMovesFrom(rules, endOf(record, rules), problem ? null : params.get("next"));
  const show = readShow(params.get("show"));
  return {
    record,
    next: next.problem ? [] : next.moves,
    show: show.ok ? show.value : DEFAULT_SHOW,
    problems: [problem, next.problem, show.ok ? null : show.error].flatMap((each) => each ?? []),
  };
}

export function gameParams({ id }: Pick<Game, "id">): LinkParams {
  return { game: id === "standard" ? null : id };
}

/** `turn` always follows `position`, because chat programs cut dashes off the end of a link. */
export function recordParams({ start, moves }: GameRecord<Move>, rules: Rules = STANDARD_RULES): LinkParams {
  const isEmpty = marksPlaced(start) === 0;
  return {
    position: isEmpty ? null : formatCells(start.cells),
    turn: isEmpty && start.turn === "X" ? null : start.turn.toLowerCase(),
    moves: formatMoves(moves, rules) || null,
  };
}

export function showParams(show: readonly Overlay[]): LinkParams {
  const text = OVERLAYS.filter((overlay) => show.includes(overlay)).join(",") || "none";
  return { show: text === DEFAULT_SHOW.join(",") ? null : text };
}

export function exploreHref(record: GameRecord, others: LinkParams = {}): string {
  return `/explore/${queryOf({ ...recordParams(record), ...others })}`;
}

export function exploreHrefIn(game: Game, record: GameRecord<Move>): string {
  return `/explore/${queryOf({ ...gameParams(game), ...recordParams(record, game.rules) })}`;
}
