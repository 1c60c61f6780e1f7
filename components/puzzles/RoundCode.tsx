import type { ReactElement } from "react";
import { resultOfRound } from "@/lib/progress/practice/result.ts";
import type { PuzzleRound } from "@/lib/progress/practice/round.ts";
import { ResultCode } from "../progress/ResultCode.tsx";

export function RoundCode({ round }: { readonly round: PuzzleRound }): ReactElement {
  return <ResultCode result={resultOfRound(round)} />;
}
