import type { LearnFactsFact } from "#messages/learn-facts";
import type { Square } from "../game/board.ts";
import { ContentError, listIn, oneOf, POSITION_ATTRIBUTES, required, type Attributes } from "./attributes.ts";
import { MEASURES, type ChoiceLabel, type Measure, type MeasureValue } from "./measures.ts";

export const MEASURE_ATTRIBUTES: readonly string[] = [
  ...POSITION_ATTRIBUTES,
  "fact",
  "as",
  "square",
  "mark",
  "result",
  "other",
  "method",
  "game",
  "rules",
];

function measureOf(attributes: Attributes): Measure {
  const name = required(attributes, "fact");
  const measure = Object.hasOwn(MEASURES, name) ? MEASURES[name] : undefined;
  if (!measure)
    throw new ContentError({ tag: "content.no-such-fact", name, known: Object.keys(MEASURES).join(", ") });
  return measure;
}

function styleOf({ as }: Attributes): "count" | "digits" | "or" | null {
  return as ? oneOf(as, ["count", "digits", "or"] as const) : null;
}

const isSquares = (value: MeasureValue): value is readonly Square[] => Array.isArray(value);

function evaluate(attributes: Attributes): MeasureValue {
  const value = measureOf(attributes).compute(attributes);
  return isSquares(value) && styleOf(attributes) === "count" ? value.length : value;
}

/** A value as authors write it in `is` and `choices`, in any language: 2468, none, draw, win-in-3. */
function written(value: MeasureValue): string {
  if (isSquares(value)) return value.join("") || "none";
  if (typeof value !== "object") return String(value);
  return value.outcome === "draw" ? value.outcome : `${value.outcome}-in-${value.moves}`;
}

/** A value as a reader sees it. */
export function figureFact(attributes: Attributes): LearnFactsFact {
  const value = evaluate(attributes);
  const style = styleOf(attributes);
  if (isSquares(value))
    return {
      tag: style === "or" ? "learn-facts.figure.any-square" : "learn-facts.figure.all-squares",
      squares: value,
    };
  if (typeof value === "object") return { tag: "learn-facts.figure.worth", value };
  if (typeof value === "string") return { tag: "learn-facts.figure.value", value };
  return {
    tag: style === "digits" ? "learn-facts.figure.digits" : "learn-facts.figure.number",
    count: value,
  };
}

export function checkClaim(attributes: Attributes): void {
  const claimed = required(attributes, "is");
  const truth = written(evaluate(attributes));
  if (claimed !== truth)
    throw new ContentError({
      tag: "content.false-claim",
      name: required(attributes, "fact"),
      truth,
      claimed,
    });
}

function plainLabel(value: string): ChoiceLabel {
  return /^\d+$/.test(value)
    ? { tag: "learn-facts.figure.digits", count: Number(value) }
    : { tag: "learn-facts.choice.as-written", value };
}

export function predictionsOf(attributes: Attributes): { label: ChoiceLabel; isRight: boolean }[] {
  const labels = measureOf(attributes).choices ?? {};
  const values = attributes.choices ? listIn(attributes.choices) : Object.keys(labels);
  const truth = written(evaluate(attributes));
  if (values.length < 2) throw new ContentError({ tag: "content.too-few-choices" });
  if (!values.includes(truth)) throw new ContentError({ tag: "content.answer-missing", truth });
  return values.map((value) => ({ label: labels[value] ?? plainLabel(value), isRight: value === truth }));
}
