import Papa from "papaparse";

/** What a spreadsheet takes for a formula, with the full-width signs that East Asian Excel accepts. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** The mark at the start tells Excel that it is UTF-8. Text is always quoted, so no separator can split it. */
export function csvOf(rows: (string | number)[][]): string {
  const text = Papa.unparse(rows, { quotes: (value) => typeof value === "string", escapeFormulae: FORMULA });
  return `\uFEFF${text}\r\n`;
}
