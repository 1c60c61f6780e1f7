import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { boardOfMiss } from "../../../lib/code/ladder.ts";
import { replayOf, faultFrameOf } from "../../../lib/code/replay.ts";
import { adapterFor, fileOf, starterFor } from "../../../lib/code/starters.ts";
import { X_STARTS } from "../../../lib/players/examiner.ts";
import { codeVoice } from "../../../lib/text/code.ts";
import { playerText, tested } from "../../support/programs.ts";

const helpers = { "rules.py": playerText("rules.py"), "grids.py": playerText("courses/grids.py") };
const JS_RULES = playerText("rules.cjs")
  .split("// eslint")[0]
  .replaceAll("\n", " ")
  .replace(/^.*?const/, "const");
/** The body of `choose` begins on line 3. Chance is kept to a few boards, since every other is the same work. */
const WRITE = {
  python: (body, top = "") =>
    `from rules import *; ${top}\ndef choose(board, me):\n    ${body.replaceAll("\n", "\n    ")}\n    return safe(board, me)[0]\n`,
  javascript: (body, top = "") =>
    `${JS_RULES} ${top}\nfunction choose(board, me) {\n${body}\nreturn sound(board, me) ?? free(board)[0] }`,
};
const reportOn = async (language, body, top?) =>
  (await tested(language, WRITE[language](body, top), { helpers, seats: X_STARTS })).report;
const words = ({ facts, notes }) => codeVoice.say([...facts, ...notes]);
const onBoard = (board, body) => `if board == "${board}":\n    ${body.replaceAll("\n", "\n    ")}`;
const TRAP = "X---O---X";

describe.each(["python", "javascript"])("in %s", (language) => {
  test("the starter loses, and is shown passing over a win, with its line", async () => {
    const source = starterFor(language, ["One", "Two"]);
    for (const text of [source, fileOf(language, source, "For check")]) {
      const { report } = await tested(language, text);
      expect(report).toMatchObject({ verdict: "beatable", height: 1, notes: [] });
      const [miss] = report.misses;
      const { asked } = replayOf(report, miss)[faultFrameOf(miss)];
      expect([miss.rung, text.split("\n")[asked.line - 1].trim()]).toEqual([
        "wins",
        expect.stringMatching(/^return square/),
      ]);
    }
  });

  test("the example adapter marks a function of another shape, and owns up to its own faults", async () => {
    const source = {
      python: `from rules import *\ndef best_move(grid, me):\n    return divmod(safe("".join(map("".join, grid)).replace(" ", "-"), me)[0] - 1, 3)\ndef choose(): pass`,
      javascript: `${JS_RULES}\nfunction best_move(grid, me) { const i = sound(grid.flat().join("").replaceAll(" ", "-"), me) - 1; return [Math.floor(i / 3), i % 3] }\nconst choose = 1`,
    }[language];
    const adapted = async (adapter) =>
      (await tested(language, source, { exercise: "adapter", adapter, helpers })).report;
    const example = adapterFor(language, "An example");
    expect((await adapted(example)).verdict).toBe("unbeatable");
    expect(words(await adapted(example.replace("= best_move", "= bestmove")))).toBe(
      "The adapter uses “bestmove”, which this file does not have.",
    );
    expect(words(await adapted(example.replace("(grid, me)", "(grid, me)[0]")))).toMatch(
      /^In the adapter, line 4: .* other than the adapter expects/,
    );
    expect(words(await adapted("\n)"))).toMatch(/^In the adapter, line 2: This cannot be read/);
  });
});

