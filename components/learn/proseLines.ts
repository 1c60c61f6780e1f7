import { Children, isValidElement, type ReactNode } from "react";
import type { WithChildren } from "./prose-tags.tsx";

const LETTERS_IN_A_LINE = 40;
/** A tag with no text of its own prints a number or a square's name. */
const LETTERS_IN_A_FIGURE = 6;
const PARAGRAPH_GAP = 0.35;

function lettersIn(node: ReactNode): number {
  if (typeof node === "string") return node.length;
  if (!isValidElement<WithChildren>(node)) return 0;
  const parts = Children.toArray(node.props.children);
  return parts.length === 0
    ? LETTERS_IN_A_FIGURE
    : parts.reduce<number>((sum, part) => sum + lettersIn(part), 0);
}

/** About how tall a step's paragraphs are on a small phone. Measuring them in the page would make the board jump. */
export function proseLines(paragraphs: readonly ReactNode[]): number {
  return paragraphs
    .filter(isValidElement)
    .reduce(
      (sum, each) => sum + PARAGRAPH_GAP + Math.ceil(lettersIn(each) / LETTERS_IN_A_LINE),
      -PARAGRAPH_GAP,
    );
}
