// Asks a sandboxed program about every board that its own play reaches, and reports on it.
import type { VerdictFact } from "#messages/verdict";
import { isSquare } from "../game/board.ts";
import { factsOf } from "../game/facts.ts";
import { emptyPosition, positionKey, type Position } from "../game/position.ts";
import { playedMoves } from "../game/record.ts";
import type { LostGame, Seat } from "../players/examiner.ts";
import { countsFromZero, examineGiven, isFree, noteAnswer, questionOf, type Given } from "./answers.ts";
import { BOARD_NAMES, EXERCISES, questionerOf, type ExerciseId } from "./exercises.ts";
import { judge, variesOn } from "./judgement.ts";
import type { Miss } from "./ladder.ts";
import {
  readAnswer,
  readLoaded,
  type Answer,
  type Fault,
  type Order,
  type Outcome,
  type Program,
} from "./protocol.ts";
import { brokenReport, faultFacts, traceKey, type Finding, type Report, type Trace } from "./report.ts";

/** For following choices that are not quick to follow: when a proof hangs on it, and when the player has lost anyway. */
const FOLLOWING_SECONDS = { forProof: 300, afterLoss: 5 };
/** A slower answer is not asked for twice. */
const REPEATED_SECONDS = 1;
/** Those with one mark or none. */
const FIRST_BOARDS = 20;

export interface Task extends Pick<Program, "language" | "source"> {
  readonly exercise: ExerciseId;
  readonly seats?: readonly Seat[];
  readonly adapter?: string;
  readonly helpers?: Program["helpers"];
}

export interface Interview {
  readonly report: Report;
  /** Everything that it answered, for playing against it. Null if it is broken. */
  readonly player: { readonly given: Given; readonly traces: Report["traces"] } | null;
}

/** How many boards it has answered, of those known so far. */
export interface Headway {
  readonly stage: "asking" | "following" | "repeating";
  readonly done: number;
  readonly total: number;
}

