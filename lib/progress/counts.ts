// A record's counts, and which source added each. A source's counts only grow, so of two copies the higher is the
// later, and different sources add up. What no source accounts for is a past that two records may share.
import { byText } from "../game/canonical.ts";
import { MAX_TALLY } from "./fields.ts";
import { MAX_NAMES, MAX_SOURCES, type GameTally, type LearnerRecord } from "./format.ts";
import { unaidedGoals } from "./learner.ts";

/** By names such as `block.tries` and `random.loss`. */
export type Counts = Readonly<Record<string, number>>;
type Sources = NonNullable<LearnerRecord["sources"]>;

function combined(all: readonly Counts[], both: (first: number, second: number) => number): Counts {
  const counts = new Map<string, number>();
  for (const [name, count] of all.flatMap((each) => Object.entries(each)))
    counts.set(name, Math.min(both(counts.get(name) ?? 0, count), MAX_TALLY));
  return Object.fromEntries(counts);
}

const sumOf = (...all: Counts[]): Counts => combined(all, (first, second) => first + second);
const highestOf = (...all: Counts[]): Counts => combined(all, Math.max);

function totalsOf({ games, skills }: LearnerRecord): Counts {
  const named = (owner: string, counts: Counts): [string, number][] =>
    Object.entries(counts).map(([name, count]) => [`${owner}.${name}`, count]);
  return Object.fromEntries([
    ...Object.entries(skills).flatMap(([theme, { tries, right }]) => named(theme, { tries, right })),
    ...Object.entries(games).flatMap(([opponent, tally]) =>
      named(opponent, {
        win: tally.win,
        draw: tally.draw,
        loss: tally.loss,
        unaided: unaidedGoals(tally, opponent),
      }),
    ),
  ]);
}

function withTotals(record: LearnerRecord, totals: Counts): LearnerRecord {
  const count = (owner: string, name: string): number => totals[`${owner}.${name}`] ?? 0;
  const ownersOf = (...names: string[]): string[] =>
    [
      ...new Set(
        Object.keys(totals).flatMap((key) =>
          names.includes(key.split(".")[1] ?? "") ? key.split(".", 1) : [],
        ),
      ),
    ]
      .sort(byText)
      .slice(0, MAX_NAMES);
  function tallyOf(opponent: string): GameTally {
    const tally = {
      win: count(opponent, "win"),
      draw: count(opponent, "draw"),
      loss: count(opponent, "loss"),
    };
    const helped = Math.min(unaidedGoals(tally, opponent) - count(opponent, "unaided"), MAX_TALLY);
    return helped > 0 ? { ...tally, helped } : tally;
  }
  return {
    ...record,
    games: Object.fromEntries(
      ownersOf("win", "draw", "loss").map((opponent) => [opponent, tallyOf(opponent)]),
    ),
    skills: Object.fromEntries(
      ownersOf("tries").map((theme) => [
        theme,
        { recent: "", ...record.skills[theme], tries: count(theme, "tries"), right: count(theme, "right") },
      ]),
    ),
  };
}

/** A source's id begins with the time when it began. The oldest give way, and their counts stay in the totals. */
function newestOf(...all: (Sources | undefined)[]): string[] {
  return [...new Set(all.flatMap((each) => Object.keys(each ?? {})))].sort(byText).slice(-MAX_SOURCES);
}

export function withCounts(record: LearnerRecord, source: string, added: Counts): LearnerRecord {
  const all = { ...record.sources, [source]: sumOf(record.sources?.[source] ?? {}, added) };
  const sources = Object.fromEntries(newestOf(all).map((id) => [id, all[id] ?? {}]));
  return withTotals({ ...record, sources }, sumOf(totalsOf(record), added));
}

/** Gives `merged` the counts of both records, with none twice. */
export function withCountsOfBoth(merged: LearnerRecord, both: readonly LearnerRecord[]): LearnerRecord {
  const ids = newestOf(...both.map(({ sources }) => sources));
  const shareOf = ({ sources }: LearnerRecord, id: string): Counts => sources?.[id] ?? {};
  const pasts = both.map((record) => {
    const known = sumOf(...ids.map((id) => shareOf(record, id)));
    return Object.fromEntries(
      Object.entries(totalsOf(record)).map(([name, total]) => [name, total - (known[name] ?? 0)]),
    );
  });
  const sources = Object.fromEntries(
    ids.map((id) => [id, highestOf(...both.map((each) => shareOf(each, id)))]),
  );
  return withTotals({ ...merged, sources }, sumOf(highestOf(...pasts), ...Object.values(sources)));
}
