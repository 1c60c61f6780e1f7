"use client";

import type { ReactElement } from "react";
import { FreePlay, type FreePlayProps } from "../../game/FreePlay.tsx";
import { useFinishStep } from "../context.ts";
import { TaskLayout } from "../Step.tsx";

export function FreePlayTask({ start, show }: FreePlayProps): ReactElement {
  return (
    <FreePlay
      start={start}
      show={show}
      isPlain={show.length === 0}
      Layout={TaskLayout}
      onEnd={useFinishStep()}
    />
  );
}
