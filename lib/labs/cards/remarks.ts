import type { CardLabFact } from "#messages/card-lab";
import type { CoachFact } from "#messages/coach";
import type { TasksFact } from "#messages/tasks";
import { captionFacts, framesOf, type Frame } from "../../coach/demo.ts";
import { annotate } from "../../coach/overlays.ts";
import { stateFact } from "../../coach/remarks.ts";
import { other, type Mark, type Square } from "../../game/board.ts";
import type { Remark } from "../../game/facts.ts";
import { emptyPosition, endingOf, type Position } from "../../game/position.ts";
import { endOf, playedMoves, type PlayedMove } from "../../game/record.ts";
import { CARDS, choicesOf, UNBEATABLE_ORDER, type CardId } from "../../players/cards.ts";
import { rateMove } from "../../solver/solver.ts";
import type { CardList } from "./list.ts";
import { canBeBeaten, type Blame, type Defeat, type SeatReport } from "./search.ts";

/** The row of a list that chose a move: a card, or the guess that is left when none fits. */
export type Chooser = CardId | "guess";

type CardFact = CardLabFact | TasksFact | CoachFact;

export function chooserOf(rules: CardList, position: Position): Chooser {
  return choicesOf(rules, position).card ?? "guess";
}

function cardCaption(rules: CardList, { before, move: square }: PlayedMove): CardFact[] {
  const { card } = choicesOf(rules, before);
  return [
    card ? { tag: "card-lab.game.fits", card } : { tag: "card-lab.game.guesses" },
    ...captionFacts(before, square),
  ];
}

/** What the coach says while a person plays against the cards, which hold `mark`. */
export function cardGameRemark(rules: CardList, mark: Mark, moves: readonly Square[]): Remark<CardFact> {
  const record = { start: emptyPosition(), moves };
  const position = endOf(record);
  const ending = endingOf(position);
  const last = playedMoves(record).at(-1);
  const text: CardFact[] = !last
    ? [{ tag: "card-lab.game.welcome", me: other(mark) }]
    : last.before.turn === mark
      ? cardCaption(rules, last)
      : captionFacts(last.before, last.move);
  const tag = position.turn === mark ? "card-lab.game.its-move" : "tasks.your-move";
  if (!ending) return { tone: "neutral", title: { tag }, text };
  if (ending === "draw") return { tone: "fair", title: { tag: "tasks.draw" }, text };
  return ending === mark
    ? { tone: "fair", title: { tag: "card-lab.game.won" }, text }
    : { tone: "good", title: { tag: "card-lab.game.beaten" }, text: [stateFact(position)] };
}

/** A card that fits where the game was lost, and allows only squares that would have saved it. */
export function rescuerOf({ before }: Blame): CardId | null {
  const saves = (card: CardId): boolean => {
    const squares = CARDS[card](before);
    return squares.length > 0 && squares.every((square) => rateMove(before, square).outcome !== "loss");
  };
  return UNBEATABLE_ORDER.find(saves) ?? null;
}

function blameRemark(rules: CardList, blame: Blame): Remark<CardFact> {
  const { card, before, square, squares } = blame;
  const them = other(before.turn);
  const rescuer = rescuerOf(blame);
  return {
    tone: "bad",
    title: card ? { tag: "card-lab.blame.card", card } : { tag: "card-lab.blame.missing" },
    text: [
      card
        ? { tag: "card-lab.blame.picks", square, them, hasChoice: squares.length > 1 }
        : { tag: "card-lab.blame.guesses", square, them },
      rescuer
        ? { tag: rules.includes(rescuer) ? "card-lab.blame.too-late" : "card-lab.blame.lacks", card: rescuer }
        : { tag: "card-lab.blame.no-rescue" },
    ],
  };
}

export interface FindingFrame extends Omit<Frame, "caption"> {
  readonly remark: Remark<CardFact>;
  /** Null on the opponent's moves. */
  readonly chooser: Chooser | null;
}

/** A lost game, one frame for each move. */
function defeatFrames(rules: CardList, { moves, blame }: Defeat): FindingFrame[] {
  const played = playedMoves({ start: emptyPosition(), moves });
  return framesOf(emptyPosition(), moves).map(({ position, annotations, caption }, index) => {
    const move = played[index];
    const isOwn = move?.before.turn === blame.before.turn;
    const chooser = isOwn ? chooserOf(rules, move.before) : null;
    if (index + 1 === blame.move) {
      // The danger is a threat if there is one, and otherwise often a fork.
      const forks = annotations.threats?.length ? [] : annotate(position, ["forks"]).forks;
      const theirs = forks?.filter((fork) => fork.mark === position.turn && !fork.fails);
      const remark = blameRemark(rules, blame);
      return { position, annotations: { ...annotations, forks: theirs }, chooser, remark };
    }
    const title = { tag: "tasks.move-of", number: index + 1, count: moves.length } as const;
    const text = isOwn ? cardCaption(rules, move) : caption;
    return { position, annotations, chooser, remark: { tone: "neutral", title, text } };
  });
}

function proofFrame({ mark }: SeatReport, isProved: boolean): FindingFrame {
  const title: CardFact = isProved ? { tag: "card-lab.proof.proved" } : { tag: "card-lab.proof.safe", mark };
  return {
    position: emptyPosition(),
    annotations: {},
    chooser: null,
    remark: { tone: "good", title, text: [{ tag: "card-lab.proof.text" }] },
  };
}

/** What to show for one of the reports: a lost game, or a single frame of proof. */
export function findingFrames(
  rules: CardList,
  report: SeatReport,
  reports: readonly SeatReport[],
): FindingFrame[] {
  return report.defeat ? defeatFrames(rules, report.defeat) : [proofFrame(report, !canBeBeaten(reports))];
}
