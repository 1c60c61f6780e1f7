import type { ReactElement } from "react";
import { FifteenGame } from "./FifteenGame.tsx";
import { Sums } from "./Sums.tsx";

export function FifteenLab({ part }: { readonly part: "play" | "sums" | "rematch" }): ReactElement {
  return part === "sums" ? <Sums /> : <FifteenGame isRematch={part === "rematch"} />;
}
