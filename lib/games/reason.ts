// Reasoning for the games that have a solver's values to go on, and no plans of their own.
import type { ReasonsFact } from "#messages/reasons";
import { highlightLines } from "../coach/highlights.ts";
import { didFact, stateFact } from "../coach/remarks.ts";
import type { Annotations, Highlight } from "../game/annotations.ts";
import type { Mark, Square } from "../game/board.ts";
import { factsOf } from "../game/facts.ts";
import type { Line } from "../game/lines.ts";
import { playedMoves } from "../game/record.ts";
import type { Move, Rules, State } from "../game/rules.ts";
import { squaresOf, type Threat } from "../game/tactics.ts";
import { bestLine, bestOf, type Rate, type ScoredMove } from "../solver/score.ts";
import type { Reasoning, Said } from "./game.ts";

/** A move, with all that the solver knows on either side of it. */
export interface SolvedMove {
  readonly rules: Rules;
  readonly before: State;
  readonly after: State;
  readonly scored: ScoredMove;
  /** Empty if the move ends the game. */
  readonly replies: readonly ScoredMove[];
}

/** Why a move is worth what the solver says. */
export interface Because {
  readonly facts: readonly ReasonsFact[];
  readonly highlights: readonly Highlight[];
}

export function because(
  facts: ReasonsFact | readonly ReasonsFact[],
  lines: readonly Line[] = [],
  mark?: Mark,
): Because {
  return { facts: [facts].flat(), highlights: highlightLines(lines, mark) };
}

/** For a move that draws: how many ways the other side has to go wrong, if any. */
export function trapsAfter({ after, replies }: SolvedMove): ReasonsFact[] {
  const losing = replies.filter(({ outcome }) => outcome === "loss").length;
  return factsOf(losing > 0 && { tag: "reasons.traps", them: after.turn, losing, replies: replies.length });
}

/** Each square once, with their number, since more than two are counted and not named. */
export function distinctSquares(tactics: readonly Threat[]): [squares: Square[], count: number] {
  const squares = [...new Set(squaresOf(tactics))];
  return [squares, squares.length];
}

/** The reason, then what was better. */
function compared(reason: readonly ReasonsFact[], scored: ScoredMove, best: ScoredMove): ReasonsFact[] {
  if (scored.verdict === "best")
    return factsOf(scored.outcome === "loss" && scored.plies > 1 && { tag: "reasons.all-lose" }, ...reason);
  const { move: better, outcome, moves } = best;
  return factsOf(
    scored.outcome === "draw" && { tag: "reasons.slips" },
    ...reason,
    scored.verdict === "mistake"
      ? { tag: "reasons.better", better, value: { outcome, moves } }
      : { tag: outcome === "win" ? "reasons.better-sooner" : "reasons.better-longer", better },
  );
}

export function reasoningFrom(
  rules: Rules,
  reasonFor: (move: SolvedMove) => Because,
  draw: (rate: Rate, state: State, last: Move) => Annotations,
): Reasoning {
  const onBoard = (facts: readonly ReasonsFact[]): Said[] =>
    facts.map((fact) => ({ ...fact, side: rules.side }));
  return {
    judge(rate, before, move) {
      const after = rules.play(before, move);
      const [choices, replies] = [rate(before), rate(after)];
      const scored = choices?.find((each) => each.move === move);
      const [best] = bestOf(choices ?? []);
      if (!scored || !best || !replies) return null;
      const { facts, highlights } = reasonFor({ rules, before, after, scored, replies });
      return {
        before,
        scored,
        reason: onBoard(facts),
        text: onBoard(compared(facts, scored, best)),
        highlights,
      };
    },
    choose: (rate, state) => bestOf(rate(state) ?? [])[0]?.move ?? null,
    // The last move again, then perfect play.
    demonstrate(rate, record) {
      const last = playedMoves(record, rules).at(-1);
      const line = bestLine(rules, rate, last?.after ?? record.start);
      const turns = playedMoves(
        last ? { start: last.before, moves: [last.move, ...line] } : { ...record, moves: line },
        rules,
      );
      return turns.map((turn) => ({
        position: turn.after,
        annotations: draw(rate, turn.after, turn.move),
        caption: factsOf(
          didFact(turn),
          rules.endingOf(turn.after)
            ? stateFact(turn.after, rules)
            : turn === turns.at(-1) && { tag: "coach.caption.goes-on" },
        ),
      }));
    },
  };
}
