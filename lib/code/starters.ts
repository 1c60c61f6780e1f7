/* eslint-disable no-restricted-syntax -- this is code, and its comments are passed in */
import type { Language } from "./programs.ts";

const COMMENT: Readonly<Record<Language, string>> = { python: "#", javascript: "//" };

const commented = (language: Language, comments: readonly string[], code: string): string =>
  [...comments.map((comment) => `${COMMENT[language]} ${comment}`), code].join("\n");

const PLAYERS: Readonly<Record<Language, string>> = {
  python: `def choose(board, me):
    for square in [5, 1, 3, 7, 9, 2, 4, 6, 8]:
        if board[square - 1] == "-":
            return square
`,
  javascript: `function choose(board, me) {
  for (const square of [5, 1, 3, 7, 9, 2, 4, 6, 8]) {
    if (board[square - 1] === "-") {
      return square;
    }
  }
}
`,
};

const ADAPTERS: Readonly<Record<Language, string>> = {
  python: `def choose(board, me):
    grid = [list(board[i:i + 3].replace("-", " ")) for i in (0, 3, 6)]
    row, column = best_move(grid, me)
    return 3 * row + column + 1
`,
  javascript: `function choose(board, me) {
  const grid = [0, 3, 6].map((i) => [...board.slice(i, i + 3).replaceAll("-", " ")]);
  const [row, column] = best_move(grid, me);
  return 3 * row + column + 1;
}
`,
};

/** They come first, so that whatever she prints, from her first line on, goes to standard error. */
const FOR_CHECK: Readonly<Record<Language, string>> = {
  python: `if __name__ == "__main__":
    import atexit, os, sys, traceback

    @atexit.register
    def _answer(asked=sys.stdin.readlines(), out=sys.stdout):
        try:
            for line in asked:
                print(choose(*line.split()), file=out)
            out.flush()
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)

    sys.stdout = sys.stderr
`,
  javascript: `if (typeof require === "function" && require.main === module) {
  const asked = require("fs").readFileSync(0, "utf8").trim().split("\\n");
  globalThis.console = new console.Console(process.stderr);
  setImmediate(() => process.stdout.write(asked.map((line) => choose(...line.split(" ")) + "\\n").join("")));
}
`,
};

export const EXTENSIONS: Readonly<Record<Language, string>> = { python: "py", javascript: "cjs" };

/** It runs, and loses. */
export const starterFor = (language: Language, comments: readonly string[]): string =>
  commented(language, comments, PLAYERS[language]);

export const adapterFor = (language: Language, comment: string): string =>
  commented(language, [comment], ADAPTERS[language]);

/** Her program as a file that both the marking page and the command take. */
export function fileOf(language: Language, source: string, comment: string): string {
  return source.includes(FOR_CHECK[language])
    ? source
    : commented(language, [comment], `${FOR_CHECK[language]}\n${source}`);
}
