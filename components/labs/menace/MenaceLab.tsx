import type { ReactElement } from "react";
import { Chest } from "./Chest.tsx";
import { MenaceGame } from "./MenaceGame.tsx";
import { Trainer } from "./Trainer.tsx";

/** One piece of the MENACE lab. The pieces share one machine. */
export function MenaceLab({ part }: { readonly part: "play" | "train" | "tune" | "boxes" }): ReactElement {
  if (part === "play") return <MenaceGame />;
  return part === "boxes" ? <Chest /> : <Trainer withSettings={part === "tune"} />;
}
