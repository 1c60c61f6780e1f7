import type { LearnerRecord } from "../progress/format.ts";
import type { Slot } from "../progress/stickers.ts";
import { holdsUp } from "./certificate.ts";
import { PARTS, type Part } from "./games.ts";
import { partOf, stageOf, type Wall } from "./wall.ts";

/** Each part of the wall, and then the whole. A certificate may have come from a file, so it is examined first. */
export function wallStickers({ certificate }: LearnerRecord, wall: Wall | null): Slot<Part | "whole">[] {
  const kind = wall && stageOf(wall).kind;
  const isWhole = kind === "passed" || (certificate !== undefined && holdsUp(certificate));
  const built = wall ? partOf(wall) + Number(kind === "built") : 0;
  return [
    ...PARTS.map((subject, index) => ({ subject, isEarned: isWhole || index < built })),
    { subject: "whole", isEarned: isWhole },
  ];
}
