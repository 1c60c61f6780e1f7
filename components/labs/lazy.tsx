"use client";

// Every lesson shares one route, and the labs are large, so each is fetched only where it appears.
import dynamic from "next/dynamic";
import { NotReady } from "../address/Ready.tsx";
import { WideLayout } from "../learn/Step.tsx";
import { orRetry } from "../offline/orRetry.tsx";

export const CardLab = dynamic(() => orRetry(async () => (await import("./cards/CardLab.tsx")).CardLab), {
  ssr: false,
  // Its lesson opens on a wide step, whose words would otherwise move when it arrives.
  loading: () => (
    <WideLayout>
      <NotReady />
    </WideLayout>
  ),
});
export const MenaceLab = dynamic(
  () => orRetry(async () => (await import("./menace/MenaceLab.tsx")).MenaceLab),
  { ssr: false, loading: NotReady },
);
export const RulesLink = dynamic(() => orRetry(async () => (await import("./cards/CardLab.tsx")).RulesLink), {
  ssr: false,
  loading: NotReady,
});
export const FifteenLab = dynamic(
  () => orRetry(async () => (await import("./fifteen/FifteenLab.tsx")).FifteenLab),
  {
    loading: NotReady,
  },
);
