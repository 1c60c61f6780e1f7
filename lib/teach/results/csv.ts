import Papa from "papaparse";

/** What a spreadsheet takes for a formula, with the full-width signs that East Asian Excel accepts. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Excel parts columns by semicolons wherever a comma is the decimal sign. */
export function separatorIn(locale: string): "," | ";" {
  return (1.5).toLocaleString(locale, { numberingSystem: "latn" }).includes(",") ? ";" : ",";
}

/** The mark at the start tells Excel that it is UTF-8. Text is always quoted, so no separator can split it. */
export function csvOf(rows: (string | number)[][], delimiter = ","): string {
  const text = Papa.unparse(rows, {
    delimiter,
    quotes: (value) => typeof value === "string",
    escapeFormulae: FORMULA,
  });
  return `\uFEFF${text}\r\n`;
}
