import type { ComponentProps, ReactElement } from "react";
import type { Cell } from "@/lib/game/board.ts";
import type { LessonSummary } from "@/lib/progress/course.ts";
import { BoardDrawing } from "../board/BoardDrawing.tsx";
import { LESSON_DRAWINGS } from "./lessonDrawings.ts";
import { Seal, Sticker } from "./Sticker.tsx";

interface Props extends Omit<ComponentProps<typeof Sticker>, "drawing"> {
  readonly lesson: Pick<LessonSummary, "slug" | "picture">;
}

export function LessonSticker({ lesson: { slug, picture }, ...rest }: Props): ReactElement {
  const drawing = LESSON_DRAWINGS[slug];
  return drawing ? (
    <Sticker drawing={drawing} {...rest} />
  ) : (
    <Seal {...rest}>
      <BoardDrawing cells={[...picture] as Cell[]} decorative />
    </Seal>
  );
}
