import { useSyncExternalStore } from "react";
import { sitePath } from "../ui/Link.tsx";
import { newAudience } from "../ui/audience.ts";
import { isEmbedded } from "../address/embed.ts";

/** "saved" is "ready" on the page during which the download finished. "held" is waiting to be asked, under Save-Data. */
export type OfflineState = "checking" | "unavailable" | "held" | "saving" | "failed" | "saved" | "ready";

export interface CopyQuestion {
  readonly mayDownload: boolean;
}

let state: OfflineState = "checking";
let hasStarted = false;
const audience = newAudience();

function become(next: OfflineState): void {
  state = next;
  audience.announce();
}

/** Only the worker knows which files the copy needs. It may answer twice: before a repair, and after. */
function ask(worker: ServiceWorker, question: CopyQuestion): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<OfflineState>) =>
    become(data === "ready" && (state === "saving" || state === "saved") ? "saved" : data);
  worker.postMessage(question, [port2]);
}

function follow(worker: ServiceWorker | null, question: CopyQuestion): void {
  worker?.addEventListener("statechange", () => {
    if (worker.state === "activated") ask(worker, question);
    // A failed update leaves the copy that was there, and its worker has spoken for it.
    else if (worker.state === "redundant" && (state === "saving" || state === "checking")) become("failed");
  });
}

async function check(isAskedFor: boolean): Promise<void> {
  const { serviceWorker, connection } = navigator as Navigator & { connection?: { saveData?: boolean } };
  const question = { mayDownload: isAskedFor || !connection?.saveData };
  const script = new URL(sitePath("/sw.js"), location.href);
  // Over plain HTTP there is no `serviceWorker`, which ends up as "unavailable" like any other refusal.
  const nearest = await serviceWorker.getRegistration();
  // In a sub-folder, the nearest may belong to the site above.
  let registration = nearest?.scope === new URL(".", script).href ? nearest : undefined;
  if (!registration?.active) {
    if (!question.mayDownload) return become("held");
    // Registering again would revive a worker that has just left.
    if (!isAskedFor && serviceWorker.controller?.scriptURL === script.href) return become("failed");
    become("saving");
    registration = await serviceWorker.register(script.href);
  }
  const { active, installing, waiting } = registration;
  if (active) ask(active, question);
  follow(installing ?? waiting, question);
  // The first release's worker answers no questions, but the browser replaces it by itself.
  registration.onupdatefound = () => follow(registration.installing, question);
}

function look(isAskedFor: boolean): void {
  // A TypeError is the network's doing, and worth another try.
  check(isAskedFor).catch((error: unknown) =>
    become(state === "saving" && error instanceof TypeError ? "failed" : "unavailable"),
  );
}

/** Saves the copy or finishes it, even on a device that is set to save data. */
export function saveCopy(): void {
  look(true);
}

function start(): void {
  // A visitor to a school's page has not asked for a copy of the whole site.
  if (process.env.NODE_ENV !== "production" || isEmbedded()) return become("unavailable");
  // The copy may be erased, or the network come back, while the page stays open.
  const lookAgain = (): void => {
    if (!document.hidden && state !== "saving" && state !== "unavailable") look(false);
  };
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", lookAgain);
  look(false);
}

function subscribe(listener: () => void): () => void {
  const unsubscribe = audience.subscribe(listener);
  if (!hasStarted) {
    hasStarted = true;
    // The page's own files come first.
    if (document.readyState === "complete") start();
    else addEventListener("load", start);
  }
  return unsubscribe;
}

/** Whether this device has its own copy of the site. Asking starts the download. */
export function useOfflineState(): OfflineState {
  return useSyncExternalStore(
    subscribe,
    () => state,
    () => "checking",
  );
}
