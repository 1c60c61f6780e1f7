import type { CheckFact } from "#messages/check";
import { factsOf } from "../../lib/game/facts.ts";
import { marksPlaced, positionKey, type Position } from "../../lib/game/position.ts";
import { examine, type Examination, type Seat } from "../../lib/players/examiner.ts";
import { questionOf, type Broken, type Examined, type Given } from "./player.ts";
import { runOnce } from "./process.ts";
import { repliesOf } from "./replies.ts";

/** A program that answers the openings this soon can be asked them again at every start. */
const QUICK_MS = 500;

/** These cost a program that searches more than all the rest, and are where one is likeliest to toss a coin. */
function isOpening(position: Position): boolean {
  return marksPlaced(position) < 2;
}

/**
 * Asks only what the program's own play reaches, one start for each of its five moves. A sixth asks it all
 * again, backwards, to catch chance and memory. New answers to that can open four more moves, so ten is the most.
 */
export async function examineProgram(
  program: string,
  file: string,
  seats: readonly Seat[],
  seconds: number,
): Promise<Examined | Broken> {
  const given: Given = new Map();
  const examineGiven = (): Examination =>
    examine((position) => given.get(positionKey(position)) ?? null, seats);
  let examination = examineGiven();
  let spentMs = 0;
  let hasOverrun = false;
  const leftMs = (): number => seconds * 1000 - spentMs;

  async function ask(positions: readonly Position[]): Promise<Broken | null> {
    const input = positions.map((position) => `${questionOf(position)}\n`).join("");
    const began = performance.now();
    const run = await runOnce(program, file, input, Math.max(leftMs(), 0));
    spentMs += performance.now() - began;
    const replies = repliesOf(run, positions, seconds);
    if ("cause" in replies) return replies;
    hasOverrun ||= replies.hasOverrun;
    let isNews = false;
    for (const [index, square] of replies.squares.entries()) {
      const key = positionKey(positions[index] as Position);
      const known = given.get(key) ?? [];
      if (known.includes(square)) continue;
      given.set(key, [...known, square].sort());
      isNews = true;
    }
    if (isNews) examination = examineGiven();
    return null;
  }

  const openings = examination.toAsk;
  let broken = await ask(openings);
  const isQuick = spentMs < QUICK_MS;
  // Asking in several processes catches a choice that is made once in each.
  const repeats = isQuick ? openings : [];
  for (let move = 2; move <= 5 && !broken && examination.toAsk.length > 0; move++)
    broken = await ask([...examination.toAsk, ...repeats]);
  if (broken) return broken;

  const hasTime = leftMs() > 1.2 * spentMs;
  const again = examination.met.filter((position) => hasTime || !isOpening(position)).reverse();
  broken = await ask([...repeats, ...again, ...repeats, ...repeats]);
  // A slow program that has answered everything once is not failed for want of time to say it twice.
  const isUnrepeated = broken?.cause[0]?.tag === "check.too-slow" && examination.toAsk.length === 0;
  if (isUnrepeated) broken = null;
  while (!broken && examination.toAsk.length > 0) broken = await ask(examination.toAsk);

  const notes = factsOf<CheckFact>(
    hasOverrun && { tag: "check.overrun" },
    (isUnrepeated || !hasTime) && { tag: "check.unrepeated" },
  );
  return broken ?? { examination, given, notes };
}
