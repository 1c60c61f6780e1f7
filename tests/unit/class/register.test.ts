import { expect, test } from "vitest";
import { activityAt, activityName, isAtActivity } from "../../../lib/class/activity.ts";
import { readCode } from "../../../lib/class/code.ts";
import { meantBy, withList } from "../../../lib/class/list.ts";
import { readRegister } from "../../../lib/class/register.ts";
import { readQuery } from "../../../lib/input/query.ts";
import { NO_RECORD } from "../../../lib/progress/format.ts";
import { activityOf } from "../../../lib/progress/practice/round.ts";
import { placeParams, readRequest, startRound } from "../../../lib/progress/practice/start.ts";
import { queryOf } from "../../../lib/input/query.ts";
import { MAX_PUPILS } from "../../../lib/teach/pupils.ts";

const namesIn = (text, listed) => readRegister(text, listed).value.names;
const notesOn = (text) => readRegister(text).value.notes.map(({ tag }) => tag);

test.each([
  "Ana\nBen\nCy",
  "\ufeffAna\r\n\r\n  Ben \r\n\r\nCy\r\n",
  "Ana\rBen\rCy",
  "Ana, Ben, Cy,",
  "Ana,Ben\n\nCy",
  "Ana, Ben and Cy",
  "Ana, Ben, & Cy",
  "Ana, Ben y Cy",
  "Year 4 Oak\nTeacher: Ms Roe\nAna\nBen (absent)\nCy\nTotal: 3",
  "3º B\nAna (alergia, nueces)\nBen\nCy",
  "Ana; Ben; Cy",
  "Ana\tBen\tCy",
  "1. Ana\n2) Ben\n3 Cy",
  "- Ana\n• Ben\n* Cy",
  '"Ana"\n"Ben"\n"Cy"',
  "Class 3B register\n\nNAME\nAna\nBen\nCy",
  "Class 3B:\nAna\nBen\nCy",
  "Name:\nAna, Ben, Cy",
  "1\tAna\t\n2\tBen\tben@school.example\n3\tCy\t01/02/2019",
  "Nº;Nombre;Grupo\n1;Ana;A\n;;\n2;Ben;A\n3;Cy;B",
  "Name,Note\nAna,left;\tearly\nBen,\nCy,",
  "Name,Present\nAna,yes\nBen,no\nCy,yes",
])("%j is Ana, Ben and Cy", (text) => expect(namesIn(text)).toEqual(["Ana", "Ben", "Cy"]));

test.each([
  ["Gil, Ana\nRoe, Ben", ["class.list.surname-first"]],
  ["Ana\tGil\nBen\tRoe", ["class.list.row-each"]],
  ["Surname,First name,Year\nGil,Ana,Two\nRoe,Ben,Two", []],
  ['Alumno;Grupo\n"Gil, Ana";A\n"Roe, Ben";A', []],
])("%j is two pupils with surnames, and says what it assumed", (text, notes) => {
  expect([namesIn(text), notesOn(text)]).toEqual([["Ana Gil", "Ben Roe"], notes]);
});

test("what is left out is named, and a name that only looks like a title stays", () => {
  expect(readRegister("Year 4\nSam (absent)").value.notes).toEqual([
    { tag: "class.list.left-out", parts: ["Year 4", "(absent)"] },
  ]);
  const names = ["Sam (B)", "Clase", "Roomy 2", "Ortega y Gasset"];
  expect(namesIn(names.join("\n"))).toEqual(names);
  expect(namesIn("Grupo 1\nGrupo 2\n")).toEqual(["Grupo 1", "Grupo 2"]);
});

test("a typed name finds its pupil without accents or punctuation, unless it could be two", () => {
  const listed = ["Ben O'Neil", "José García", "Peña", "Pena", "???"].map((name) => ({ name }));
  const meant = ["ben o’neil", "BEN ONEIL", "jose garcia", "peña", "pena", "péna", "Ben", ""].map(
    (typed) => meantBy(listed, typed)?.name,
  );
  expect(meant).toEqual([
    "Ben O'Neil",
    "Ben O'Neil",
    "José García",
    "Peña",
    "Pena",
    undefined,
    undefined,
    undefined,
  ]);
});

