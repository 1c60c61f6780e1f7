// What a "find" question can look for, and what tapping each square then shows.
import type { CoachFact } from "#messages/coach";
import type { LearnFactsFact } from "#messages/learn-facts";
import { explainMove } from "../coach/explain.ts";
import { reasonFacts } from "../coach/facts.ts";
import { highlightLines } from "../coach/highlights.ts";
import { ideaOf } from "../coach/learner.ts";
import { refusalRemark } from "../coach/tap.ts";
import type { Highlight } from "../game/annotations.ts";
import { cellAt, SQUARES, withCell, type Mark, type Square } from "../game/board.ts";
import { linesThrough } from "../game/lines.ts";
import { play, winnerOf, type Position } from "../game/position.ts";
import { shapeOf } from "../game/symmetry.ts";
import { forkAt, linesCompletedBy, linesOf, threatsMadeBy } from "../game/tactics.ts";

type HuntFact = LearnFactsFact | CoachFact;

/** What tapping one square shows. */
interface Finding {
  readonly isTarget: boolean;
  readonly title: HuntFact;
  readonly text: readonly HuntFact[];
  readonly more?: readonly HuntFact[];
  readonly highlights?: readonly Highlight[];
  /** Left on the square once it is found. */
  readonly label?: { readonly text: string; readonly spoken: HuntFact };
}

export interface HuntSpec {
  readonly goal: HuntGoal;
  readonly position: Position;
  /** Whose threats or forks are looked for. */
  readonly mark: Mark;
  /** The square whose twins are looked for. */
  readonly square: Square;
}

interface Goal {
  readonly prompt: HuntFact;
  readonly judge: (square: Square) => Finding;
  /** Filled squares are judged too. */
  readonly isRuleTest?: boolean;
  /** One target ends the hunt, and then the rest are shown. */
  readonly needsOne?: boolean;
  /** Every square has a label, which stays once it is tapped. */
  readonly labelsAll?: boolean;
}

function finding(
  isTarget: boolean,
  text: readonly HuntFact[],
  highlights: readonly Highlight[] = [],
): Finding {
  const tag = isTarget ? "learn-facts.hunt.yes" : "learn-facts.hunt.no";
  const label: Finding["label"] = { text: "✓", spoken: { tag: "learn-facts.hunt.found" } };
  return { isTarget, title: { tag }, text, highlights, label };
}

const GOALS = {
  "taken-square": ({ cells }: Position): Goal => ({
    prompt: { tag: "learn-facts.taken.prompt" },
    isRuleTest: true,
    needsOne: true,
    judge: (square) => {
      const mark = cellAt(cells, square);
      return mark === "-"
        ? {
            isTarget: false,
            title: { tag: "learn-facts.taken.allowed" },
            text: [{ tag: "learn-facts.taken.is-empty" }],
          }
        : {
            isTarget: true,
            title: { tag: "learn-facts.taken.refused" },
            text: [{ tag: "learn-facts.taken.stays", square, mark }],
            highlights: [{ squares: [square] }],
          };
    },
  }),
  "after-win": (position: Position): Goal => ({
    prompt: { tag: "learn-facts.after-win.prompt", turn: position.turn },
    isRuleTest: true,
    needsOne: true,
    judge: (square) =>
      winnerOf(position.cells) && cellAt(position.cells, square) === "-"
        ? {
            isTarget: true,
            title: { tag: "learn-facts.after-win.too-late" },
            text: [{ tag: "learn-facts.after-win.stopped", turn: position.turn }],
          }
        : {
            isTarget: false,
            title: { tag: "learn-facts.after-win.taken" },
            text: [{ tag: "learn-facts.after-win.try-empty" }],
          },
  }),
  "line-counts": (): Goal => ({
    prompt: { tag: "learn-facts.line-counts.prompt" },
    needsOne: true,
    labelsAll: true,
    judge: (square) => {
      const through = linesThrough(square);
      const count = through.length;
      const isTarget = SQUARES.every((each) => linesThrough(each).length <= count);
      return {
        isTarget,
        title: { tag: "learn-facts.line-counts.count", count },
        text: [
          { tag: "learn-facts.line-counts.lines", count },
          { tag: "learn-facts.line-counts.most", isTarget },
        ],
        highlights: highlightLines(through),
        label: { text: String(count), spoken: { tag: "learn-facts.line-counts.label", count } },
      };
    },
  }),
  threats: ({ cells }: Position, { mark }: Pick<HuntSpec, "mark">): Goal => ({
    prompt: { tag: "learn-facts.threats.prompt", mark },
    judge: (square) => {
      const finished = linesCompletedBy(cells, mark, square);
      return finished.length > 0
        ? finding(
            true,
            [{ tag: "learn-facts.threats.finishes", mark, finished }],
            highlightLines(finished, mark),
          )
        : finding(false, [{ tag: "learn-facts.threats.none", mark }]);
    },
  }),
  forks: ({ cells }: Position, { mark }: Pick<HuntSpec, "mark">): Goal => ({
    prompt: { tag: "learn-facts.forks.prompt", mark },
    judge: (square) => {
      if (linesCompletedBy(cells, mark, square).length > 0)
        return finding(false, [{ tag: "learn-facts.forks.wins", mark }]);
      const made = threatsMadeBy(cells, mark, square);
      const threat = linesOf(made);
      return finding(
        forkAt(cells, mark, square) !== null,
        [{ tag: "learn-facts.forks.makes", mark, count: made.length }],
        highlightLines(threat, mark),
      );
    },
  }),
  safe: (position: Position): Goal => ({
    prompt: { tag: "learn-facts.safe.prompt", turn: position.turn },
    needsOne: true,
    judge: (square) => {
      const explanation = explainMove(position, square);
      const { fact, highlights } = ideaOf(explanation);
      const lit = [{ squares: [square], mark: position.turn }, ...highlights];
      return { ...finding(explanation.outcome !== "loss", [fact], lit), more: reasonFacts(explanation) };
    },
  }),
  twins: (position: Position, { square: model }: Pick<HuntSpec, "square">): Goal => {
    const shape = shapeOf(play(position, model).cells);
    return {
      prompt: { tag: "learn-facts.twins.prompt", model },
      judge: (square) => {
        if (square === model) return finding(true, [{ tag: "learn-facts.twins.model" }]);
        return shapeOf(withCell(position.cells, square, position.turn)) === shape
          ? finding(true, [{ tag: "learn-facts.twins.same", square, model }])
          : finding(false, [{ tag: "learn-facts.twins.different", model }]);
      },
    };
  },
} satisfies Record<string, (position: Position, given: Pick<HuntSpec, "mark" | "square">) => Goal>;

export type HuntGoal = keyof typeof GOALS;
export const HUNT_GOALS = Object.keys(GOALS) as HuntGoal[];

export function huntOf(spec: HuntSpec): Goal & { readonly targets: Square[]; readonly needed: number } {
  const goal = GOALS[spec.goal](spec.position, spec);
  function judge(square: Square): Finding {
    const refusal = goal.isRuleTest ? null : refusalRemark(spec.position, square);
    return refusal ? { isTarget: false, title: refusal.title, text: refusal.text } : goal.judge(square);
  }
  const targets = SQUARES.filter((square) => judge(square).isTarget);
  return { ...goal, judge, targets, needed: goal.needsOne ? 1 : targets.length };
}
