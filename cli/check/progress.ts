import t from "#messages/check";
import { visible } from "../output.ts";

const CLEAR_LINE = "\r\u001b[K";

export interface Progress {
  /** Counts a file as under way until its marking is done. */
  readonly during: <T>(file: string, marking: () => Promise<T>) => Promise<T>;
  /** Makes room for a result. */
  readonly clear: () => void;
}

/** On a terminal it is one line that keeps changing. A log gets a line now and then, unless it must be `quiet`. */
export function showProgress(total: number, isQuiet: boolean): Progress {
  const { stderr } = process;
  const began = performance.now();
  const running: string[] = [];
  let done = 0;
  function show(): void {
    const seconds = Math.round((performance.now() - began) / 1000);
    const line = visible(t("progress", { done, total, seconds, files: running.join(", ") }));
    if (stderr.isTTY) stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
    else if (!isQuiet) stderr.write(`${line}\n`);
  }
  setInterval(() => running.length > 0 && show(), stderr.isTTY ? 1000 : 10_000).unref();
  return {
    async during(file, marking) {
      running.push(file);
      try {
        return await marking();
      } finally {
        running.splice(running.indexOf(file), 1);
        done += 1;
      }
    },
    clear: () => void (stderr.isTTY && stderr.write(CLEAR_LINE)),
  };
}
