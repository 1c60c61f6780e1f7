// Reads a page aloud as it changes: whatever is marked `data-spoken`, every status, and then the way on.
import { useEffect, useSyncExternalStore } from "react";
import t from "#messages/guide";
import { bestVoice, tagOf } from "@/lib/guide/voices.ts";
import { LOCALE } from "@/lib/text/forms.ts";
import { oncePerPaint } from "../ui/afterPaint.ts";
import { newAudience } from "../ui/audience.ts";

const SPOKEN = "main :is([data-spoken], [role=status])";
const WAY_ON = "main [data-due]";

/** iOS drops what a page says before its first tap, and tells nobody. Words are `unheard` until some have started. */
type Speech = "silent" | "unheard" | "speaking";

const { subscribe, announce } = newAudience();
let speech: Speech = "silent";

function setSpeech(next: Speech): void {
  speech = next;
  announce();
}

export function useSpeech(): Speech {
  return useSyncExternalStore(
    subscribe,
    () => speech,
    () => "silent",
  );
}

function findVoice(): SpeechSynthesisVoice | undefined {
  return bestVoice(window.speechSynthesis?.getVoices() ?? [], LOCALE, navigator.languages);
}

function onVoices(listener: () => void): () => void {
  window.speechSynthesis?.addEventListener?.("voiceschanged", listener);
  return () => window.speechSynthesis?.removeEventListener?.("voiceschanged", listener);
}

let wasVoiceFound = false;

export function useHasVoice(): boolean {
  // Every render asks, and listing a device's voices is slow.
  return useSyncExternalStore(
    onVoices,
    () => (wasVoiceFound ||= findVoice() !== undefined),
    () => false,
  );
}

function wordsIn(element: HTMLElement): string {
  const unspoken = element.querySelector<HTMLElement>("[data-unspoken]")?.innerText ?? "";
  // `data-spoken` may hold words for what is only pictured.
  const text = element.dataset.spoken?.replace(/^true$/, "") || element.innerText.replace(unspoken, "");
  const lines = text.split("\n").map((line) => line.trim());
  // Without a full stop, a voice runs a title into the next sentence.
  const words = lines.flatMap((line) => (!line ? [] : /[.?!:”…]$/.test(line) ? line : `${line}.`));
  return [...words, ...(element.matches(WAY_ON) ? [t("tap-the-arrow")] : [])].join(" ");
}

function onShow(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)].filter(
    (element) => element.getClientRects().length > 0,
  );
}

/** Reads what is on show, then whatever changes, until the function that it returns is called. */
function startReading(): () => void {
  let known = new Map<HTMLElement, string>();
  let hasActed = true;
  let hasStarted = false;
  let latest: SpeechSynthesisUtterance | null = null;

  function say(words: string): void {
    const voice = findVoice();
    if (!voice) return;
    const utterance = (latest = new SpeechSynthesisUtterance(words));
    utterance.voice = voice;
    // Android goes by this, and ignores the voice without it.
    utterance.lang = tagOf(voice);
    utterance.rate = 0.9;
    utterance.onstart = () => {
      hasStarted = true;
      setSpeech("speaking");
    };
    utterance.onend = utterance.onerror = () => hasStarted && latest === utterance && setSpeech("silent");
    if (!hasStarted) setSpeech("unheard");
    speechSynthesis.speak(utterance);
  }

  function readNews(): void {
    const ways = onShow(WAY_ON);
    const now = new Map([...onShow(SPOKEN), ...ways].map((element) => [element, wordsIn(element)]));
    const news = [...now].filter(([element, words]) => words && words !== known.get(element));
    // A message that has only grown by itself, as when a lost game is played out, is not begun again.
    const [first] = news;
    const before = first && news.length === 1 && !hasActed ? known.get(first[0]) : undefined;
    const growth = before && first?.[1].startsWith(before) ? first[1].slice(before.length).trim() : null;
    const hasLeft = [...known.keys()].some((element) => !now.has(element));
    known = now;
    // What follows by itself, such as an opponent's reply, waits its turn. Anything else interrupts.
    if (hasLeft || (hasActed && news.length > 0)) speechSynthesis.cancel();
    if (news.length === 0) return;
    hasActed = false;
    say(growth ?? [...new Set([...news.map(([, words]) => words), ...ways.map(wordsIn)])].join(" "));
  }

  /** It runs before the page answers the tap, so a question that was dropped is heard ahead of the answer's verdict. */
  function onAct({ type, target }: Event): void {
    hasActed = true;
    if (hasStarted && !(target instanceof Element && target.closest("[data-says-again]"))) return;
    // A tap frees any engine, even one that never reports a start.
    hasStarted ||= type === "click";
    if (hasStarted) setSpeech("silent");
    known.clear();
    readNews();
  }

  const controller = new AbortController();
  // Finding what is on show lays the page out, so it waits for the frame that does so anyway.
  const readSoon = oncePerPaint(readNews, controller.signal);
  const observer = new MutationObserver(readSoon);
  const options = { capture: true, signal: controller.signal };
  for (const type of ["click", "keydown"]) addEventListener(type, onAct, options);
  addEventListener("click", readSoon, options);
  addEventListener("pagehide", () => speechSynthesis.cancel(), options);
  // Back may thaw the page as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && (known.clear(), readNews()), options);
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-due"],
  });
  readNews();
  return () => {
    observer.disconnect();
    controller.abort();
    speechSynthesis.cancel();
    setSpeech("silent");
  };
}

let readers = 0;
let stopReading = (): void => {};

/** A screen may show two guides, and must still be read only once. */
export function useReading(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    if ((readers += 1) === 1) stopReading = startReading();
    return () => void ((readers -= 1) === 0 && stopReading());
  }, [isOn]);
}
