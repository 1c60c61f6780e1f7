import { explainMove } from "../coach/explain.ts";
import { hindsightOf, yourMoveRemark } from "../coach/learner.ts";
import { prospectsOf } from "../coach/level.ts";
import type { Overlay } from "../coach/overlays.ts";
import { didFact, judgedFact, repeatFact, standingFact, stateFact, toneOf } from "../coach/remarks.ts";
import type { Annotations, Highlight } from "../game/annotations.ts";
import { factsOf, type Remark } from "../game/facts.ts";
import { marksPlaced } from "../game/position.ts";
import { inSquares, playedMoves, type GameRecord } from "../game/record.ts";
import type { Move, State } from "../game/rules.ts";
import type { Rate } from "../solver/score.ts";
import { adviceIn } from "./advice.ts";
import { annotateIn, howToPlayFact, type Game, type Said } from "./game.ts";

/** What the coach says and draws at the end of a game record. */
export interface Commentary {
  readonly state: State;
  readonly annotations: Annotations;
  readonly remark: Remark<Said>;
  readonly footnote: readonly Said[];
  /** It has more to say once the solver answers. */
  readonly isWaiting: boolean;
  /** There is something for "Show me" to play out. */
  readonly canDemonstrate: boolean;
}

/** Only what happened: no verdict and no overlay. */
export function plainCommentaryOn(game: Game, rate: Rate, record: GameRecord<Move>): Commentary {
  const { rules } = game;
  const last = playedMoves(record, rules).at(-1);
  const state = last?.after ?? record.start;
  const isOver = rules.endingOf(state) !== null;
  const news = factsOf<Said>(
    last && (!isOver || game.isUnfamiliar) && didFact(last),
    standingFact(state, rules),
  );
  const invitation: Said = game.isUnfamiliar ? howToPlayFact(game) : { tag: "coach.tap.choose-empty" };
  return {
    state,
    annotations: annotateIn(game, rate, state, [], last?.move),
    remark: {
      tone: isOver && last ? "good" : "neutral",
      title: isOver ? { tag: "coach.title.over" } : { tag: "coach.title.to-move", turn: state.turn },
      text: news.length > 0 ? news : [invitation],
    },
    footnote: [],
    isWaiting: false,
    canDemonstrate: false,
  };
}

/** The coach reviews the last move. It looks ahead only if best moves or values are on show. */
export function commentaryOn(
  game: Game,
  rate: Rate,
  record: GameRecord<Move>,
  show: readonly Overlay[],
): Commentary {
  const { rules, isUnfamiliar } = game;
  const plain = plainCommentaryOn(game, rate, record);
  const { state } = plain;
  const overlays = annotateIn(game, rate, state, show);
  const waiting: Commentary = {
    ...plain,
    annotations: overlays,
    footnote: [{ tag: "coach.working" }],
    isWaiting: true,
  };
  const scored = rate(state);
  if (!scored) return waiting;

  const isOver = scored.length === 0;
  const looksAhead = !isOver && (show.includes("best") || show.includes("values"));
  const prospects = looksAhead ? prospectsOf(state, scored, game.offers.includes("tactics")) : null;
  const outlook = prospects?.facts ?? [];
  const level = show.includes("best") ? prospects?.level : undefined;
  const about = (remark: Remark<Said>, highlights: readonly Highlight[]): Commentary => ({
    state,
    annotations: { ...overlays, level, highlights },
    remark,
    // Where everyone knows the rules, the reason for a last move is enough to say how the game ended.
    footnote: factsOf<Said>(
      (!isOver || isUnfamiliar) && stateFact(state, rules),
      ...outlook,
      repeatFact(state, rules),
    ),
    isWaiting: false,
    canDemonstrate: true,
  });

  const last = playedMoves(record, rules).at(-1);
  if (last) {
    const judgement = game.reasoning.judge(rate, last.before, last.move);
    if (!judgement) return waiting;
    const { scored: graded, text, highlights } = judgement;
    return about(
      { tone: toneOf(graded), title: judgedFact(last.before, last.move, graded), text },
      highlights,
    );
  }
  if (looksAhead && marksPlaced(state) > 0) {
    const advice = adviceIn(game, rate, state);
    return advice ? about(advice.remark, advice.highlights) : waiting;
  }
  return {
    ...plain,
    annotations: { ...overlays, level },
    remark: isOver || isUnfamiliar ? plain.remark : { ...plain.remark, text: [{ tag: "coach.welcome" }] },
    footnote: outlook,
    canDemonstrate: !isOver && isUnfamiliar,
  };
}

/** The same in the learner's voice, for the standard game: one idea about the last move, and its picture. */
export const learnerCommentaryOn: typeof commentaryOn = (game, rate, record, show) => {
  const full = commentaryOn(game, rate, record, show);
  const last = playedMoves(inSquares(record)).at(-1);
  if (!last) {
    const { remark, footnote } = plainCommentaryOn(game, rate, record);
    const { title, text } = full.remark;
    const isAdvice = title.tag === "coach.advice";
    // The outlook waits behind "Why?", as it does after a move, or a phone has no room for Next.
    const more = isAdvice ? [...text, ...full.footnote] : full.footnote;
    return { ...full, remark: { ...(isAdvice ? remark : full.remark), title, more }, footnote };
  }
  const explanation = explainMove(last.before, last.move);
  const remark = yourMoveRemark(explanation);
  const [turn, ...outlook] = full.footnote;
  return {
    ...full,
    annotations: { ...full.annotations, highlights: hindsightOf(explanation).highlights },
    remark: { ...remark, more: [...(remark.more ?? []), ...outlook] },
    footnote: factsOf(turn),
  };
};
