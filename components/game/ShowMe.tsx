import type { ReactElement } from "react";
import t from "#messages/coach";
import type { Frame } from "@/lib/coach/demo.ts";
import { Button } from "../ui/Button.tsx";
import type { Demo } from "./useDemo.ts";

interface Props {
  readonly demo: Demo;
  /** Null while there is nothing to show. */
  readonly frames: (() => readonly Frame[]) | null;
}

export function ShowMe({ demo, frames }: Props): ReactElement {
  return (
    <Button
      icon={demo.frame ? "stop" : "play"}
      disabled={!frames}
      onClick={() => (demo.frame || !frames ? demo.stop() : demo.start(frames()))}
    >
      {t(demo.frame ? "stop" : "show-me")}
    </Button>
  );
}
