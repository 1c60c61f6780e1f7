import { startTransition, useEffect, useState } from "react";

/**
 * Follows a value, but only once its change has been painted elsewhere. `useDeferredValue` begins at once, and so
 * often gets in ahead of that frame. The value must keep its identity from one render to the next.
 */
export function useAfterPaint<T>(value: T): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => {
    if (Object.is(painted, value)) return;
    // A new observer reports once the next frame has been drawn, whether or not anything has moved.
    const observer = new IntersectionObserver(() => {
      observer.disconnect();
      startTransition(() => setPainted(value));
    });
    observer.observe(document.documentElement);
    return () => observer.disconnect();
  }, [painted, value]);
  return painted;
}
