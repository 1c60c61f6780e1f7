import { Children, type ReactElement, type ReactNode } from "react";
import { positionOf, type Attributes } from "@/lib/learn/attributes.ts";
import { figureFact } from "@/lib/learn/figures.ts";
import { anchorIn } from "@/lib/learn/parse.ts";
import { drawingOf } from "@/lib/learn/tasks.ts";
import { lessonVoice } from "@/lib/text/lessons.ts";
import { Diagram as Board } from "../board/Diagram.tsx";
import { Link } from "../ui/Link.tsx";
import styles from "./Step.module.css";

export interface WithChildren {
  readonly children?: ReactNode;
}

/** A heading that links can point at. */
function Heading({ children }: WithChildren): ReactElement {
  const parts = Children.toArray(children);
  const { anchor, ending } = anchorIn(parts.filter((part) => typeof part === "string").join(""));
  return (
    <h2 id={anchor}>{parts.map((part) => (typeof part === "string" ? part.replace(ending, "") : part))}</h2>
  );
}

/** The tags that any page of content may use. They stand apart so that a teacher's page loads no task. */
export const PROSE_TAGS = {
  a: Link,
  h2: Heading,
  // Code scrolls rather than wraps, since its indents matter, so the keyboard must be able to reach it.
  pre: ({ children }: WithChildren): ReactNode => (
    <pre className={styles.code} dir="ltr" translate="no" tabIndex={0}>
      {children}
    </pre>
  ),
  Figure: (given: Attributes): ReactNode => lessonVoice.say(figureFact(given)),
  Claim: ({ children }: WithChildren): ReactNode => <span>{children}</span>,
  Diagram: (given: Attributes): ReactNode => (
    <figure className={styles.board}>
      <Board cells={positionOf(given).cells} annotations={drawingOf(given)} />
    </figure>
  ),
};
