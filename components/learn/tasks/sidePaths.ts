"use client";

// Every lesson shares one route, so the tasks that only a side path sets are fetched where they appear.
import dynamic from "next/dynamic";
import { NotReady } from "../../address/Ready.tsx";
import { orRetry } from "../../offline/orRetry.tsx";

export const Duel = dynamic(() => orRetry(async () => (await import("./OtherGames.tsx")).Duel), {
  loading: NotReady,
});
export const Experiment = dynamic(() => orRetry(async () => (await import("./OtherGames.tsx")).Experiment), {
  loading: NotReady,
});
export const FreePlay = dynamic(() => orRetry(async () => (await import("./FreePlay.tsx")).FreePlay), {
  loading: NotReady,
});
export const Spin = dynamic(() => orRetry(async () => (await import("./Spin.tsx")).Spin), {
  loading: NotReady,
});
