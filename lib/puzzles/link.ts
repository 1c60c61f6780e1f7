import type { GameFact } from "#messages/game";
import type { PuzzlesFact } from "#messages/puzzles";
import { formatCells, parsePosition } from "../game/notation.ts";
import { accept, refuse, type Parsed } from "../game/parsed.ts";
import { isOver, type Position } from "../game/position.ts";
import type { Random } from "../game/random.ts";
import { queryOf, type LinkParams } from "../input/query.ts";
import { outlookOf } from "../solver/solver.ts";
import type { Puzzle } from "./puzzle.ts";
import type { SetSpec } from "./set.ts";
import { isQuiz, isTheme, isWithin, moveThemeOf, THEMES, type Theme } from "./themes.ts";

const DEFAULT_COUNT = 10;
export const MAX_COUNT = 100;
const MAX_SEED_LENGTH = 40;

/** What a set's link means when it names no theme. Links depend on it, so it never grows. */
const DEFAULT_THEMES: readonly Theme[] = ["win", "block", "fork", "stop-fork"];

/** The themes named, each once, in the order of `THEMES`. */
export function readThemes(params: URLSearchParams): Parsed<Theme[], PuzzlesFact> {
  const names = params
    .getAll("theme")
    .join()
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const stranger = names.find((name) => !isTheme(name));
  return stranger === undefined
    ? accept(THEMES.filter((theme) => names.includes(theme)))
    : refuse("unreadable", { tag: "puzzles.link.no-such-theme", text: stranger, known: THEMES });
}

function readCount(text: string): Parsed<number, PuzzlesFact> {
  if (text === "") return accept(DEFAULT_COUNT);
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  return count >= 1 && count <= MAX_COUNT
    ? accept(count)
    : refuse("unreadable", { tag: "puzzles.link.bad-count", text, limit: MAX_COUNT });
}

export function newSeed(random: Random): string {
  return String(1000 + Math.floor(random() * 999_000));
}

/** Reads `theme`, `count` and `seed`. `spareSeed` is used if the link has none. */
export function readSetSpec(params: URLSearchParams, spareSeed: string): Parsed<SetSpec, PuzzlesFact> {
  const themes = readThemes(params);
  if (!themes.ok) return themes;
  const count = readCount(params.get("count")?.trim() ?? "");
  if (!count.ok) return count;
  const seed = params.get("seed")?.trim() || spareSeed;
  if (seed.length > MAX_SEED_LENGTH) {
    return refuse("too-long", { tag: "puzzles.link.long-seed", limit: MAX_SEED_LENGTH });
  }
  return accept({
    themes: themes.value.length > 0 ? themes.value : DEFAULT_THEMES,
    count: count.value,
    seed,
  });
}

export function setLinkParams({ themes, count, seed }: SetSpec): LinkParams {
  return { theme: themes.join(), count: String(count), seed };
}

export function setHref(spec: SetSpec): string {
  return `/puzzles/${queryOf(setLinkParams(spec))}`;
}

/** A puzzle, and whether its theme is kept from the learner until it is solved. */
export interface PosedPuzzle {
  readonly puzzle: Puzzle;
  readonly mixed: boolean;
}

export function whyNoPuzzle(position: Position): PuzzlesFact {
  if (isOver(position)) return { tag: "puzzles.link.over" };
  return outlookOf(position) === "loss"
    ? { tag: "puzzles.link.lost", turn: position.turn }
    : { tag: "puzzles.link.drawn" };
}

/** Reads `theme`, `position` and `turn`. A move theme that is missing or does not fit is not shown. */
export function readPuzzle(params: URLSearchParams): Parsed<PosedPuzzle, PuzzlesFact | GameFact> {
  const themes = readThemes(params);
  if (!themes.ok) return themes;
  const parsed = parsePosition(params.get("position") ?? "", params.get("turn") || undefined);
  if (!parsed.ok) return parsed;

  const position = parsed.value;
  const narrow = moveThemeOf(position);
  const named = themes.value.find((theme) => isWithin(narrow, theme)) ?? themes.value.find(isQuiz);
  const theme = named ?? narrow;
  if (!theme || (theme === "who-wins" && isOver(position)))
    return refuse("unreadable", whyNoPuzzle(position));
  return accept({ puzzle: { theme, position }, mixed: !named || themes.value.length > 1 });
}

/** A hidden theme stays out of the link too. */
export function puzzleParams({ puzzle: { theme, position }, mixed }: PosedPuzzle): LinkParams {
  return {
    theme: mixed && !isQuiz(theme) ? null : theme,
    position: formatCells(position.cells),
    turn: position.turn.toLowerCase(),
  };
}

export function puzzleHref(posed: PosedPuzzle): string {
  return `/puzzles/${queryOf(puzzleParams(posed))}`;
}

/** A fresh set of one theme. */
export function themeHref(theme: Theme): string {
  return `/puzzles/${queryOf({ theme })}`;
}
