import type { LinkParams } from "../input/query.ts";

/** Which search is on show, and how far it has got. */
export interface SearchPlace {
  readonly method: "minimax" | "alpha-beta";
  readonly predict: boolean;
  /** From 0. It may be past the end, since only the search knows its length. */
  readonly index: number;
}

export function readSearchPlace(params: URLSearchParams): SearchPlace {
  const step = params.get("step") ?? "";
  return {
    method: params.get("search")?.toLowerCase() === "alpha-beta" ? "alpha-beta" : "minimax",
    predict: params.get("predict") === "1",
    index: /^[1-9]\d*$/.test(step) ? Number(step) - 1 : 0,
  };
}

/** The link counts steps from 1, as the page does. */
export function searchPlaceParams({ method, predict, index }: SearchPlace): LinkParams {
  return {
    search: method === "minimax" ? null : method,
    predict: predict ? "1" : null,
    step: index > 0 ? String(index + 1) : null,
  };
}
