interface Audience {
  /** As `useSyncExternalStore` takes it. */
  readonly subscribe: (listener: () => void) => () => void;
  readonly announce: () => void;
}

/** Those who follow a value that is kept outside React. */
export function newAudience(): Audience {
  const listeners = new Set<() => void>();
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    announce() {
      for (const listener of listeners) listener();
    },
  };
}
