import { createElement, Fragment, type ReactElement, type ReactNode } from "react";

/** A message's parts, from `t.parts`, as one node. */
export function rich(parts: readonly ReactNode[]): ReactElement {
  return createElement(Fragment, null, ...parts);
}
