// Stand-ins for tablets' speech engines, each with the habits that its own source code shows.

const local = (name, lang, voiceURI = name) => ({ name, lang, voiceURI, localService: true });

const ENGINES = {
  /** It goes by `lang` alone, lists its voices late, and writes their languages with an underscore. */
  android: {
    needsLang: true,
    isLate: true,
    voices: [local("English United Kingdom", "en_GB"), local("Spanish Spain", "es_ES")],
  },
  /** It drops whatever is said until a tap says something, with no event, and lists its worst voices first. */
  ios: {
    needsTap: true,
    voices: [
      local("Eddy", "en-GB", "com.apple.eloquence.en-GB.Eddy"),
      local("Bubbles", "en-US", "com.apple.speech.synthesis.voice.Bubbles"),
      local("Eddy", "es-ES", "com.apple.eloquence.es-ES.Eddy"),
      local("Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"),
      local("Mónica", "es-ES", "com.apple.voice.compact.es-ES.Monica"),
    ],
  },
  remote: { voices: [{ name: "Remote", lang: "en-GB", localService: false }] },
};

/** Runs in the page. `heard` gets what a listener would hear. */
function install({ voices, needsLang, needsTap, isLate }) {
  window.heard = [];
  let [listed, isUnlocked] = [isLate ? [] : voices, !needsTap];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const engine = Object.assign(new EventTarget(), {
    getVoices: () => listed,
    cancel() {},
    speak(utterance) {
      isUnlocked ||= window.event?.type === "click" && window.event.isTrusted;
      if (!isUnlocked) return;
      const byLang = voices.find(({ lang }) => lang.replace("_", "-") === utterance.lang) ?? voices[0];
      window.heard.push({ voice: (needsLang ? byLang : utterance.voice).name, text: utterance.text });
      queueMicrotask(() => {
        utterance.onstart?.();
        utterance.onend?.();
      });
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: engine });
  addEventListener("load", () => {
    listed = voices;
    engine.dispatchEvent(new Event("voiceschanged"));
  });
}

export const installEngine = (page, name) => page.addInitScript(install, ENGINES[name]);

export const heardOn = (page) => page.evaluate(() => window.heard ?? []);
