import { array, object, picklist, string, union, type GenericSchema } from "valibot";

/** What the camera should do about the last change: stay with a node, show everything, or go back to the root. */
export type Aim = { readonly id: string } | "fit" | "root";

/** What has been done to a tree by hand, as the ids of its nodes. */
export interface Opening {
  readonly opened: readonly string[];
  /** The root at the last change. `closed` and `aim` hold only there. */
  readonly root: string;
  readonly closed: readonly string[];
  readonly aim: Aim;
}

export const OpeningSchema: GenericSchema<unknown, Opening> = object({
  opened: array(string()),
  root: string(),
  closed: array(string()),
  aim: union([object({ id: string() }), picklist(["fit", "root"])]),
});

export const UNTOUCHED: Opening = { opened: [], root: "", closed: [], aim: "root" };

/** Nodes that were opened stay so as the game goes on, and those that were closed reopen. */
export function openingAt(opening: Opening, root: string): Opening {
  return opening.root === root ? opening : { ...UNTOUCHED, opened: opening.opened, root };
}

export function withOpened(opening: Opening, ids: readonly string[], aim: Aim): Opening {
  const closed = opening.closed.filter((id) => !ids.includes(id));
  return { ...opening, opened: [...new Set([...opening.opened, ...ids])], closed, aim };
}

export function withClosed(opening: Opening, id: string): Opening {
  return { ...opening, closed: [...opening.closed, id], aim: { id } };
}

/** Whether a node is open, or undefined where that is left to the tree. */
export function openness({
  opened,
  closed,
}: Opening): (node: { readonly id: string }) => boolean | undefined {
  const states = new Map([
    ...opened.map((id) => [id, true] as const),
    ...closed.map((id) => [id, false] as const),
  ]);
  return ({ id }) => states.get(id);
}
