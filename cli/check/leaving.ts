const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

const chores = new Set<() => void>();

function tidyUp(): void {
  for (const chore of [...chores].reverse()) chore();
}

/** Has a chore done if this process goes first, even by Ctrl+C. The latest is done first. Returns the undoing. */
export function beforeLeaving(chore: () => void): () => void {
  if (!process.listeners("exit").includes(tidyUp)) {
    process.on("exit", tidyUp);
    for (const signal of SIGNALS)
      process.once(signal, () => {
        tidyUp();
        process.kill(process.pid, signal);
      });
  }
  chores.add(chore);
  return () => chores.delete(chore);
}
