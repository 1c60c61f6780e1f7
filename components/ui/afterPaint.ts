/** Runs a task once the next frame has been painted. A hidden page has no frames to wait for. */
export function afterPaint(task: () => void): void {
  if (document.hidden) setTimeout(task);
  else requestAnimationFrame(() => setTimeout(task));
}

/** However often the result is called, `task` runs once after the next paint, unless `signal` has been aborted. */
export function oncePerPaint(task: () => void, signal: AbortSignal): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    afterPaint(() => {
      isDue = false;
      if (!signal.aborted) task();
    });
  };
}