describe("chance", () => {
  test.each([
    ["choice", "return random.choice(safe(board, me))"],
    [
      "a choice that is kept in a variable",
      "if board.count('-') > 6:\n    square = random.choice(safe(board, me))\n    return square",
    ],
    ["randint", onBoard(TRAP, "return 2 * random.randint(1, 4)")],
    ["randrange", onBoard(TRAP, "return random.randrange(2, 9, 2)")],
    ["sample", onBoard(TRAP, "return random.sample([2, 4, 6, 8], 2)[1]")],
    ["a generator of its own", onBoard(TRAP, "return random.SystemRandom().choice([2, 4])")],
    [
      "a shuffle of all nine",
      "moves = safe(board, me)\nrandom.shuffle(moves)\nreturn moves.pop() if me == 'X' else moves[0]",
    ],
    [
      "a shuffle that is searched",
      onBoard(
        TRAP,
        "moves = free(board)\nrandom.shuffle(moves)\nreturn max(moves, key=lambda s: score(board, s, me))",
      ),
    ],
    [
      "a first draw that a loop repeats",
      onBoard(TRAP, "s = random.randint(1, 9)\nwhile s % 2:\n    s = random.randint(1, 9)\nreturn s"),
    ],
    [
      "drawing until a square is safe",
      "while board.count('-') > 6:\n    square = random.randint(1, 9)\n    if square in safe(board, me): return square",
    ],
  ])("a safe player is proved through %s", async (_, body) => {
    const report = await reportOn("python", body);
    expect([report.verdict, words(report)]).toEqual([
      "unbeatable",
      expect.stringContaining("Every random choice"),
    ]);
  });

  test.each([
    "return {2, 4}.pop()",
    "return [*{(2, None), (4, 0.5)}][0][0]",
    "return int(sorted({'2', '4'})[0])",
    "return int({'2'}.pop())",
    "return int(random.choice(tuple({'2', '4'})))",
    "assert any(line <= {1, 2, 3} for line in {frozenset([1, 2]), frozenset([4, 5])})",
    "assert [type({1}), type(set('ab')), type(frozenset())] == [set, set, frozenset]",
    "return int(random.choice(list({'2', '4'})))",
    "marks = set(board)\nprint(marks)\nassert isinstance(marks, set) and me in marks and marks > {'X', 'O'}",
    "assert [repr({1}), repr(set()), repr(frozenset([1]))] == ['{1}', 'set()', 'frozenset({1})']",
  ])("a set whose order is fixed or unread is no doubt: %s", async (body) => {
    expect((await reportOn("python", onBoard(TRAP, body))).verdict).toBe("unbeatable");
  });

  test.each([
    ["python", "choice", "return random.choice([2, 4, 6, 8, 3])"],
    ["python", "one draw in a thousand", "if random.randint(1, 1000) == 777: return 3"],
    ["python", "two draws together", "if (random.randrange(5), random.randrange(5)) == (3, 1): return 3"],
    ["python", "a rare fraction", "if random.random() > 0.99999: return 3"],
    ["python", "the last of a shuffle", "moves = [2, 4, 6, 8, 3]\nrandom.shuffle(moves)\nreturn moves[-1]"],
    [
      "python",
      "a shuffle seen by another name",
      "moves = other = [2, 4, 6, 8, 3]\nrandom.shuffle(moves)\nreturn other[0]",
    ],
    [
      "python",
      "a shuffle made by a helper",
      "def mix(cards): random.shuffle(cards)\nmoves = [2, 4, 6, 8, 3]\nmix(moves)\nreturn moves[0]",
    ],
    ["python", "a shuffled global", "random.shuffle(ORDER)\nif ORDER == [4, 1, 3, 2]: return 3"],
    [
      "python",
      "the third try of a loop",
      "tries = 0\nwhile random.randrange(2) and tries < 5:\n    tries += 1\nif tries == 3: return 3",
    ],
    [
      "python",
      "a first draw that matters after the loop",
      "first = random.randrange(3)\ns = random.randint(1, 9)\nwhile s % 2:\n    s = random.randint(1, 9)\n    if first == 2 and s == 3: break\nreturn s",
    ],
    ["javascript", "Math.floor", "return [2, 4, 6, 8, 3][Math.floor(Math.random() * 5)]"],
    ["javascript", "a die", "if (Math.floor((Math.random() * 100 + 1)) === 100) return 3"],
    ["javascript", "a rare fraction", "if (Math.random() < 0.00001) return 3"],
  ])("in %s a blunder is found behind %s", async (language, _, body) => {
    const report = await (language === "python"
      ? reportOn(language, onBoard(TRAP, body), "ORDER = [1, 2, 3, 4]")
      : reportOn(language, `if (board === "${TRAP}") { ${body} }`));
    expect([report.verdict, report.misses[0].rung]).toEqual(["beatable", "forks"]);
    expect(boardOfMiss(report.misses[0]).cells.join("")).toBe(TRAP);
  });

  test.each([
    ["python", "line 4 it draws a fraction", onBoard(TRAP, "return 2 if random.random() < 0.5 else 4")],
    [
      "python",
      "too many ways",
      onBoard(TRAP, "return 2 + 2 * (sum(random.randrange(2) for _ in range(50)) % 2)"),
    ],
    ["python", "reads the clock", onBoard(TRAP, "time.time()"), "import time"],
    ["python", "line 4 it reads the clock", onBoard(TRAP, "datetime.now()"), "from datetime import datetime"],
    [
      "python",
      "keeps a random choice",
      onBoard(TRAP, "kept.append(kept[0] if kept else random.choice([2, 3]))\nreturn kept[0]"),
      "kept = []",
    ],
    [
      "python",
      "line 1 it makes a random choice as it starts",
      onBoard(TRAP, "return EDGE"),
      "EDGE = random.choice([2, 4])",
    ],
    ["python", "Its answers differ", onBoard(TRAP, "return edges.pop()"), "edges = [2, 4, 6, 8]"],
    ...[
      "return int({'2', '4'}.pop())",
      "return int(list(set('24'))[0])",
      "return max({(str(s), s) for s in [2, 4]}, key=len)[1]",
      "return int([*frozenset('24')][0])",
      "return int([*set('234').copy() - {'3'}][0])",
      "return int([*dict.fromkeys('234').keys() - ['3']][0])",
      "random.seed(1); return int(random.choice(list({'2', '4'})))",
      "return int(max([*{frozenset('2'), frozenset('4')}][0]))",
      "return int(sorted({'2', '4'}, key=len)[0])",
      "edges = set(); edges.update('24'); return int([*copy.deepcopy(edges)][0])",
    ].map((body) => ["python", "line 4 it goes through a set", onBoard(TRAP, body), "import copy"]),
    [
      "python",
      "line 1 it goes through a set",
      onBoard(TRAP, "return int(EDGES[0])"),
      "EDGES = [*{'2', '4'}]",
    ],
    ["javascript", "line 3 it draws a fraction", "Math.random()"],
    ["javascript", "reads the clock", "Date.now()"],
    [
      "javascript",
      "as it starts",
      `if (board === "${TRAP}") return edge`,
      "const edge = 2 + 2 * Math.floor(Math.random() * 2);",
    ],
  ])("in %s it is not proved: %s", async (language, why, body, top?) => {
    const report = await reportOn(language, body, top);
    expect([report.verdict, report.height, words(report)]).toEqual([
      "not-proved",
      4,
      expect.stringContaining(why),
    ]);
  });

  test("a game played for show, or a coin tossed for who starts, leaves no doubt", async () => {
    const foot =
      'board = "-" * 9\nfirst = random.choice("XO")\nwhile "-" in board:\n    board = put(board, random.choice(free(board)), first)';
    const { report } = await tested("python", WRITE.python("pass") + foot, { helpers });
    expect(report.verdict).toBe("unbeatable");
  });

  test("a seed given while answering leaves only the move that it gives", async () => {
    const body = onBoard(TRAP, "random.seed(1)\nreturn random.choice([3, 2, 3, 3, 3])");
    expect((await reportOn("python", body)).verdict).toBe("unbeatable");
  });

  test("JavaScript is proved through Math.floor(Math.random() * n)", async () => {
    const body =
      "const all = safe(board, me); return wins(board, me)[0] ?? all[Math.floor((all.length * Math.random()) + 1) - 1]";
    expect((await reportOn("javascript", body)).verdict).toBe("unbeatable");
  });
});

