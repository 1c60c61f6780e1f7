import type { ReactNode } from "react";
import { useStorageValue } from "../storage/areas.ts";
import { seat } from "./pupil/seat.ts";
import { Seated } from "./pupil/Seated.tsx";
import { Dock } from "./teacher/Dock.tsx";
import { sitting } from "./teacher/store.ts";

interface Props {
  readonly role: "pupil" | "teacher";
  readonly lessons: readonly string[];
}

/** What a class adds to any page. */
export function Live({ role, lessons }: Props): ReactNode {
  const [hers, theirs] = [useStorageValue(seat.read), useStorageValue(sitting.read)];
  if (role === "pupil") return <Seated seat={hers ?? null} />;
  return theirs && <Dock key={theirs.key} sitting={theirs} lessons={lessons} />;
}
