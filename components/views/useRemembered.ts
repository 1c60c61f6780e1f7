import { useMemo } from "react";
import * as v from "valibot";
import { useOwner } from "../progress/store.ts";
import { readStored, writeStored } from "../storage/areas.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";

/**
 * What the learner has done in a view, under a name that says what she did it to. It is found again after a change
 * of view, Back or a reload, but a link starts afresh. So does a figure in a lesson, each time it is shown.
 */
export function useRemembered<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  isFigure = false,
): [T, (value: T) => void] {
  const key = `view:${useOwner()}:${name}`;
  const found = useMemo(
    () => v.safeParse(v.pipe(v.string(), v.parseJson(), schema), isFigure ? null : readStored("entry", key)),
    [key, schema, isFigure],
  );
  const [value, setValue] = useKeyedState(key, found.success ? found.output : initial);
  return [
    value,
    (next) => {
      setValue(next);
      if (!isFigure) writeStored("entry", key, JSON.stringify(next));
    },
  ];
}
