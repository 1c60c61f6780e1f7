/** Runs a task once the next frame has been painted. A hidden page has no frames to wait for. */
export function afterPaint(task: () => void): void {
  if (document.hidden) setTimeout(task);
  else requestAnimationFrame(() => setTimeout(task));
}
