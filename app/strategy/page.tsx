import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Answer, Method } from "@/components/strategy/Answer.tsx";
import { Strategy } from "@/components/strategy/Strategy.tsx";
import { listing } from "../listing.ts";

export const metadata: Metadata = listing("strategy");

export default function StrategyPage(): ReactElement {
  return (
    <Strategy answer={<Answer />}>
      <Method />
    </Strategy>
  );
}