/** `send` takes any number of orders, and answers them in turn. */
export async function interview(
  task: Task,
  send: (order: Order) => Promise<unknown>,
  onHeadway: (headway: Headway) => void = () => {},
): Promise<Interview> {
  const { language, source, exercise: id, helpers = {} } = task;
  const exercise = EXERCISES[id];
  const seats = task.seats ?? exercise.seats;
  const questionFor = questionerOf(exercise, source);
  const given: Given = new Map();
  if (exercise.opening) noteAnswer(given, emptyPosition(), exercise.opening);
  const traces: Record<string, Trace> = {};
  const answers = new Map<string, Answer>();
  const numbers: [Position, number][] = [];
  const answerTo = (position: Position): Answer | undefined => answers.get(positionKey(position));
  let examination = examineGiven(given, seats);
  let varying: Position | undefined;

  function tracesIn(games: readonly LostGame[]): Report["traces"] {
    const played = games.flatMap(({ starter, player, moves }) =>
      playedMoves({ start: emptyPosition(starter), moves }).filter(({ before }) => before.turn === player),
    );
    const keys = played.map(({ before, move }) => traceKey(before, move));
    return Object.fromEntries(keys.flatMap((key) => (traces[key] ? [[key, traces[key]]] : [])));
  }

  function brokenAt(position: Position | null, facts: Finding[], trace: Report["trace"]): Report {
    const route = position && examination.routes.get(position);
    if (!route) return brokenReport(facts, { trace });
    const { starter, player, moves } = route;
    const miss: Miss = { rung: "legal", starter, player, moves, move: moves.length + 1 };
    return brokenReport(facts, { trace, misses: [miss], traces: tracesIn([miss]) });
  }

  function failed(position: Position | null, fault: Fault): Report {
    const { line, isInAdapter, printed, text } = fault;
    return brokenAt(position, faultFacts(fault, id), { line: isInAdapter ? null : line, printed, text });
  }

  function illegal(position: Position, { shown, line, printed }: Outcome, number: number | null): Report {
    const question = questionOf(position);
    const isOurs = exercise === EXERCISES.ours;
    const isNothing = /^(None|undefined)$/.test(shown);
    const facts = factsOf<Finding>(
      line !== null && { tag: "code.at-line", line, isInAdapter: false },
      number !== null && isSquare(number)
        ? { tag: "verdict.taken", question, square: number }
        : { tag: "code.no-move", question, shown, exercise: id, isNothing },
      isNothing && line === null && id !== "cisco" && id !== "adapter" && { tag: "code.no-return" },
      isOurs &&
        number !== null &&
        numbers.some(([, each]) => each === 0 || each !== number) &&
        countsFromZero(numbers) && { tag: "verdict.from-zero" },
    );
    return brokenAt(position, facts, { line, printed, text: "" });
  }

  /** One wrong number cannot show that it counts from 0, so the boards that were asked with it are read too. */
  async function noteNumbers(positions: readonly Position[], replies: Promise<unknown>[]): Promise<void> {
    for (const [index, position] of positions.slice(0, FIRST_BOARDS).entries()) {
      const answer = countsFromZero(numbers) && readAnswer(await replies[index]);
      if (!answer || "fault" in answer) return;
      for (const outcome of answer.outcomes)
        numbers.push([position, exercise.squareIn(outcome, position) ?? -1]);
    }
  }

  /** All are sent at once, so the sandbox never waits for the page. */
  async function ask(
    stage: Headway["stage"],
    positions: readonly Position[],
    seconds = 0,
  ): Promise<Report | null> {
    const before = stage === "asking" ? answers.size : 0;
    const replies = positions.map((each) => send({ kind: "ask", question: questionFor(each), seconds }));
    // After a fault, the rest are never awaited.
    void Promise.allSettled(replies);
    let isNews = false;
    for (const [index, position] of positions.entries()) {
      if (seconds === 0) onHeadway({ stage, done: before + index, total: before + positions.length });
      const answer = readAnswer(await replies[index]);
      if ("fault" in answer) return failed(position, answer.fault);
      const wasWhole = answerTo(position)?.secondsToFollow === null && !answerTo(position)?.doubt;
      answers.set(positionKey(position), { ...answer, doubt: answerTo(position)?.doubt ?? answer.doubt });
      for (const outcome of answer.outcomes) {
        const number = exercise.squareIn(outcome, position);
        if (number !== null) numbers.push([position, number]);
        if (number === null || !isFree(position, number)) {
          if (number !== null) await noteNumbers(positions, replies);
          return illegal(position, outcome, number);
        }
        if (!noteAnswer(given, position, number)) continue;
        traces[traceKey(position, number)] = { line: outcome.line, printed: outcome.printed };
        if (wasWhole) varying ??= position;
        isNews = true;
      }
    }
    if (isNews) examination = examineGiven(given, seats);
    return null;
  }

  async function askWhatIsNew(): Promise<Report | null> {
    let broken: Report | null = null;
    while (!broken && examination.toAsk.length > 0) broken = await ask("asking", examination.toAsk);
    return broken;
  }

  const unfollowed = (): Position[] =>
    examination.met.filter((each) => typeof answerTo(each)?.secondsToFollow === "number");
  const doubtSoFar = (): Answer["doubt"] => [...answers.values()].find(({ doubt }) => doubt)?.doubt ?? null;

  /** One board at a time, for as long as the rest look like fitting in. */
  async function followTheRest(): Promise<Report | null> {
    for (let done = 0, spent = 0; ; done++) {
      const [next, ...rest] = unfollowed();
      const left = FOLLOWING_SECONDS[examination.verdict === "beatable" ? "afterLoss" : "forProof"] - spent;
      const needed = [next, ...rest].reduce(
        (sum, each) => sum + ((each && answerTo(each)?.secondsToFollow) ?? 0),
        0,
      );
      if (!next || needed >= left) return null;
      onHeadway({ stage: "following", done, total: done + rest.length + 1 });
      const broken = (await ask("following", [next], left)) ?? (await askWhatIsNew());
      if (broken || answerTo(next)?.secondsToFollow !== null) return broken;
      spent += answerTo(next)?.seconds ?? 0;
    }
  }

  /** In another order, to catch a program that remembers. */
  function askAgain(): Promise<Report | null> {
    const isQuick = (answer?: Answer): boolean =>
      answer?.secondsToFollow === null && answer.seconds < (answer.hasDrawn ? 0.002 : REPEATED_SECONDS);
    return ask("repeating", examination.met.filter((each) => isQuick(answerTo(each))).reverse());
  }

  const adapter = id === "adapter" ? (task.adapter ?? "") : null;
  const boardNames = exercise === EXERCISES.ours ? [] : BOARD_NAMES;
  const markNames = Object.keys(exercise.marksFor?.(emptyPosition()) ?? {});
  const program = { language, source, entry: exercise.entry, adapter, helpers, boardNames, markNames };
  const loaded = readLoaded(await send({ kind: "load", program }));
  if ("fault" in loaded) return { report: failed(null, loaded.fault), player: null };
  const broken =
    (await askWhatIsNew()) ?? (await askAgain()) ?? (await askWhatIsNew()) ?? (await followTheRest());
  const notes = factsOf<Finding>(
    loaded.passedOver !== null && { tag: "code.passed-over", line: loaded.passedOver },
    (broken || examination.verdict === "beatable") &&
      !!loaded.unset && { tag: "code.fault.skipped", name: loaded.unset },
  );
  if (broken) return { report: { ...broken, notes }, player: null };

  const chance =
    loaded.doubt ?? doubtSoFar() ?? (unfollowed().length > 0 ? { kind: "many", line: null } : null);
  const doubt: VerdictFact | null = varying
    ? variesOn(varying, given, examination)
    : chance && { tag: "verdict.unfollowed", kind: chance.kind, line: chance.line ?? 0 };
  const judgement = judge({ examination, given, doubt });
  if (!doubt && [...answers.values()].some(({ hasDrawn }) => hasDrawn))
    notes.unshift({ tag: "code.followed" });
  const trace = { line: null, printed: loaded.printed, text: "" };
  return {
    report: { ...judgement, notes, traces: tracesIn(judgement.misses), trace },
    player: { given, traces },
  };
}
