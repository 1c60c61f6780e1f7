// Which of a device's voices speaks. The names of Apple's voices come from Readium Speech's lists.

export interface Voice {
  readonly name: string;
  readonly lang: string;
  readonly localService: boolean;
  readonly voiceURI?: string;
}

/** Apple's natural voices. A novelty's name is translated on the device, so only the good ones can be listed. */
const NATURAL =
  /^(Ava|Zoe|Allison|Nicky|Samantha|Joelle|Evan|Nathan|Tom|Alex|Aaron|Kate|Stephanie|Serena|Martha|Jamie|Oliver|Daniel|Arthur|Matilda|Karen|Catherine|Lee|Gordon|Aman|Tara|Isha|Sangeeta|Veena|Rishi|Moira|Tessa|Fiona|Marisol|M[oó]nica|Jorge|Ang[eé]lica|Paulina|Juan|Isabela|Diego|Francisca|Soledad|Jimena|Carlos)\b/;
/** Eloquence, by its address or its names, Apple's oldest engine, which has the novelties, and eSpeak. */
const ROBOTIC =
  /^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley)\b|eloquence|speech\.synthesis\.voice|espeak/i;

/** Android writes `es_ES`, which its own engine then refuses. */
export function tagOf({ lang }: Voice): string {
  return lang.replaceAll("_", "-");
}

function qualityOf({ name, voiceURI = "" }: Voice): number {
  return NATURAL.test(name) ? 2 : ROBOTIC.test(`${name} ${voiceURI}`) ? 0 : 1;
}

/** Only a voice on the device itself, since any other would send the text away. Its quality counts before its accent. */
export function bestVoice<V extends Voice>(
  voices: readonly V[],
  locale: string,
  deviceLanguages: readonly string[],
): V | undefined {
  const [language] = locale.split("-");
  const regionOf = (tag: string): string | undefined => tag.split("-")[1]?.toUpperCase();
  // The locale's own region if it names one, then the device's: as it speaks this language, or else any other.
  const asked = deviceLanguages.filter((tag) => tag.startsWith(`${language}-`));
  const regions = [locale, ...asked, ...deviceLanguages].flatMap((tag) => regionOf(tag) ?? []);
  function distanceOf(voice: V): number {
    const place = regions.indexOf(regionOf(tagOf(voice)) ?? "");
    return place < 0 ? regions.length : place;
  }
  return voices
    .filter((voice) => voice.localService && tagOf(voice).toLowerCase().split("-")[0] === language)
    .sort((a, b) => qualityOf(b) - qualityOf(a) || distanceOf(a) - distanceOf(b))[0];
}
