"use client";

import { Fragment, useEffect, useState, type ReactElement, type ReactNode } from "react";
import { probeDevice } from "../storage/slots.ts";
import { useStorageValue } from "../storage/areas.ts";
import { currentLearnerId } from "./store.ts";

/** Goes round whatever records a learner's work. When the learner changes, all of it starts again as theirs. */
export function Recorded({ children }: { readonly children: ReactNode }): ReactElement {
  const id = useStorageValue(currentLearnerId);
  const [seen, setSeen] = useState({ id, changes: 0 });
  // Learning who it is, after the prerendered page, is no change.
  if (id !== seen.id) setSeen({ id, changes: seen.changes + Number(seen.id !== undefined) });
  useEffect(probeDevice, []);
  return <Fragment key={seen.changes}>{children}</Fragment>;
}
