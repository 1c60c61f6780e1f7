/** The paths of the pages that take `present=1`. */
export const PRESENTABLE = /\/(learn\/.+|explore|play|puzzles|prove|teach\/plans\/.+)\/$/;
