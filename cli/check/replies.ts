import { basename } from "node:path";
import { countsFromZero, isFree, isStartedByO, questionOf } from "../../lib/code/answers.ts";
import { isSquare, type Square } from "../../lib/game/board.ts";
import { factsOf } from "../../lib/game/facts.ts";
import type { Position } from "../../lib/game/position.ts";
import { excerpt } from "../output.ts";
import { brokenBy, type Broken, type Finding } from "./player.ts";
import type { Run } from "./process.ts";

export interface Replies {
  /** Each position with each legal square given for it, once. */
  readonly answers: readonly (readonly [Position, Square])[];
  /** It stopped by reading past the end, as `while True: input()` does. */
  readonly hasOverrun: boolean;
}

const NUMBER = /^-?\d{1,9}$/;
/** A prompt has no line end, so the answer follows it on the same line. */
const PROMPT = /^(.*\p{L}.*[:?>]|>+)\s*\d?$/u;

function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Python ends with its error, while Node and Java follow theirs with a trace. */
function errorLineOf(errors: string): string {
  const lines = linesOf(errors).reverse();
  return excerpt(lines.find((line) => /^\S*(Error|Exception)\b/.test(line)) ?? lines[0] ?? "", 160);
}

/** The innermost line of the pupil's own file in a trace: Python lists it last, Node and Java first. */
function lineNumberOf({ file, errors }: Run): string | undefined {
  const places = errors.split(basename(file)).slice(1);
  const numbers = (form: RegExp): string[] => places.flatMap((place) => form.exec(place)?.[1] ?? []);
  return numbers(/^", line (\d{1,9})/).at(-1) ?? numbers(/^:(\d{1,9})/)[0];
}

/** The first of these numbers that is not an empty square of its position, as a cause. */
function illegalAmong(answers: readonly (readonly [Position, number])[]): Broken | null {
  const illegal = answers.find(([position, square]) => !isFree(position, square));
  if (!illegal) return null;
  const [position, square] = illegal;
  return {
    cause: factsOf<Finding>(
      {
        tag: isSquare(square) ? "verdict.taken" : "verdict.no-square",
        question: questionOf(position),
        square,
      },
      countsFromZero(answers)
        ? { tag: "verdict.from-zero" }
        : answers.every((each) => isFree(...each) || isStartedByO(each[0])) &&
            !answers.every(([each]) => isStartedByO(each)) && { tag: "check.o-started" },
    ),
  };
}

/** The squares that one run gave for these positions, or why it cannot be marked. */
export function repliesOf(run: Run, asked: readonly Position[], seconds: number): Replies | Broken {
  const { output, errors, stopped, status } = run;
  const lines = linesOf(output);
  if (stopped === "output") return brokenBy({ tag: "check.flood", text: excerpt(lines[0] ?? "") });
  if (stopped === "errors") return brokenBy({ tag: "check.error-flood" });

  const stray = lines.find((line) => !NUMBER.test(line));
  if (stray !== undefined) {
    const prompt = PROMPT.exec(stray.slice(0, 200))?.[1];
    return brokenBy({ tag: prompt ? "check.prompt" : "check.nonsense", text: excerpt(prompt ?? stray) });
  }

  const counts = { given: lines.length, asked: asked.length };
  const unanswered = asked[lines.length];
  if (stopped) return brokenBy({ tag: unanswered ? "check.too-slow" : "check.never-ends", seconds });

  const hasOverrun = status !== 0 && !unanswered && /\b(EOFError|NoSuchElementException)\b/.test(errors);
  if (status !== 0 && !hasOverrun) {
    const text = errorLineOf(errors);
    const line = lineNumberOf(run);
    return {
      cause: factsOf<Finding>(
        { tag: typeof status === "number" ? "check.crashed" : "check.killed", status },
        text !== "" && { tag: "check.said", text },
        line !== undefined && { tag: "check.error-line", line },
        // With no answers at all, it may have been saving them up, or never have started.
        unanswered && lines.length > 0 && { tag: "check.unanswered", question: questionOf(unanswered) },
      ),
    };
  }
  if (lines.length === 0) return brokenBy({ tag: "check.silent" });
  if (lines.length !== asked.length)
    return brokenBy({ tag: unanswered ? "check.too-few" : "check.too-many", ...counts });

  const numbers = new Map(asked.map((position) => [position, new Set<number>()]));
  asked.forEach((position, index) => numbers.get(position)?.add(Number(lines[index])));
  const answers = [...numbers].flatMap(([position, all]) =>
    [...all].map((each) => [position, each] as const),
  );
  return illegalAmong(answers) ?? { answers, hasOverrun };
}
