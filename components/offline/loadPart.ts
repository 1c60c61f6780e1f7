// A school's filter may answer for a script with a page of its own, and call that a success. The import would then
// wait for ever.

const PATIENCE_MS = 30_000;
const blocked = new Set<string>();

/** HTML does not parse as a script, and such a script has failed as surely as one that never came. */
function failBlockPage({ error }: ErrorEvent): void {
  const script = document.currentScript;
  if (!(error instanceof SyntaxError && script instanceof HTMLScriptElement)) return;
  blocked.add(script.src);
  script.dispatchEvent(new Event("error"));
}

/** The browser may have remembered a block page as the script, and would give it again without asking. */
async function fetchAfresh(address: string): Promise<void> {
  await (await fetch(address, { cache: "reload" })).blob();
  blocked.delete(address);
}

/** Loads a part of the page, or fails in good time. */
export async function loadPart<Part>(load: () => Promise<Part>): Promise<Part> {
  if (typeof window === "undefined") return load();
  addEventListener("error", failBlockPage);
  await Promise.allSettled([...blocked].map(fetchAfresh));
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS, new DOMException("", "TimeoutError"));
    load().then(resolve, reject);
  });
}
