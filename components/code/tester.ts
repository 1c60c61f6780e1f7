import { interview, type Headway, type Interview, type Task } from "@/lib/code/interview.ts";
import type { Language } from "@/lib/code/programs.ts";
import { startSandbox, type Sandbox } from "./sandbox.ts";

/** Python takes seconds to start, so one may be started ahead. It has run nothing. */
const spares = new Map<Language, Promise<Sandbox>>();

export function startAhead(language: Language): void {
  if (spares.has(language)) return;
  const spare = startSandbox(language);
  spares.set(language, spare);
  // The test that wanted it will try again, and say why if it fails too.
  spare.catch(() => spares.get(language) === spare && spares.delete(language));
}

/** Tests a program in a sandbox of its own. It throws a `SandboxError` if there is none, or `stop`'s reason. */
export async function testProgram(
  task: Task,
  stop: AbortSignal,
  onHeadway: (headway: Headway) => void,
): Promise<Interview> {
  const starting = spares.get(task.language) ?? startSandbox(task.language);
  spares.delete(task.language);
  const close = (): unknown => starting.then((sandbox) => sandbox.close()).catch(() => {});
  const stopped = new Promise<never>((_, reject) =>
    stop.addEventListener("abort", () => reject(stop.reason)),
  );
  let shownAt = 0;
  function showNowAndThen(headway: Headway): void {
    // The first of a batch may be a long wait, so it is always shown.
    if (performance.now() - shownAt < 100 && headway.done > 0) return;
    shownAt = performance.now();
    if (!stop.aborted) onHeadway(headway);
  }
  try {
    return await Promise.race([stopped, starting.then(({ send }) => interview(task, send, showNowAndThen))]);
  } finally {
    close();
  }
}
