"use client";

// Every page has this, and it fetches the rest only while there is a class.
import { usePathname } from "next/navigation";
import { Suspense, type ReactNode } from "react";
import { onDemand } from "../offline/orRetry.tsx";
import { isClassRunning, nearbyClass, seatedLearner } from "../stage/seat.ts";
import { useStorageValue } from "../storage/areas.ts";
import type { Role } from "./Live.tsx";

const Live = onDemand(async () => (await import("./Live.tsx")).Live);

function roleNow(): Role | null {
  if (seatedLearner()) return "pupil";
  if (isClassRunning()) return "teacher";
  return nearbyClass() ? "stray" : null;
}

export function InClass({ lessons }: { readonly lessons: readonly string[] }): ReactNode {
  const role = useStorageValue(roleNow);
  const hasOwnRelay = /^\/(teach\/class|join)\b/.test(usePathname());
  return (
    role &&
    (role === "pupil" || !hasOwnRelay) && (
      <Suspense>
        <Live role={role} lessons={lessons} />
      </Suspense>
    )
  );
}
