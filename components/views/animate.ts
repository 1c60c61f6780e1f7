const DURATION = 380;

function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Calls `onFrame` with eased progress up to 1, and returns a way to stop. Animations begun together keep in step. */
export function animate(onFrame: (progress: number) => void): () => void {
  if (prefersStillness()) {
    onFrame(1);
    return () => {};
  }
  let began: number | undefined;
  let request = requestAnimationFrame(function step(now) {
    began ??= now - 16;
    const elapsed = Math.min((now - began) / DURATION, 1);
    if (elapsed < 1) request = requestAnimationFrame(step);
    onFrame(1 - (1 - elapsed) ** 3);
  });
  return () => cancelAnimationFrame(request);
}
