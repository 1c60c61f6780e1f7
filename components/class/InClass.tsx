"use client";

// Every page has this, and it fetches the rest only while there is a class.
import { usePathname } from "next/navigation";
import { Suspense, type ReactNode } from "react";
import { onDemand } from "../offline/orRetry.tsx";
import { isClassRunning, seatedLearner } from "../stage/seat.ts";
import { useStorageValue } from "../storage/areas.ts";

const Live = onDemand(async () => (await import("./Live.tsx")).Live);

function roleNow(): "pupil" | "teacher" | null {
  return seatedLearner() ? "pupil" : isClassRunning() ? "teacher" : null;
}

export function InClass({ lessons }: { readonly lessons: readonly string[] }): ReactNode {
  const role = useStorageValue(roleNow);
  const hasOwnRelay = /^\/(teach\/class|join)\b/.test(usePathname());
  return (
    role &&
    !(role === "teacher" && hasOwnRelay) && (
      <Suspense>
        <Live role={role} lessons={lessons} />
      </Suspense>
    )
  );
}
