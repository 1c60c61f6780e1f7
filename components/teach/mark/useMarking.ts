// Marks every file that has no report yet, a few at a time.
import { useEffect, useState } from "react";
import { EXERCISES } from "@/lib/code/exercises.ts";
import { entrantsAmong, MOST_KILOBYTES, type Entrant } from "@/lib/code/handins.ts";
import type { Headway } from "@/lib/code/interview.ts";
import { brokenReport, type Report } from "@/lib/code/report.ts";
import { SandboxError, type Mishap } from "../../code/sandbox.ts";
import { testProgram } from "../../code/tester.ts";
import { changeDesk, readDesk, type Desk } from "./desk.ts";

/** Each Python takes memory as well as a core. */
const MOST_AT_ONCE = 4;

export function entrantsOn({ files, setting, adapter }: Desk): Entrant[] {
  return entrantsAmong(files, setting.exercise, adapter ?? "");
}

async function reportOn(
  entrant: Entrant,
  stop: AbortSignal,
  onHeadway: (headway: Headway) => void,
): Promise<Report> {
  const { setting, adapter } = readDesk();
  const { exercise, xStarts } = setting;
  if (entrant.problem)
    return brokenReport([{ tag: `code.unmarked.${entrant.problem}`, kilobytes: MOST_KILOBYTES }]);
  if (exercise === "adapter" && entrant.language !== setting.language)
    return brokenReport([{ tag: "code.unmarked.other-language" }]);
  const seats = EXERCISES[exercise].seats.filter(({ starter }) => !xStarts || starter === "X");
  return (await testProgram({ ...entrant, exercise, seats, adapter: adapter ?? "" }, stop, onHeadway)).report;
}

interface Job {
  readonly headway: Headway | null;
  readonly skip: () => void;
}

export interface Marking {
  /** What is being marked now, by file name. */
  readonly jobs: ReadonlyMap<string, Job>;
  readonly halt: Mishap | "stopped" | null;
  readonly setHalt: (halt: "stopped" | null) => void;
}

export function useMarking(desk: Desk): Marking {
  const [jobs, setJobs] = useState<ReadonlyMap<string, Job>>(new Map());
  const [halt, setHalt] = useState<Marking["halt"]>(null);
  const [running] = useState(() => new Map<string, AbortController>());
  const { setting, adapter } = desk;

  // Whatever is under way when the exercise changes would be a report on the wrong one.
  useEffect(() => () => running.forEach((each) => each.abort()), [running, setting, adapter, halt]);

  useEffect(() => {
    function show(name: string, job: Job | null): void {
      setJobs(
        (before) => new Map([...before].filter(([each]) => each !== name).concat(job ? [[name, job]] : [])),
      );
    }
    async function mark(entrant: Entrant): Promise<void> {
      const { name } = entrant;
      const stopper = new AbortController();
      const keep = (report: Report | null): void =>
        changeDesk(({ reports }) => ({ reports: { ...reports, [name]: report } }));
      const skip = (): void => (keep(null), stopper.abort());
      running.set(name, stopper);
      show(name, { headway: null, skip });
      try {
        const report = await reportOn(entrant, stopper.signal, (headway) => show(name, { headway, skip }));
        if (!stopper.signal.aborted) keep(report);
      } catch (error) {
        if (error instanceof SandboxError) setHalt(error.mishap);
        else if (!stopper.signal.aborted) throw error;
      } finally {
        running.delete(name);
        show(name, null);
      }
    }
    const entrants = entrantsOn(desk);
    for (const [name, stopper] of running) if (!entrants.some((each) => each.name === name)) stopper.abort();
    if (halt || (setting.exercise === "adapter" && adapter === null)) return;
    const room = Math.min(MOST_AT_ONCE, navigator.hardwareConcurrency || 1) - running.size;
    const waiting = entrants.filter(({ name }) => !(name in desk.reports) && !running.has(name));
    for (const entrant of waiting.slice(0, room)) void mark(entrant);
  }, [desk, setting, adapter, halt, jobs, running]);

  return { jobs, halt, setHalt };
}
