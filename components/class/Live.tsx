import { useEffect, type ReactNode } from "react";
import { useStorageValue } from "../storage/areas.ts";
import { seat } from "./pupil/seat.ts";
import { Seated } from "./pupil/Seated.tsx";
import { followOtherTab } from "./pupil/useSeat.ts";
import { Dock } from "./teacher/Dock.tsx";
import { sitting } from "./teacher/store.ts";

/** A `stray` is another tab on a pupil's device. */
export type Role = "pupil" | "teacher" | "stray";

interface Props {
  readonly role: Role;
  readonly lessons: readonly string[];
}

/** What a class adds to any page. */
export function Live({ role, lessons }: Props): ReactNode {
  const [hers, theirs] = [useStorageValue(seat.read), useStorageValue(sitting.read)];
  useEffect(() => void (role === "stray" && followOtherTab()), [role]);
  if (role === "stray") return null;
  if (role === "pupil") return <Seated seat={hers ?? null} />;
  return theirs && <Dock key={theirs.key} sitting={theirs} lessons={lessons} />;
}
