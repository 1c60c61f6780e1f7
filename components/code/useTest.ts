import { useEffect, useRef, useState } from "react";
import type { Headway, Interview, Task } from "@/lib/code/interview.ts";
import { SandboxError, type Mishap } from "./sandbox.ts";
import { startAhead, testProgram } from "./tester.ts";

export interface Tested extends Interview {
  readonly source: string;
}

export interface Test {
  /** The latest that finished, unless one has been stopped since. */
  readonly tested: Tested | null;
  readonly state: "idle" | "running" | "stopped" | Mishap;
  readonly headway: Headway | null;
  /** Gives null if it did not finish. A test that is running gives way. */
  readonly run: (task: Task) => Promise<Tested | null>;
  readonly stop: () => void;
}

export function useTest(): Test {
  const [tested, setTested] = useState<Tested | null>(null);
  const [state, setState] = useState<Test["state"]>("idle");
  const [headway, setHeadway] = useState<Headway | null>(null);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function run(task: Task): Promise<Tested | null> {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    setState("running");
    setHeadway(null);
    try {
      const result = { ...(await testProgram(task, signal, setHeadway)), source: task.source };
      setTested(result);
      setState("idle");
      startAhead(task.language);
      return result;
    } catch (error) {
      if (error instanceof SandboxError) setState(error.mishap);
      else if (!signal.aborted) throw error;
      return null;
    }
  }

  function stop(): void {
    running.current?.abort();
    setTested(null);
    setState("stopped");
  }
  return { tested, state, headway, run, stop };
}
