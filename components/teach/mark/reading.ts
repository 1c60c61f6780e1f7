import { fromEvent } from "file-selector";
import { isClutter, languageOf, MOST_KILOBYTES, type HandIn } from "@/lib/code/handins.ts";
import { textOfFile } from "../../share/files.ts";

export interface Arrival {
  readonly name: string;
  readonly file: File;
}

/** Whatever was chosen or dropped, with each folder opened. It must be called during the event. */
export async function arrivalsIn(event: Event): Promise<Arrival[]> {
  const files = (await fromEvent(event)).filter((each) => each instanceof File);
  return files
    .map((file) => ({
      file,
      name: ((file as File & { path?: string }).path ?? file.name).replace(/^\.?\//, ""),
    }))
    .filter(({ name }) => !isClutter(name));
}

export async function handInOf({ name, file }: Arrival): Promise<HandIn> {
  const about = { name, language: languageOf(name) ?? "python", source: "" };
  if (file.size > MOST_KILOBYTES * 1000) return { ...about, problem: "too-big" };
  const text = await textOfFile(file);
  if (text === null || text.includes("\0")) return { ...about, problem: "unreadable" };
  return { ...about, source: text.replace(/\r\n?/g, "\n") };
}