test.each([
  ["python", "if board\n    pass", /^Line 3: This cannot be read/],
  ["python", "x = 1\n  y = 2", /^Line 4: The spaces/],
  ["python", "print(bord)", /^Line 3: Nothing is called “bord”/],
  ["python", "board[9]", /^Line 3: It asks for an item/],
  ["python", "random.choice([])", /^Line 3: It asks for an item/],
  ["python", "board[0] = me", /^Line 3: Text cannot be changed/],
  ["python", "choose(board, me)", /^Line 3: A function calls itself/],
  ["python", "input('Move?')", /^Line 3: It waits for someone/],
  ["python", "exit()", /^Line 3: It ends the program/],
  ["python", "import numpy", /^Line 3: It imports “numpy”/],
  ["python", "np.zeros(9)", /^Line 1: It imports “numpy”/, "import numpy as np"],
  ["python", "pass", /^Line 1: It divides by zero/, "1 / 0"],
  ["python", "while True:\n    try: pass\n    except: pass", /^Line 3: This loop kept going/],
  ["python", "while random.randrange(2) < 2: pass", /^Line 3: This loop kept going/],
  ["python", "while True:\n    try: print('x' * 9999)\n    except: pass", /^Line 4: It printed far too much/],
  ["python", "return", /^Line 3: For “--------- X” it returned nothing/],
  ["python", "return True", /returned True\. It must return a square/],
  ["python", "return 5", /^Line 3: For “----X---- O” it chose square 5, which is taken\.$/],
  ["python", "return board.index('-')", /returned 0\..*from 0 to 8/],
  [
    "python",
    "return next(s for s in [4, 0, 2] if board[s] == '-')",
    /square 4, which is taken\..*from 0 to 8/,
  ],
  ["python", "math.inf", /^Line 3: It uses “math” without importing it/],
  ["python", "raise NotImplementedError", /^Line 3: This function has not been written/],
  ["python", "safe(board)", /^Line 3: A function is given too many arguments, or too few/],
  ["python", "int('five')", /^Line 3: It stopped with an error: “ValueError: invalid literal/],
  [
    "python",
    "print(name)",
    /^Line 3: It uses “name”, which is set only by code that is not run/,
    "name = input()",
  ],
  ["python", "print(N)", /^Line 4: It uses “N”, which is set only by/, "\nif __name__ == '__main__': N = 1"],
  ["javascript", "prompt('Move?')", /^Line 3: It waits for someone/],
  ["javascript", "alert(5)", /^Line 3: It uses “alert”, which only a web page/],
  ["javascript", "if (", /^Line 4: This cannot be read/],
  ["javascript", "bord.length", /^Line 3: Nothing is called “bord”/],
  ["javascript", "board.x.y", /^Line 3: A value is not/],
  ["javascript", "choose(board, me)", /A function calls itself/],
  ["javascript", "throw null", /stopped with an error/],
  ["javascript", "for (;;) try { } catch { }", /^Line 3: This loop kept going/],
  ["javascript", "while (true) console.log('x'.repeat(9999))", /^Line 3: It printed far too much/],
  ["javascript", "return [5]", /returned \[5\]/],
  ["javascript", "", /^Line 1: A value is not/, "const a = null.b;"],
])("in %s, %j is broken, and told why", async (language, body, why, top?) => {
  const report = await reportOn(language, body, top);
  expect([report.verdict, words(report)]).toEqual(["broken", expect.stringMatching(why)]);
});

