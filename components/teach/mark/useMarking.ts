// Marks every file that has no report yet, a few at a time.
import { useEffect, useState } from "react";
import { EXERCISES } from "@/lib/code/exercises.ts";
import { MOST_KILOBYTES } from "@/lib/code/handins.ts";
import type { Headway } from "@/lib/code/interview.ts";
import { brokenReport, type Report } from "@/lib/code/report.ts";
import { SandboxError, type Mishap } from "../../code/sandbox.ts";
import { testProgram } from "../../code/tester.ts";
import { awaitsAdapter, changeDesk, type Desk } from "./desk.ts";
import type { Row } from "./rows.ts";

/** Each Python takes memory as well as a core. */
const MOST_AT_ONCE = 4;

async function reportOn(
  row: Row,
  { setting, adapter }: Desk,
  stop: AbortSignal,
  onHeadway: (headway: Headway) => void,
): Promise<Report> {
  const { exercise, xStarts } = setting;
  if (row.problem) return brokenReport([{ tag: `code.unmarked.${row.problem}`, kilobytes: MOST_KILOBYTES }]);
  if (exercise === "adapter" && row.language !== setting.language)
    return brokenReport([{ tag: "code.unmarked.other-language" }]);
  const seats = EXERCISES[exercise].seats.filter(({ starter }) => !xStarts || starter === "X");
  return (await testProgram({ ...row, exercise, seats, adapter: adapter ?? "" }, stop, onHeadway)).report;
}

export interface Marking {
  /** How far each row that is being marked has got, by its key. */
  readonly jobs: Readonly<Record<string, Headway | null | undefined>>;
  readonly halt: Mishap | "stopped" | null;
  readonly setHalt: (halt: "stopped" | null) => void;
}

export function useMarking(desk: Desk, rows: readonly Row[]): Marking {
  const [jobs, setJobs] = useState<Marking["jobs"]>({});
  const [halt, setHalt] = useState<Marking["halt"]>(null);
  const [running] = useState(() => new Map<string, AbortController>());

  useEffect(() => {
    async function mark(row: Row): Promise<void> {
      const show = (headway?: Headway | null): void =>
        setJobs((before) => ({ ...before, [row.key]: headway }));
      const stopper = new AbortController();
      running.set(row.key, stopper);
      show(null);
      try {
        const report = await reportOn(row, desk, stopper.signal, show);
        changeDesk(({ reports }) => ({ reports: { ...reports, [row.key]: report } }));
      } catch (error) {
        if (error instanceof SandboxError) setHalt(error.mishap);
        else if (!stopper.signal.aborted) throw error;
      } finally {
        running.delete(row.key);
        show();
      }
    }
    const wanted = halt || awaitsAdapter(desk) ? [] : rows.filter(({ report }) => report === undefined);
    for (const [key, stopper] of running) if (!wanted.some((row) => row.key === key)) stopper.abort();
    const room = Math.min(MOST_AT_ONCE, navigator.hardwareConcurrency || 1) - running.size;
    for (const row of wanted.filter(({ key }) => !running.has(key)).slice(0, room)) void mark(row);
  }, [desk, rows, halt, jobs, running]);

  return { jobs, halt, setHalt };
}
