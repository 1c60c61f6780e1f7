// Reads a page aloud as it changes: whatever is marked `data-spoken`, and every status.
import { LOCALE } from "@/lib/text/forms.ts";
import { afterPaint } from "../ui/afterPaint.ts";

const SPOKEN = "main [data-spoken], main [role=status]";

/** Only a voice on the device itself: any other would send the text away. */
export function findVoice(): SpeechSynthesisVoice | undefined {
  const [language] = LOCALE.split("-");
  const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.replace("_", "-").toLowerCase();
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && tagOf(voice).split("-")[0] === language,
  );
  // The locale's own region if it names one, then the device's: as it speaks this language, or else any other.
  const inRegion = (tag: string): string => `${language}-${tag.split("-").pop()}`;
  const asked = navigator.languages.filter((tag) => tag.startsWith(`${language}-`));
  const [best] = [LOCALE, ...asked, ...navigator.languages]
    .filter((tag) => tag.includes("-"))
    .flatMap((tag) => voices.filter((voice) => tagOf(voice) === inRegion(tag).toLowerCase()));
  return best ?? voices[0];
}

function wordsIn(element: HTMLElement): string {
  const lines = element.innerText.split("\n").map((line) => line.trim());
  // Without a full stop, a voice runs a title into the next sentence.
  return lines.flatMap((line) => (!line ? [] : /[.?!:”…]$/.test(line) ? line : `${line}.`)).join(" ");
}

/** Reads what is on show, then whatever changes, until the function that it returns is called. */
export function startReading(voice: SpeechSynthesisVoice): () => void {
  let known = new Map<HTMLElement, string>();
  let hasActed = true;

  function readNews(): void {
    const onShow = [...document.querySelectorAll<HTMLElement>(SPOKEN)].filter(
      (element) => element.getClientRects().length > 0,
    );
    const now = new Map(onShow.map((element) => [element, wordsIn(element)]));
    const news = [...now].flatMap(([element, words]) => (words && words !== known.get(element) ? words : []));
    const hasLeft = [...known.keys()].some((element) => !now.has(element));
    known = now;
    // What follows by itself, such as an opponent's reply, waits its turn. Anything else interrupts.
    if (hasLeft || (hasActed && news.length > 0)) speechSynthesis.cancel();
    if (news.length === 0) return;
    hasActed = false;
    const utterance = new SpeechSynthesisUtterance(news.join(" "));
    utterance.voice = voice;
    utterance.rate = 0.9;
    // A browser may refuse to speak on a new page until it has been touched.
    utterance.onerror = ({ error }) => error === "not-allowed" && known.clear();
    speechSynthesis.speak(utterance);
  }

  const controller = new AbortController();
  let isDue = false;
  // Finding what is on show lays the page out, so it waits for the frame that does so anyway.
  function readSoon(): void {
    if (isDue) return;
    isDue = true;
    afterPaint(() => {
      isDue = false;
      if (!controller.signal.aborted) readNews();
    });
  }
  const observer = new MutationObserver(readSoon);
  const options = { capture: true, signal: controller.signal };
  for (const type of ["click", "keydown"]) addEventListener(type, () => (hasActed = true), options);
  // Safari lets a page begin to speak only during a tap.
  addEventListener("click", readNews, { once: true, signal: controller.signal });
  addEventListener("click", readSoon, { signal: controller.signal });
  addEventListener("pagehide", () => speechSynthesis.cancel(), options);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  readNews();
  return () => {
    observer.disconnect();
    controller.abort();
    speechSynthesis.cancel();
  };
}
