/** Who is at the board. Only a learner's answers go into a record that lasts. */
export type Who = "learner" | "guest" | "class" | "frame";

/** The paths of the pages that can be put in front of a class. */
export const PRESENTABLE = /\/(learn\/.+|explore|play|puzzles|prove|strategy|teach\/plans\/.+)\/$/;

export function isPresented(pathname: string, params: URLSearchParams): boolean {
  return params.get("present") === "1" && PRESENTABLE.test(pathname);
}
