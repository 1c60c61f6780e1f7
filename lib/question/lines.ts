// Finding the eight lines, three taps at a time.
import { highlightLines } from "../coach/highlights.ts";
import { finishedLines } from "../coach/overlays.ts";
import { columnOf, rowOf, SQUARES, type Cells, type Square } from "../game/board.ts";
import type { Remark, Tone } from "../game/facts.ts";
import { LINES } from "../game/lines.ts";
import type { Kind, Reply, Said, Scene } from "./kind.ts";

interface LinesQuestion {
  readonly kind: "lines";
  /** The lines that she found before, by their number. */
  readonly found?: readonly number[];
}

interface Search {
  readonly picked: readonly Square[];
  readonly found: readonly number[];
  readonly remark?: Remark<Said>;
}

const say = (tone: Tone, title: Said, ...text: Said[]): Remark<Said> => ({ tone, title, text });
const leftAfter = (found: readonly number[]): Said => ({
  tag: "tasks.lines.left",
  count: LINES.length - found.length,
});
const crossesAt = (squares: readonly Square[]): Cells =>
  SQUARES.map((square) => (squares.includes(square) ? "X" : "-"));

function foundIn({ found: before = [] }: LinesQuestion, { found }: Search): number[] {
  return [...new Set([...before, ...found])].filter((number) => LINES[number - 1]);
}

function isLShape(squares: readonly Square[]): boolean {
  const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);
  return spread(squares.map(rowOf)) === 1 && spread(squares.map(columnOf)) === 1;
}

function sceneOf({ picked, found, remark }: Search): Scene {
  const lines = found.flatMap((number) => LINES[number - 1] ?? []);
  const cells = crossesAt(picked);
  const isSolved = lines.length === LINES.length;
  const soFar = isSolved
    ? say("good", { tag: "tasks.lines.all" }, leftAfter(found))
    : say("neutral", { tag: "tasks.your-turn" }, leftAfter(found));
  return {
    phase: isSolved ? "solved" : "asking",
    cells,
    annotations: { ...finishedLines(cells), highlights: highlightLines(lines) },
    remark: remark ?? (lines.length > 0 ? soFar : undefined),
    gallery: LINES.map((_, index) => {
      const line = lines[index];
      return {
        cells: crossesAt(line?.squares ?? []),
        annotations: { highlights: highlightLines(line ? [line] : []) },
        label: line ? { tag: "tasks.lines.found", found: line } : null,
      };
    }),
  };
}

export const lines: Kind<LinesQuestion, Search> = {
  gesture: () => "taps",
  name: () => "lines",
  prompt: () => say("neutral", { tag: "tasks.your-turn" }, { tag: "tasks.lines.prompt" }),
  start: { picked: [], found: [] },
  respond(question, search, { at }) {
    const kept = search.picked.length === 3 ? [] : search.picked;
    const picked = kept.includes(at) ? kept.filter((each) => each !== at) : [...kept, at];
    const before = foundIn(question, search);
    const count = picked.length;
    if (count < 3) {
      const remark = say(
        "neutral",
        { tag: "tasks.lines.picked", count },
        { tag: "tasks.lines.tap-more", count: 3 - count },
      );
      return { state: { picked, found: before, remark } };
    }

    const number = LINES.findIndex(({ squares }) => squares.every((each) => picked.includes(each))) + 1;
    const line = LINES[number - 1];
    const isNew = line !== undefined && !before.includes(number);
    const found = isNew ? [...before, number] : before;
    const fault = isLShape(picked) ? "tasks.lines.l-shape" : "tasks.lines.not-straight";
    const remark = !line
      ? say("bad", { tag: "tasks.lines.not-a-line" }, { tag: fault }, { tag: "tasks.lines.never-bends" })
      : isNew
        ? say("good", { tag: "tasks.lines.found", found: line }, leftAfter(found))
        : say("fair", { tag: "tasks.lines.repeat" }, { tag: "tasks.lines.again", found: line });
    const isSolved = line !== undefined && found.length === LINES.length;
    const reply: Reply = {
      marking: line ? "right" : "wrong",
      isSolved,
      given: picked,
      ...(isNew && { found }),
    };
    return { state: { picked, found, remark }, reply };
  },
  scenes: (question, search) => [sceneOf({ ...search, found: foundIn(question, search) })],
  answer() {
    const found = LINES.map((_, index) => index + 1);
    const remark = say("good", { tag: "tasks.the-answer" }, leftAfter(found));
    return { ...sceneOf({ picked: [], found, remark }), isClosed: true };
  },
  example: { kind: "lines" },
};
