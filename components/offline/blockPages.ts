// A school's filter may answer for a script with a page of its own, and call that a success. The bundler would
// then wait for ever for the script to announce itself. Here it is told that the script failed.

/** Each of the bundler's scripts announces itself through this. */
interface Bundler {
  push: (...chunks: unknown[]) => unknown;
}

const blocked = new Set<string>();
let isWatching = false;

export function watchForBlockPages(): void {
  const bundler = (globalThis as { TURBOPACK?: Bundler }).TURBOPACK;
  if (isWatching || !bundler || typeof document === "undefined") return;
  isWatching = true;

  const announced = new WeakSet<Element>();
  const { push } = bundler;
  bundler.push = (...chunks) => {
    if (document.currentScript) announced.add(document.currentScript);
    return push.apply(bundler, chunks);
  };
  function check({ target }: Event): void {
    const isPart = target instanceof HTMLScriptElement && target.src.includes("/_next/static/chunks/");
    if (!isPart || announced.has(target)) return;
    blocked.add(target.src);
    target.dispatchEvent(new Event("error"));
  }
  document.addEventListener("load", check, { capture: true });
}

/** The browser may have remembered a block page as the script, and would give it again without asking. */
export async function forgetBlockPages(): Promise<void> {
  const refresh = async (address: string): Promise<Blob> =>
    (await fetch(address, { cache: "reload" })).blob();
  await Promise.allSettled([...blocked].map(refresh));
}
