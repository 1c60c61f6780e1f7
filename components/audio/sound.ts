/** Each is a few notes, in semitones above the C above middle C. */
const TUNES = {
  mark: [-5],
  right: [4, 7, 12],
  "not-yet": [-3, -5],
  finished: [0, 4, 7, 12, 7, 12, 16],
} as const;

export type Sound = keyof typeof TUNES;

const C_HERTZ = 523.25;
const BEAT_SECONDS = 0.1;
const VOLUME = 0.07;

let context: AudioContext | undefined;

/** Safari wakes sound only for a tap, so call this during one if the notes are to follow later. */
export function wakeSound(): void {
  if (context && context.state !== "running") context.resume().catch(() => undefined);
}

/** Plays soft, xylophone-like notes. A device that cannot is simply silent. */
export function playSound(sound: Sound): void {
  if (typeof AudioContext === "undefined") return;
  const audio = (context ??= new AudioContext());
  wakeSound();
  TUNES[sound].forEach((semitones, beat) => {
    const start = audio.currentTime + beat * BEAT_SECONDS;
    const end = start + (sound === "mark" ? 0.12 : 0.45);
    const note = audio.createOscillator();
    const loudness = audio.createGain();
    note.frequency.value = C_HERTZ * 2 ** (semitones / 12);
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.008);
    loudness.gain.exponentialRampToValueAtTime(0.0001, end);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(end);
  });
}
