import { useEffect, useMemo, useState } from "react";
import players from "#messages/players";
import type { Refusal } from "@/lib/game/parsed.ts";
import { positionKey } from "@/lib/game/position.ts";
import { inSquares, playedMoves } from "@/lib/game/record.ts";
import type { Game } from "@/lib/games/game.ts";
import type { Work } from "@/lib/kept/kind.ts";
import { KEPT, MATCHES } from "@/lib/kept/kinds.ts";
import { readPlayLink, seatParams } from "@/lib/play/link.ts";
import {
  hasSeats,
  matchReducer,
  roundOf,
  statusOf,
  type Match,
  type MatchEvent,
  type MatchStatus,
  type Seats,
} from "@/lib/play/match.ts";
import { subjectsOf, type Subjects } from "@/lib/play/remarks.ts";
import { beforeResetAfter, readSavedMatch, sittingFor, withSitting, type Sitting } from "@/lib/play/saved.ts";
import { parseJson } from "@/lib/progress/format.ts";
import { outcomeFor } from "@/lib/solver/ranking.ts";
import { rateMove } from "@/lib/solver/solver.ts";
import { isolated } from "@/lib/text/forms.ts";
import { saved } from "../storage/slots.ts";
import { readStored, useStorageValue, writeStored } from "../storage/areas.ts";
import { setParams, useParams } from "../address/url.ts";
import type { GameKit } from "../game/kit.ts";
import { wasShown } from "../stage/shown.ts";
import { cue } from "../progress/cues.ts";
import { countEvent } from "../progress/counting.ts";
import { currentLearnerId, currentOwner } from "../progress/store.ts";
import { CLASS } from "../storage/kept.ts";
import { newId } from "../storage/newId.ts";
import { useWork, workOf } from "../storage/work.ts";
import { cueAfter } from "./cueAfter.ts";
import { useWho } from "../stage/who.ts";
import { stopOf } from "../stage/plan.ts";

export interface MatchControls {
  readonly game: GameKit;
  /** False in the prerendered page. */
  readonly known: boolean;
  readonly match: Match;
  readonly status: MatchStatus;
  readonly subjects: Subjects;
  /** Changes with every move and every new round, for state that belongs to one moment of the game. */
  readonly roundKey: string;
  readonly problems: readonly Refusal[];
  /** There is a saved game, but it cannot be used. */
  readonly isSaveDamaged: boolean;
  /** It began or went on in front of a class, so it is nobody's. */
  readonly isClassGame: boolean;
  readonly isInPlan: boolean;
  readonly leaveClassGame: () => void;
  /** Marks the round as one that took help. */
  readonly noteHelp: () => void;
  readonly send: (event: MatchEvent) => void;
  readonly seat: (changes: Partial<Seats>) => void;
  /** Brings back a score or a board that has been wiped, until she plays on. */
  readonly undoReset: (() => void) | null;
}

/** Now, unless the clock is behind its last change. */
function timeAfter({ at = 0 }: Sitting): number {
  return Math.max(Date.now(), at + 1);
}

/** Counts the move just made. A game between friends is nobody's in particular. */
function countMove(owner: string, game: Game, { match, attempt, isHelped }: Sitting): void {
  const { rung, ending } = statusOf(game, match);
  const last = rung && playedMoves(inSquares(roundOf(game, match))).at(-1);
  if (!last) return;
  const { before, move } = last;
  const [activity, board] = ["play", positionKey(before)];
  if (before.turn === match.you && rateMove(before, move).verdict === "mistake")
    countEvent(owner, `${attempt} ${board}`, {
      kind: "move",
      activity,
      board,
      given: [move],
      outcome: "missed",
    });
  const outcome = ending && outcomeFor(match.you, { result: ending, plies: 0 });
  if (outcome) countEvent(owner, attempt, { kind: "game", activity, opponent: rung, outcome, isHelped });
}

/** Release 0.1 kept a match and its warnings in the tab. They become the learner's. Says whether it is damaged. */
function adoptTabMatch(game: Game, work: Work<Sitting[]>): boolean {
  if (readStored("tab", "play-warnings") === "on") workOf(currentOwner(), KEPT.warnings).change(() => true);
  writeStored("tab", "play-warnings", null);
  const key = `play:${game.id}`;
  const text = readStored("tab", key);
  const match = text === null ? null : readSavedMatch(game, parseJson(text));
  if (!match) return text !== null;
  const sitting = { match, attempt: "", isHelped: false };
  workOf(currentOwner(), work).change((sittings) => withSitting(sittings, sitting));
  void saved().then((isSaved) => isSaved && writeStored("tab", key, null));
  return false;
}

