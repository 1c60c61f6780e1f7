// A class list, read from a register as a teacher pastes it.
import Papa from "papaparse";
import type { ClassFact } from "#messages/class";
import { factsOf } from "../game/facts.ts";
import { accept, MAX_TEXT_LENGTH, refuse, type Parsed } from "../game/parsed.ts";
import { looksOf, tidyName } from "../progress/roster.ts";
import { MAX_PUPIL_NAME, MAX_PUPILS } from "../teach/pupils.ts";

const GIVEN_NAME = /^((first|given|preferred) ?names?|forenames?|nombres?)$/i;
const SURNAME = /^((last|family) ?names?|surnames?|((primer|segundo) )?apellidos?( ?[12])?)$/i;
const WHOLE_NAME =
  /^((full|pupil|student)(['’]?s)? ?names?|names?|pupils?|students?|alumn[oa]s?(\/as?)?|alumnado|estudiantes?|nombre (completo|y apellidos|del alumno)|apellidos y nombre)$/i;
const NUMBERING = /^(\d+\s*[.):-]?\s+|\d+[.)]|[-*•·–]\s*)/u;
/** Such as "Year 4 Oak", "3º B" or "Total: 7". */
const TITLE =
  /^((class|year|grade|room|total|clase|curso|grupo|aula)\b\P{L}*\d|\d+\.?[ºª°] ?(de )?\p{L}+$|(teacher|class|date|docente|clase|fecha) ?:)/iu;
/** Such as "(absent)", which the other pupils must not be shown. An initial stays. */
const REMARK = /\([^()]{3,}\)/g;

const isHeading = (cell: string): boolean =>
  [GIVEN_NAME, SURNAME, WHOLE_NAME].some((each) => each.test(cell));
/** Numbers, dates and addresses are other columns of the register. */
const isName = (cell: string): boolean => /\p{L}/u.test(cell) && !cell.includes("@");
const looksLikeTitle = (line: string): boolean =>
  TITLE.test(tidyName(line)) && !/[^\s,;][,;\t]+\s*\p{L}/u.test(line);

interface Reading {
  readonly names: readonly string[];
  readonly note?: ClassFact;
}

/** A cell of "Surname, Name" is turned round, since a child looks for her first name. */
const turned = (cell: string): string => cell.replace(/^([^,]+),\s*([^,]+)$/, "$2 $1");

/** A row of names may end "Ben and Cy". */
const withLastApart = (row: readonly string[]): string[] =>
  row.flatMap((cell, index) =>
    index > 0 && index === row.length - 1 ? cell.split(/(?:^| )(?:and|&|y|e) /) : cell,
  );

function underHeader(header: readonly string[], rows: readonly string[][]): Reading {
  const columns = [WHOLE_NAME, GIVEN_NAME, SURNAME].flatMap((pattern) =>
    header.flatMap((cell, index) => (pattern.test(cell) ? index : [])),
  );
  if (header.filter(Boolean).length === 1 && columns[0] === 0) return withoutHeader(rows, ",");
  return { names: rows.map((row) => columns.map((index) => turned(row[index] ?? "")).join(" ")) };
}

function withoutHeader(all: readonly string[][], delimiter: string): Reading {
  const rows = all.map((row) => row.filter(isName)).filter((row) => row.length > 0);
  const isPairs = rows.length > 1 && rows.every((row) => row.length === 2);
  if (isPairs && delimiter === ",")
    return {
      names: rows.map(([surname, name]) => `${name} ${surname}`),
      note: { tag: "class.list.surname-first" },
    };
  if (rows.length > 1 && rows.some((row) => row.length > 1) && (isPairs || delimiter === "\t"))
    return { names: rows.map((row) => row.map(turned).join(" ")), note: { tag: "class.list.row-each" } };
  return { names: rows.flatMap(withLastApart).map(turned) };
}

/**
 * The names, with what was assumed about them. Two that are alike are told apart by a number. A row that is one of
 * the `listed` names is taken as it stands, whatever it looks like.
 */
export function readRegister(
  text: string,
  listed: readonly string[] = [],
): Parsed<{ names: string[]; notes: ClassFact[] }, ClassFact> {
  if (text.length > MAX_TEXT_LENGTH) return refuse("too-long", { tag: "class.list.too-long" });
  const lines = text.split(/\r\n|[\n\r]/);
  const known = lines.map(tidyName).filter((line) => listed.includes(line));
  const unknown = lines.filter((line) => !known.includes(tidyName(line)));
  // A list of nothing but "Grupo 1", "Grupo 2" is of teams that share a tablet.
  const hasNames = unknown.some((line) => isName(line) && !looksLikeTitle(line));
  const isTitle = (line: string): boolean => hasNames && looksLikeTitle(line);
  const leftOut = unknown
    .flatMap((line) => (isTitle(line) ? line : (line.match(REMARK) ?? [])))
    .map(tidyName);
  const fresh = unknown.flatMap((line) => (isTitle(line) ? [] : line.replace(REMARK, "")));
  const rowsWith = (sign: string): number => fresh.filter((line) => line.includes(sign)).length;
  // A stray tab must not hide the commas. Where they tie, a comma is the likeliest to be part of a name.
  const delimiter = ["\t", ";", ","].reduce((best, sign) => (rowsWith(sign) > rowsWith(best) ? sign : best));
  const rows = fresh
    // A row at a time, so that a stray quotation mark cannot swallow the rest.
    .map((line) => Papa.parse<string[]>(line, { delimiter }).data[0] ?? [])
    .map((row) => row.map((cell) => tidyName(cell).replace(NUMBERING, "")));
  const headerAt = rows.findIndex((row) => row.some((cell) => isHeading(cell.replace(/:$/, ""))));
  const header = rows[headerAt]?.map((cell) => cell.replace(/:$/, ""));
  const body = rows.slice(headerAt + 1).filter((row) => !row.join("").endsWith(":"));
  const { names: read, note } = header ? underHeader(header, body) : withoutHeader(body, delimiter);

  const names: string[] = [];
  const twins: string[] = [];
  for (const name of [...known, ...read.map(tidyName).filter(isName)]) {
    let distinct = name;
    for (let number = 2; names.some((each) => looksOf(each) === looksOf(distinct)); number += 1)
      distinct = `${name} ${number}`;
    if (distinct !== name) twins.push(distinct);
    if (distinct.length > MAX_PUPIL_NAME)
      return refuse("too-long", { tag: "class.list.long-name", text: name, limit: MAX_PUPIL_NAME });
    if (names.push(distinct) > MAX_PUPILS)
      return refuse("too-long", { tag: "class.list.too-many", limit: MAX_PUPILS });
  }
  const notes = factsOf<ClassFact>(
    note ?? false,
    leftOut.length > 0 && { tag: "class.list.left-out", parts: leftOut },
    twins.length > 0 && { tag: "class.list.twins", twins },
  );
  return accept({ names, notes });
}
