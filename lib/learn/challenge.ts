import type { ChallengeFact } from "#messages/challenge";
import type { CoachFact } from "#messages/coach";
import type { TasksFact } from "#messages/tasks";
import { explainMove } from "../coach/explain.ts";
import { fullFacts } from "../coach/facts.ts";
import { hindsightOf } from "../coach/learner.ts";
import type { Explanation } from "../coach/reasons.ts";
import { didFact } from "../coach/remarks.ts";
import type { Mark, Square } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import { endingOf, type Position, type Result } from "../game/position.ts";
import { endOf, playedMoves } from "../game/record.ts";
import type { OpponentId } from "../players/ladder.ts";

/** One game against the computer, inside a lesson. */
export interface Challenge {
  readonly start: Position;
  readonly you: Mark;
  readonly opponent: OpponentId;
  readonly goal: "win" | "draw";
  /** The opponent goes easy, so the game earns nothing. */
  readonly isGentle?: boolean;
}

export function meetsGoal({ you, goal }: Challenge, ending: Result): boolean {
  return ending === you || (ending === "draw" && goal === "draw");
}

/** A learner meets these before she has heard of a fork, so she is told only of lines. */
const BEFORE_FORKS: readonly OpponentId[] = ["random", "finisher"];

function overlooksLine({ reason }: Explanation): boolean {
  return reason.tag === "missed-win" || reason.tag === "missed-block";
}

export function challengeRemark(
  challenge: Challenge,
  moves: readonly Square[],
): Remark<ChallengeFact | TasksFact | CoachFact> {
  const { start, you, opponent: id, goal, isGentle } = challenge;
  const position = endOf({ start, moves });
  const played = playedMoves({ start, moves });
  const ending = endingOf(position);

  if (!ending) {
    const last = played.at(-1);
    return {
      tone: "neutral",
      title: position.turn === you ? { tag: "tasks.your-move" } : { tag: "challenge.their-move", id },
      // Her own move, told under the opponent's name, would sound like the opponent's.
      text: last
        ? position.turn === you
          ? [didFact(last)]
          : []
        : [
            { tag: "challenge.introduction", me: you },
            { tag: "challenge.aim", goal },
          ],
    };
  }
  if (meetsGoal(challenge, ending)) {
    return ending === you
      ? {
          tone: "good",
          title: { tag: "tasks.you-won" },
          text: [isGentle ? { tag: "challenge.first-line" } : { tag: "challenge.beaten", id }],
        }
      : { tone: "good", title: { tag: "challenge.held" }, text: [{ tag: "challenge.safe", id }] };
  }

  const isLost = ending !== "draw";
  const slip = played
    .filter(({ before }) => before.turn === you)
    .map(({ before, move }) => explainMove(before, move))
    .findLast((move) => (BEFORE_FORKS.includes(id) ? overlooksLine(move) : move.verdict === "mistake"));
  const heading: Pick<Remark<ChallengeFact | TasksFact>, "tone" | "title"> = {
    tone: isLost ? "bad" : "fair",
    title: isLost ? { tag: "challenge.lost", id } : { tag: "tasks.draw" },
  };
  if (!slip)
    return {
      ...heading,
      text: [isLost ? { tag: "challenge.outplayed", id } : { tag: "challenge.no-mistake" }],
    };
  return {
    ...heading,
    text: [{ tag: "challenge.turning-point", square: slip.square }, hindsightOf(slip).fact],
    more: fullFacts(slip),
  };
}
