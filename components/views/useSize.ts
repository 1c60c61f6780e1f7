import { useLayoutEffect, useState } from "react";
import type { Size } from "@/lib/views/geometry.ts";

/** An element's size, or null until it has one. */
export function useSize(element: HTMLElement | null): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    if (!element) return;
    function measure(): void {
      const { clientWidth: width = 0, clientHeight: height = 0 } = element ?? {};
      if (width === 0 || height === 0) return;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