/**
 * A match is its learner's work in hand, and every event starts from what is stored at that instant. In front of a
 * class a copy is played, which stays the class's after presenting stops, until a new game is asked for.
 */
export function useMatch(game: GameKit): MatchControls {
  const params = useParams();
  const presenting = useWho() === "class";
  const stop = stopOf(params);
  const work = MATCHES[game.id];
  const { seats, problems } = useMemo(
    () => readPlayLink(game, params ?? new URLSearchParams()),
    [game, params],
  );
  const learner = useStorageValue(currentLearnerId);
  const [own] = useWork(work, learner);
  const [theirs, changeTheirs] = useWork(work, CLASS, stop);
  const workFor = (whose: string): ReturnType<typeof workOf<Sitting[]>> =>
    workOf(whose, work, whose === CLASS ? stop : undefined);
  // Undefined until the tab has been looked at.
  const [isTabDamaged, setTabDamaged] = useState<boolean>();
  // eslint-disable-next-line react-hooks/set-state-in-effect -- storage cannot be changed while rendering
  useEffect(() => setTabDamaged(adoptTabMatch(game, work)), [game, work]);
  const [wasOwn, setWasOwn] = useState(false);
  if (params && !presenting && !wasOwn) setWasOwn(true);

  const [classSitting] = theirs ?? [];
  const isClassGame =
    presenting || (classSitting !== undefined && hasSeats(classSitting.match, seats ?? classSitting.match));
  const owner = isClassGame ? CLASS : learner;
  const isDamaged = useStorageValue(() => owner !== undefined && workFor(owner).fault() === "damaged");
  // Pressing Present takes the game on the screen along.
  const startFrom = (sittings: readonly Sitting[]): readonly Sitting[] =>
    sittings.length === 0 && wasOwn ? (own ?? []) : sittings;
  const { match, beforeReset } = sittingFor(game, startFrom((isClassGame ? theirs : own) ?? []), seats);
  const status = statusOf(game, match);
  const { opponent, you, first, earlier, starter, moves } = match;

  function latest(whose: string, wanted = seats): Sitting {
    return sittingFor(game, startFrom(workFor(whose).read()), wanted);
  }

  function keep(whose: string, sitting: Sitting): void {
    workFor(whose).change((sittings) => withSitting(sittings, sitting));
    if (isTabDamaged) {
      writeStored("tab", `play:${game.id}`, null);
      setTabDamaged(false);
    }
  }

  function seat(changes: Partial<Seats>): void {
    const next = { opponent, you, first, ...changes };
    const whose = currentOwner();
    if (!presenting) changeTheirs(() => []);
    keep(whose, latest(whose, next));
    setParams(seatParams(next), { replace: true });
  }

  function send(event: MatchEvent): void {
    if (owner === undefined) return;
    if (
      isClassGame &&
      !presenting &&
      event.type === "new-game" &&
      (match.format === "tally" || status.series)
    )
      return seat({});
    const before = latest(owner);
    const after = matchReducer(game, before.match, event);
    if (after === before.match) return;
    const isNewRound =
      after.moves.length === 0 && before.match.moves.length > 0 && event.type !== "take-back";
    const wasToldMove = event.type === "move" && event.by === "person" && wasShown(positionKey(status.state));
    const sitting = {
      match: after,
      attempt: (!isNewRound && before.attempt) || newId(),
      isHelped: !isNewRound && (before.isHelped || wasToldMove || event.type === "take-back"),
      at: timeAfter(before),
      beforeReset: beforeResetAfter(game, before, event, after),
    };
    keep(owner, sitting);
    if (event.type !== "move") return;
    cue(cueAfter(after, statusOf(game, after)));
    countMove(owner, game, sitting);
  }

  const subjects = subjectsOf(
    { ...match, names: { X: isolated(match.names.X), O: isolated(match.names.O) } },
    status.computer && players("name", { id: status.computer.persona }),
  );
  return {
    game,
    known: params !== null && own !== undefined && isTabDamaged !== undefined,
    match,
    status,
    subjects,
    roundKey: [opponent, you, first, earlier.length, starter, ...moves].join(),
    problems,
    isSaveDamaged: Boolean(isDamaged || isTabDamaged),
    isClassGame,
    isInPlan: stop !== undefined,
    leaveClassGame: () => seat({}),
    noteHelp: () => owner && keep(owner, { ...latest(owner), isHelped: true }),
    send,
    seat,
    undoReset:
      owner && beforeReset
        ? () =>
            keep(owner, {
              ...beforeReset,
              match: { ...beforeReset.match, names: match.names },
              at: timeAfter(latest(owner)),
            })
        : null,
  };
}
