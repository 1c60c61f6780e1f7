import type { ReactElement } from "react";
import { resultOfPass, type PassKind } from "@/lib/proof/result.ts";
import type { Pass } from "@/lib/progress/fields.ts";
import { ResultCode } from "../progress/ResultCode.tsx";

interface Props {
  readonly name: string;
  readonly pass: Pass;
  readonly kind: PassKind;
}

export function PassCode({ name, pass, kind }: Props): ReactElement {
  return <ResultCode result={resultOfPass(name, pass, kind)} />;
}
