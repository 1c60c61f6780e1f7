import type { CoachFact } from "#messages/coach";
import type { GamesFact } from "#messages/games";
import type { ReasonsFact } from "#messages/reasons";
import type { Frame } from "../coach/demo.ts";
import { highlightMove, OVERLAYS, overlaysOn, type Overlay } from "../coach/overlays.ts";
import type { Annotations, Highlight } from "../game/annotations.ts";
import { accept, refuse, type Parsed } from "../game/parsed.ts";
import type { GameRecord } from "../game/record.ts";
import type { Move, Rules, State } from "../game/rules.ts";
import type { OpponentId } from "../players/ladder.ts";
import type { Rate, ScoredMove } from "../solver/score.ts";

/** Links spell the ids out, so they never change. Messages select by the label, since an ICU choice cannot hold a dash. */
export const GAME_LABELS = {
  standard: "standard",
  misere: "misere",
  morris: "morris",
  "4x4-3": "three",
  "4x4-4": "four",
} as const;
export type GameId = keyof typeof GAME_LABELS;
export const GAME_IDS = Object.keys(GAME_LABELS) as GameId[];

/** Reads a link's `game`. It may be written as it is printed: Misère, 4×4-3. */
export function parseGame(text: string | null): Parsed<GameId> {
  const name = (text ?? "").trim().toLowerCase().replace("è", "e").replace("×", "x") || "standard";
  const id = GAME_IDS.find((each) => each === name);
  return id
    ? accept(id)
    : refuse("unreadable", { tag: "game.no-such-game", text: text ?? "", known: GAME_IDS });
}

/** Anything that the coach may say in any game. */
export type Said = CoachFact | ReasonsFact | GamesFact;

/** A move, what the solver makes of it, and why. */
export interface Judgement {
  readonly before: State;
  readonly scored: ScoredMove;
  /** What the move does. */
  readonly reason: readonly Said[];
  /** The reason, with how it compares with the other moves. */
  readonly text: readonly Said[];
  readonly highlights: readonly Highlight[];
}

/** A game's way of reasoning. Each answer is null until `rate` knows the values that it needs. */
export interface Reasoning {
  judge(rate: Rate, before: State, move: Move): Judgement | null;
  /** The one best move that the coach names. */
  choose(rate: Rate, state: State): Move | null;
  /** "Show me", for the last move or else the coach's own. */
  demonstrate(rate: Rate, record: GameRecord<Move>): Frame[];
}

export interface Computer {
  readonly id: OpponentId;
  /** Which of the descriptions in the messages is its own. */
  readonly persona: OpponentId | "careful" | "dodger" | "exact";
  /** Every move that it may choose, or none while `rate` is still working them out. */
  readonly choices: (state: State, rate: Rate) => readonly Move[];
}

/**
 * What a game may have beyond the board, the coach and the tree. `tactics` is step-by-step hints, warnings, the
 * review and a show of hands. `ladder` is opponents with goals, whose results count towards progress.
 */
export type Offer = "tactics" | "ladder" | "editor" | "counts" | "map" | "search";

/** All that a screen knows of a game. It asks what the game offers, never which it is. */
export interface Game {
  readonly id: GameId;
  readonly rules: Rules;
  readonly aim: "make" | "avoid";
  readonly reasoning: Reasoning;
  /** Easiest first. The first is the default. */
  readonly computers: readonly [Computer, ...Computer[]];
  readonly offers: readonly Offer[];
  /** A newcomer does not know it, so screens name it, give its rules and point out the last move. */
  readonly isUnfamiliar: boolean;
}

/** The overlays that are true of a game. */
export function overlaysIn({ aim }: Game): Overlay[] {
  return OVERLAYS.filter((overlay) => aim === "make" || overlay !== "forks");
}

/** Those of the overlays asked for that are true of the game, and the last move where it is easily missed. */
export function annotateIn(
  game: Game,
  rate: Rate,
  state: State,
  show: readonly Overlay[] = [],
  last?: Move,
): Annotations {
  const drawn = overlaysOn(
    game.rules,
    rate,
    state,
    overlaysIn(game).filter((each) => show.includes(each)),
  );
  return {
    ...drawn,
    threats: drawn.threats?.map((threat) => ({ ...threat, isDanger: game.aim === "avoid" })),
    highlights: game.isUnfamiliar && last !== undefined ? [highlightMove(last)] : [],
  };
}

export function howToPlayFact({ id }: Game): GamesFact {
  return { tag: "games.how-to-play", game: GAME_LABELS[id] };
}

export type ViewName = "tree" | "map" | "search";

export function viewsIn({ offers }: Game): ViewName[] {
  return ["tree", ...offers.filter((offer) => offer === "map" || offer === "search")];
}

/** The view that a link's text names, if the game has it. */
export function viewNamed(game: Game, text: string | null): ViewName | undefined {
  return viewsIn(game).find((view) => view === text?.toLowerCase());
}