test.each([
  ["python", "", "There is no function choose(board, me)"],
  ["python", "def choose(board): return 5", "It must be choose(board, me)"],
  ["python", "def choose(board, me): print(5)", "Printing a square does not return it"],
  ["javascript", "function chose() {}", "There is no function choose(board, me)"],
])("in %s, %j is told what to define", async (language, source, why) => {
  expect(words((await tested(language, source)).report)).toContain(why);
});

test("she sees what she printed on the board of the miss, and nothing from any other", async () => {
  for (const report of [
    await reportOn("python", `print("at", board)\n${onBoard(TRAP, "return 3")}`),
    await reportOn("javascript", `console.log("at", board)\n\nif (board === "${TRAP}") return 3`),
  ]) {
    const [miss] = report.misses;
    expect(replayOf(report, miss)[faultFrameOf(miss)].asked).toMatchObject({
      printed: `at ${TRAP}\n`,
      line: 5,
    });
  }
});

test.each([
  ["cs50", "cs50.py", "unbeatable", 5, 2],
  ["codecademy", "codecademy.py", "beatable", 3, 14],
  ["sweigart", "sweigart.py", "beatable", 3, 4],
  ["cisco", "cisco.py", "beatable", 1, 19],
  ["freecodecamp", "freecodecamp.js.txt", "unbeatable", 5, 3],
])("a player for %s is marked as handed in", async (exercise, file, verdict, height, line) => {
  const language = file.endsWith(".py") ? "python" : "javascript";
  const { report } = await tested(language, playerText(`courses/${file}`), { exercise, helpers });
  expect(report, words(report)).toMatchObject({ verdict, height, isCertain: true });
  expect(report.notes).toContainEqual({ tag: "code.passed-over", line });
});

