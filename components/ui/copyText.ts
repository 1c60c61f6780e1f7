/** Browsers withhold the clipboard over plain HTTP, and the text must then be copied by hand. */
export async function copyText(text: string): Promise<"copied" | "by-hand"> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "by-hand";
  }
}
