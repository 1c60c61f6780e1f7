// What Play says about a round and its series, in any game.
import type { CoachFact } from "#messages/coach";
import type { GamesFact } from "#messages/games";
import type { PlayFact } from "#messages/play";
import type { PlayersFact } from "#messages/players";
import { explainMove } from "../coach/explain.ts";
import { reasonFacts } from "../coach/facts.ts";
import { ideaOf } from "../coach/learner.ts";
import type { Explanation } from "../coach/reasons.ts";
import { standingFact } from "../coach/remarks.ts";
import type { Highlight } from "../game/annotations.ts";
import { other, type Mark, type Square } from "../game/board.ts";
import { factsOf, type Remark } from "../game/facts.ts";
import { completedLines } from "../game/lines.ts";
import type { Position } from "../game/position.ts";
import { howToPlayFact, type Game } from "../games/game.ts";
import { goalAgainst, OPPONENT_IDS, type OpponentId } from "../players/ladder.ts";
import { isLoss, type Match, type MatchStatus } from "./match.ts";

export type PlaySaid = PlayFact | PlayersFact | CoachFact | GamesFact;

/** A player as the subject of a sentence. */
export interface Subject {
  readonly name: string;
  /** They have given no name, and are addressed directly. */
  readonly isYou: boolean;
}

export type Subjects = Readonly<Record<Mark, Subject>>;

export function subjectsOf({ you, names }: Match, computerName: string | null): Subjects {
  function subject(mark: Mark): Subject {
    if (computerName && mark !== you) return { name: computerName, isYou: false };
    const name = names[mark].trim();
    return { name: name || mark, isYou: computerName !== null && !name };
  }
  return { X: subject("X"), O: subject("O") };
}

/** What follows a success: the next rung or, above the top one, the course's last test. */
export type NextRung = OpponentId | "proof";

/** A series under way is left to finish first, since changing opponent would end it. */
export function nextRungOf(match: Match, { rung, ending, series }: MatchStatus): NextRung | null {
  if (!rung) return null;
  const result = match.format === "tally" ? ending : series;
  if (result !== (goalAgainst(rung) === "win" ? match.you : "draw")) return null;
  return OPPONENT_IDS[OPPONENT_IDS.indexOf(rung) + 1] ?? "proof";
}

function openingFacts(game: Game, { you: me }: Match, { rung, computer }: MatchStatus): PlaySaid[] {
  if (rung) return [{ tag: "players.introduction", id: rung, me, them: other(me) }];
  return factsOf<PlaySaid>(computer && { tag: "play.you-are", me }, howToPlayFact(game));
}

/** Whose move it is, or how the round ended. */
function headline(match: Match, status: MatchStatus, subjects: Subjects): Omit<Remark<PlayFact>, "text"> {
  const {
    ending,
    state: { turn },
    waitingFor,
  } = status;
  if (ending === "draw") return { tone: "fair", title: { tag: "play.round.drawn" } };
  if (ending) {
    return isLoss(match, status)
      ? { tone: "bad", title: { tag: "play.round.lost", ...subjects[ending] } }
      : { tone: "good", title: { tag: "play.round.won", ...subjects[ending] } };
  }
  const { name, isYou } = subjects[turn];
  const key =
    waitingFor === "computer"
      ? "thinking"
      : isYou
        ? "your-move"
        : name === turn
          ? "mark-to-move"
          : "name-to-move";
  return { tone: "neutral", title: { tag: `play.round.${key}`, name, turn } };
}

/** What happened last. It points out no threat and passes no verdict: help comes only when asked for. */
export function roundRemark(
  game: Game,
  match: Match,
  status: MatchStatus,
  subjects: Subjects,
): Remark<PlaySaid> {
  const { state, ending, rung } = status;
  const move = match.moves.at(-1);
  if (move === undefined)
    return { ...headline(match, status, subjects), text: openingFacts(game, match, status) };

  const { rules } = game;
  const mover = other(state.turn);
  const did = { ...subjects[mover], move, side: rules.side };
  const isHeld = ending === "draw" && rung !== null && goalAgainst(rung) === "draw";
  const isFull = ending === "draw" && !state.isThirdTime;
  const next = nextRungOf(match, status);
  const text = factsOf<PlaySaid>(
    ending === mover
      ? {
          tag: "play.finished",
          ...subjects[mover],
          finished: completedLines(state.cells, mover, rules.lines),
        }
      : !isHeld && { tag: "play.did", ...did },
    isHeld
      ? { tag: "play.held", id: rung }
      : isFull
        ? { tag: "play.board-full" }
        : ending !== mover && standingFact(state, rules),
    isLoss(match, status) && game.offers.includes("tactics") && { tag: "play.see-review" },
    next && (next === "proof" ? { tag: "play.climbed" } : { tag: "play.ready-for", id: next }),
    // The opening words were gone in a moment if the computer started.
    ...(match.moves.length === 1 && rung && mover !== match.you ? openingFacts(game, match, status) : []),
  );
  return { ...headline(match, status, subjects), text, ...(isHeld && { tone: "good" }) };
}

/** Where the series stands after a round. A single game has no series to speak of. */
export function seriesFact(
  { format }: Match,
  { score, series, ending }: MatchStatus,
  subjects: Subjects,
): PlayFact | null {
  if (!ending || format === "single") return null;
  const leader: Mark = score.O > score.X ? "O" : "X";
  const points = { high: score[leader], low: score[other(leader)], draws: score.draw };
  if (series === "draw")
    return score.X === 0 ? { tag: "play.series.all-drawn" } : { tag: "play.series.ends-level", ...points };
  if (score.X !== score.O)
    return { tag: series ? "play.series.taken" : "play.series.led", ...subjects[leader], ...points };
  return { tag: score.X > 0 ? "play.series.level" : "play.series.only-draws", ...points };
}

function dangerOf({ reason, before, outcome }: Explanation): PlayFact {
  const them = other(before.turn);
  switch (reason.tag) {
    case "missed-win":
      return { tag: "play.warning.can-finish" };
    case "missed-block":
    case "failing-fork":
      return { tag: "play.warning.about-to-finish", them };
    case "allows-fork":
    case "forces-fork":
      return { tag: `play.warning.${reason.tag}`, them };
    default:
      return outcome === "loss"
        ? { tag: "play.warning.allows-win", them }
        : { tag: "play.warning.lets-win-go" };
  }
}

/** Why a move would be a mistake, without naming a better one, or null if it is not a mistake. */
export function warningFor(position: Position, square: Square): Remark<PlaySaid> | null {
  const explanation = explainMove(position, square);
  if (explanation.verdict !== "mistake") return null;
  return {
    tone: "fair",
    title: { tag: "play.warning.title" },
    text: [dangerOf(explanation)],
    more: [{ tag: "play.warning.mistake", square }, ...reasonFacts(explanation)],
  };
}

/** The square in question, and the danger that the warning speaks of. */
export function warningHighlights(position: Position, square: Square): Highlight[] {
  return [...ideaOf(explainMove(position, square)).highlights, { squares: [square] }];
}