describe("a course's player", () => {
  const FREE_CODE_CAMP = playerText("courses/freecodecamp.js.txt");
  const marked = async (exercise, source) =>
    (await tested(exercise === "freecodecamp" ? "javascript" : "python", source, { exercise, helpers }))
      .report;
  const pickedByButton = FREE_CODE_CAMP.replace(
    /^const human.*$/m,
    "let human, computer; function pick(a, b) { human = a; computer = b }",
  );

  test("is given the marks that a person would have chosen", async () => {
    const source = pickedByButton.replaceAll("human", "huPlayer").replaceAll("computer", "aiPlayer");
    expect((await marked("freecodecamp", source)).verdict).toBe("unbeatable");
    const sweigart = `def getComputerMove(board, letter):\n    assert {letter, playerLetter} == {"X", "O"} and letter == computerLetter\n    return board.index(" ", 1)\nplayerLetter, computerLetter = input()`;
    expect((await marked("sweigart", sweigart)).verdict).toBe("beatable");
  });

  test("is told of a variable that only a button sets", async () => {
    expect(words(await marked("freecodecamp", pickedByButton))).toContain(
      "It uses “human”, which is set only by",
    );
  });

  test("may spell its marks in lower case", async () => {
    const source = FREE_CODE_CAMP.replace(/"[XO]"/g, (mark) => mark.toLowerCase());
    expect((await marked("freecodecamp", source)).verdict).toBe("unbeatable");
  });

  test("for Cisco finds its first X in the centre already", async () => {
    const source = `def draw_move(board):\n    n = min(s for row in board for s in row if s in (1, 2, 3, 4, 6, 7, 8, 9))\n    board[(n - 1) // 3][(n - 1) % 3] = "x"`;
    const report = await marked("cisco", source);
    expect([
      report.verdict,
      report.isCertain,
      ...new Set(report.misses.map(({ moves }) => moves[0])),
    ]).toEqual(["beatable", true, 5]);
  });
});

test("a return inside forEach is not blamed for returning nothing", async () => {
  const { report } = await tested("javascript", "function choose() { [5].forEach((s) => { return s }) }");
  expect(words(report)).toMatch(/^For .* returned nothing.* without reaching a return of its own/);
});

test("a module's exports and imports do no harm", async () => {
  const source = `import fs from "node:fs";\nexport const order = [5,1,3,7,9,2,4,6,8]\nexport default function choose(board){return order.find((s)=>board[s-1]=="-")}\nexport { order as o };`;
  expect((await tested("javascript", source)).report.verdict).toBe("beatable");
});

test.each(["en", "es"])(
  "the code in the %s lesson, put together as it says, reaches the rung for blocks",
  async (language) => {
    const lesson = readFileSync(`content/${language}/lessons/cards-to-code.mdx`, "utf8");
    const [, player, helper, cards] = [...lesson.matchAll(/```python\n(.*?)```/gs)].map(([, code]) => code);
    const source = helper + player.replace("\n", `\n${cards.replace(/^(?=.)/gm, "    ")}`);
    expect((await tested("python", source)).report).toMatchObject({ verdict: "beatable", height: 3 });
  },
);
