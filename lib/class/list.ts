// The class list: who is on it, and who has which picture.
import { digestOf } from "../game/canonical.ts";
import { looksOf, tidyName } from "../progress/roster.ts";
import { MAX_PUPILS, type KeptPupil } from "../teach/pupils.ts";

type Named = Pick<KeptPupil, "name">;

export function pupilCalled<P extends Named>(pupils: readonly P[], name: string): P | undefined {
  return pupils.find((pupil) => looksOf(pupil.name) === looksOf(name));
}

const { compare: bySpelling } = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** Whom a child means by what she typed. She may leave out accents and punctuation, unless two names then match. */
export function meantBy<P extends Named>(listed: readonly P[], typed: string): P | undefined {
  const alike = listed.filter(({ name }) => bySpelling(looksOf(name), looksOf(typed)) === 0);
  return alike.length === 1 && looksOf(typed) ? alike[0] : pupilCalled(alike, typed);
}

/**
 * Lists a pupil, with a picture of her own if she is new. Her id comes from `salt`, so that two of the
 * teacher's tabs give her the same one.
 */
export function withPupil(pupils: readonly KeptPupil[], name: string, salt: string): readonly KeptPupil[] {
  const known = pupilCalled(pupils, name);
  if (known?.isListed || (!known && pupils.length >= MAX_PUPILS)) return pupils;
  if (known) return pupils.map((each) => (each === known ? { ...each, isListed: true } : each));
  const taken = new Set(pupils.map((each) => each.picture));
  let picture = 0;
  while (taken.has(picture)) picture += 1;
  const id = digestOf(salt + looksOf(name)) + digestOf(looksOf(name) + salt);
  return [...pupils, { id, name: tidyName(name), picture, isListed: true }];
}

/** The list becomes these names. Whoever is left off it stays, unlisted, if `isKept`. Null if there is no room. */
export function withList(
  pupils: readonly KeptPupil[],
  names: readonly string[],
  salt: string,
  isKept: (id: string) => boolean,
): readonly KeptPupil[] | null {
  const named = names.map((name) => pupilCalled(pupils, name));
  const staying = pupils
    .filter((pupil) => named.includes(pupil) || isKept(pupil.id))
    .map((pupil) => ({ ...pupil, isListed: false }));
  const all = names.reduce<readonly KeptPupil[]>((each, name) => withPupil(each, name, salt), staying);
  return names.every((name) => pupilCalled(all, name)) ? all : null;
}