test("namesakes are numbered, and names stay as they were written", () => {
  expect(namesIn("Ana\nana\n<b>Zoë</b>\n=O’Neil\n李明")).toEqual([
    "Ana",
    "ana 2",
    "<b>Zoë</b>",
    "=O’Neil",
    "李明",
  ]);
  expect(notesOn("Ana\nana")).toEqual(["class.list.twins"]);
  expect(namesIn("Ben\nName\nLee, Jo\nCy", ["Ben", "Name", "Lee, Jo"])).toEqual([
    "Ben",
    "Name",
    "Lee, Jo",
    "Cy",
  ]);
});

test.each([
  ["Ana Ben Cy Dee Eve Flo Gus Hal Ida Jo Kit Lu", "class.list.long-name"],
  [Array.from({ length: MAX_PUPILS + 1 }, (_, index) => `P${index}`).join(), "class.list.too-many"],
  ["a".repeat(10_001), "class.list.too-long"],
])("a register past a limit is refused: %#", (text, tag) =>
  expect(readRegister(text).error.fact.tag).toBe(tag),
);

test("a new list keeps each pupil's id and picture, and the record of whoever is left off", () => {
  const first = withList([], ["Ana", "Ben", "Cy"], "a", () => false);
  const second = withList(first, ["CY", "Dee"], "b", (id) => id === first[0].id);
  expect(second).toEqual([
    { ...first[0], isListed: false },
    first[2],
    { id: expect.any(String), name: "Dee", picture: 1, isListed: true },
  ]);
  const many = Array.from({ length: MAX_PUPILS }, (_, index) => `P${index}`);
  expect(new Set(withList([], many, "a", () => false).map(({ picture }) => picture)).size).toBe(MAX_PUPILS);
  expect(withList(first, many, "a", () => true)).toBeNull();
});

test("a code is read in either case, with spaces or a full stop", () => {
  expect(["bcd fgh", "BCD-FGH.", "ｂcdfgh"].map(readCode)).toEqual(Array(3).fill("BCDFGH"));
  expect(["", "BCDFG", "BCDFG0", "ABCDEF"].map(readCode)).toEqual(Array(4).fill(null));
});

test.each([
  ["https://school.example/maths/es/learn/forks/?present=1&plan=a", "/learn/forks/"],
  ["/learn/forks#step-3", "/learn/forks/#step-3"],
  ["/prove/?present=1", "/prove/"],
  ["/play/", "/play/?opponent=random"],
  ["/play/?game=morris&opponent=perfect&you=o&embed=1", "/play/?game=morris&opponent=perfect&you=o"],
  ["/puzzles/?theme=block,win&count=3", "/puzzles/?theme=win,block&count=3&seed=7"],
  ["/teach/worksheet/?theme=fork&count=3", "/puzzles/?theme=fork&count=3&seed=1"],
  ["/puzzles/?position=XX--O----&turn=o", "/puzzles/?boards=XX--O----o"],
  ["/puzzles/?boards=xx--o----O#title=A+b&other=1", "/puzzles/?boards=XX--O----o#title=A+b"],
  ["/puzzles/", "/puzzles/?theme=win,block,fork,stop-fork&count=10&seed=7"],
  ...[
    "/learn/glossary/",
    "/explore/",
    "javascript:alert(1)",
    "/puzzles/?theme=no",
    "/play/?opponent=no",
    "",
  ].map((link) => [link, null]),
])("the activity at %s is %s", (link, activity) => expect(activityAt(link, ["forks"], "7")).toBe(activity));

test.each(["theme=block,win&seed=a+b.", "theme=opening", "boards=XX--O----o.who-wins,X---O---Xo"])(
  "a pupil who is sent %s stays there, and her events carry its name",
  (query) => {
    const activity = activityAt(`/puzzles/?${query}`, [], "7");
    const round = startRound(readRequest(readQuery(activity.split("?")[1]), "").value, NO_RECORD, 0, () => 0);
    expect(activityOf(round)).toBe(activityName(activity));
    const address = queryOf(placeParams({ round, index: 0 }));
    expect(isAtActivity(activity, "/puzzles/", address)).toBe(true);
    for (const other of ["", `${address}&present=1`, "?theme=fork&count=1&seed=1"])
      expect(isAtActivity(activity, "/puzzles/", other)).toBe(false);
  },
);
