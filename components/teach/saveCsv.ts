import { csvOf, separatorIn } from "@/lib/teach/results/csv.ts";
import { LOCALE } from "@/lib/text/forms.ts";
import { download } from "../share/download.ts";

/** The browser's language is the best sign of her spreadsheet's, unless it has been left in English. */
export function saveCsv(rows: (string | number)[][], name: string): void {
  const separator = separatorIn(navigator.language.startsWith("en") ? LOCALE : navigator.language);
  download(new Blob([csvOf(rows, separator)], { type: "text/csv" }), name);
}
