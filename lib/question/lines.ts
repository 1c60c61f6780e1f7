// Finding the eight lines. Two squares lie on one line at most, so two taps or a stroke show it.
import { highlightLines } from "../coach/highlights.ts";
import { finishedLines } from "../coach/overlays.ts";
import { SQUARES, type Cells, type Square } from "../game/board.ts";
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
  /** The third square of the line that she has just shown. */
  readonly untapped?: Square;
  readonly found: readonly number[];
  /** Tries since the last new line. */
  readonly misses: number;
  readonly remark?: Remark<Said>;
}

const MISSES_BEFORE_HELP = 3;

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

function sceneOf({ picked, found, misses, remark }: Search): Scene {
  const lines = found.flatMap((number) => LINES[number - 1] ?? []);
  const cells = crossesAt(picked);
  const isSolved = lines.length === LINES.length;
  const soFar = isSolved
    ? say("good", { tag: "tasks.lines.all" }, leftAfter(found))
    : say("neutral", { tag: "tasks.your-turn" }, leftAfter(found));
  const missing = misses >= MISSES_BEFORE_HELP ? LINES.find((line) => !lines.includes(line)) : undefined;
  return {
    labels: missing?.squares.map((square) => ({ square, text: "●", spoken: { tag: "tasks.lines.here" } })),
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
  gesture: () => "stroke",
  name: () => "lines",
  prompt: () => say("neutral", { tag: "tasks.your-turn" }, { tag: "tasks.lines.prompt" }),
  start: { picked: [], found: [], misses: 0 },
  respond(question, search, { at, from }) {
    const before = foundIn(question, search);
    // Someone who taps all three squares has not begun another line.
    if (!from && at === search.untapped) return { state: { ...search, untapped: undefined } };
    const first = from ?? (search.picked.length === 1 ? search.picked[0] : undefined);
    if (!first || first === at) {
      const remark = say("neutral", { tag: "why.title.picked" }, { tag: "why.one-more" });
      return {
        state: { picked: first ? [] : [at], found: before, misses: search.misses, ...(!first && { remark }) },
      };
    }

    const number = LINES.findIndex(({ squares }) => squares.includes(first) && squares.includes(at)) + 1;
    const line = LINES[number - 1];
    const isNew = line !== undefined && !before.includes(number);
    const found = isNew ? [...before, number] : before;
    const misses = isNew ? 0 : search.misses + 1;
    const advice = (usual: Said): Said => (misses < MISSES_BEFORE_HELP ? usual : { tag: "tasks.lines.help" });
    const remark = !line
      ? say("fair", { tag: "tasks.lines.not-a-line" }, advice({ tag: "tasks.lines.never-bends" }))
      : isNew
        ? say("good", { tag: "tasks.lines.found", found: line }, leftAfter(found))
        : say("fair", { tag: "tasks.lines.repeat" }, advice({ tag: "tasks.lines.again", found: line }));
    const picked = line?.squares ?? [first, at];
    const untapped = from ? undefined : line?.squares.find((each) => each !== first && each !== at);
    const reply: Reply = {
      marking: line ? "right" : "wrong",
      isSolved: line !== undefined && found.length === LINES.length,
      given: picked,
      ...(isNew && { found }),
    };
    return { state: { picked, untapped, found, misses, remark }, reply };
  },
  scenes: (question, search) => [sceneOf({ ...search, found: foundIn(question, search) })],
  answer() {
    const found = LINES.map((_, index) => index + 1);
    const remark = say("good", { tag: "tasks.the-answer" }, leftAfter(found));
    return { ...sceneOf({ picked: [], found, misses: 0, remark }), isClosed: true };
  },
  example: { kind: "lines" },
};
