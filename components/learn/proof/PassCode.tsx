import type { ReactElement } from "react";
import { resultOfPass } from "@/lib/learn/proof/result.ts";
import type { Pass } from "@/lib/progress/format.ts";
import { ResultCode } from "../../progress/ResultCode.tsx";

export function PassCode({ name, pass }: { readonly name: string; readonly pass: Pass }): ReactElement {
  return <ResultCode result={resultOfPass(name, pass)} />;
}
