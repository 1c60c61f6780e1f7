import type { ReactElement } from "react";
import t from "#messages/strategy";
import type { Square } from "@/lib/game/board.ts";
import { linesThrough } from "@/lib/game/lines.ts";
import { Segmented } from "../ui/Choices.tsx";

/** Every other opening is one of these, turned. */
const OPENINGS = { corner: 1, centre: 5, edge: 2 } as const;
const KINDS = Object.keys(OPENINGS) as (keyof typeof OPENINGS)[];

interface Props {
  readonly opening: Square;
  readonly onChange: (opening: Square) => void;
}

export function Openings({ opening, onChange }: Props): ReactElement {
  return (
    <Segmented
      label={t("opening")}
      options={KINDS.map((kind) => ({ value: kind, label: t(`openings.${kind}`) }))}
      value={
        KINDS.find((kind) => linesThrough(OPENINGS[kind]).length === linesThrough(opening).length) ?? null
      }
      onChange={(kind) => onChange(OPENINGS[kind])}
    />
  );
}
