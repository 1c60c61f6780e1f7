import { useMemo, useState } from "react";

/** State that belongs to `key`, and goes back to `initial` when the key changes, even to one that it had before. */
export function useKeyedState<T>(key: unknown, initial: T): [T, (value: T) => void] {
  // Setting state to reset it would render the whole component twice on every move.
  // eslint-disable-next-line react-hooks/exhaustive-deps -- only a new key begins a new spell
  const spell = useMemo(() => ({ initial }), [key]);
  const [held, setHeld] = useState({ spell, value: initial });
  return [held.spell === spell ? held.value : spell.initial, (value) => setHeld({ spell, value })];
}
