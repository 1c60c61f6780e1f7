import type { TasksFact } from "#messages/tasks";
import { columnOf, rowOf, type Square } from "../game/board.ts";
import type { Remark, Tone } from "../game/facts.ts";
import { LINES, type Line } from "../game/lines.ts";

/** Finding the eight lines, three taps at a time. */
export interface LineSearch {
  readonly picked: readonly Square[];
  readonly found: readonly Line[];
  readonly remark: Remark<TasksFact>;
}

/** A search that is taken up with these lines found already. */
export function searchWith(found: readonly Line[]): LineSearch {
  const count = LINES.length - found.length;
  const [prompt, left]: [TasksFact, TasksFact] = [
    { tag: "tasks.lines.prompt" },
    { tag: "tasks.lines.left", count },
  ];
  const remark: Remark<TasksFact> =
    count === 0
      ? { tone: "good", title: { tag: "tasks.lines.all" }, text: [left] }
      : { tone: "neutral", title: { tag: "tasks.your-turn" }, text: [found.length > 0 ? left : prompt] };
  return { picked: [], found, remark };
}

function isLShape(squares: readonly Square[]): boolean {
  const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);
  return spread(squares.map(rowOf)) === 1 && spread(squares.map(columnOf)) === 1;
}

export function pickSquare({ picked: before, found }: LineSearch, square: Square): LineSearch {
  const kept = before.length === 3 ? [] : before;
  const picked = kept.includes(square) ? kept.filter((each) => each !== square) : [...kept, square];
  const answer = (tone: Tone, title: TasksFact, ...text: TasksFact[]): LineSearch => ({
    picked,
    found,
    remark: { tone, title, text },
  });
  const count = picked.length;
  if (count < 3)
    return answer(
      "neutral",
      { tag: "tasks.lines.picked", count },
      { tag: "tasks.lines.tap-more", count: 3 - count },
    );

  const line = LINES.find(({ squares }) => squares.every((each) => picked.includes(each)));
  if (!line) {
    const tag = isLShape(picked) ? "tasks.lines.l-shape" : "tasks.lines.not-straight";
    return answer("bad", { tag: "tasks.lines.not-a-line" }, { tag }, { tag: "tasks.lines.never-bends" });
  }
  if (found.includes(line))
    return answer("fair", { tag: "tasks.lines.repeat" }, { tag: "tasks.lines.again", found: line });
  const left: TasksFact = { tag: "tasks.lines.left", count: LINES.length - found.length - 1 };
  return { ...answer("good", { tag: "tasks.lines.found", found: line }, left), found: [...found, line] };
}
