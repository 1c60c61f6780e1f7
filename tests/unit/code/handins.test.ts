import { expect, test } from "vitest";
import { entrantsAmong, exerciseOf, isClutter, languageOf, withHandIns } from "../../../lib/code/handins.ts";
import { playerText } from "../../support/programs.ts";

const file = (name, source) => ({ name, source, language: languageOf(name) });

test("a name says the language, whatever its case, and a computer's own files are passed over", () => {
  const names = ["a.py", "A.PY", "a.py.txt", "a.js", "a.cjs", "a.txt", "a.ipynb", "py"];
  expect(names.map(languageOf)).toEqual([
    "python",
    "python",
    "python",
    "javascript",
    "javascript",
    null,
    null,
    null,
  ]);
  const paths = ["9B/.DS_Store", "__MACOSX/9B/._a.py", "a/venv/lib/x.py", "9B/a.py", "my.venv/a.py"];
  expect(paths.filter((path) => !isClutter(path))).toEqual(["9B/a.py", "my.venv/a.py"]);
});

test("two files with one name are both kept, and the same file twice is one", () => {
  const [first, second] = [file("player.py", "1"), file("player.py", "2")];
  const all = withHandIns([first], [second, first, second]);
  expect(all.map(({ name, source }) => [name, source])).toEqual([
    ["player.py", "1"],
    ["player.py (2)", "2"],
  ]);
});

test("a course's own modules get no row, and no player is given another to import", () => {
  const files = [
    file("9B/one/game.py", "from grids import *\ndef minimax(board): pass"),
    file("9B/one/grids.py", "SIZE = 3"),
    file("9B/one/runner.py", "import game as ttt"),
    file("9B/two.py", "import grids, three\ndef minimax(board): pass"),
    file("9B/three.py", "def minimax(board): pass"),
    file("9B/four.py", "def minmax(board): pass"),
  ];
  expect(entrantsAmong(files, "cs50", "").map(({ name, helpers }) => [name, Object.keys(helpers)])).toEqual([
    ["9B/one/game.py", ["grids.py"]],
    ["9B/two.py", []],
    ["9B/three.py", []],
    ["9B/four.py", []],
  ]);
});

test.each(["cs50.py", "codecademy.py", "sweigart.py", "cisco.py", "freecodecamp.js.txt"])(
  "%s is known by its function",
  (name) => {
    expect(exerciseOf(file(name, playerText(`courses/${name}`)))).toBe(name.split(".")[0]);
  },
);
