// Reads the coach's sentences back into facts, as a person would. It uses neither messages/ nor lib/.
import { faultIn } from "./coach-claims.ts";
import { distinct, NAIVE_GAMES, sameSet, sceneOf } from "./naive-games.ts";
import { en } from "./readings/en.ts";
import { es } from "./readings/es.ts";
import { lineFinder } from "./readings/parts.ts";

export const READINGS = { en, es };
export const linesNamedIn = lineFinder(en.namesOf);

/** One reader for each way of making a sentence's choices. It reads from the start of a text. */
function readersOf(sentence, { PHRASES }) {
  const wordings = [sentence]
    .flat()
    .reduce(
      (starts, part) =>
        starts.flatMap(([start, told]) =>
          (Array.isArray(part) ? part : [[part]]).map(([words, more]) => [start + words, [...told, more]]),
        ),
      [["", []]],
    );
  return wordings.map(([wording, told]) => {
    const slots = [];
    const source = wording.replaceAll(".", "\\.").replace(/<(\w+) ?([\w-]+)?>/g, (_, name, kind = "mark") => {
      slots.push({ name, meaningOf: PHRASES[kind][1] });
      return `(${PHRASES[kind][0]})`;
    });
    const pattern = new RegExp(`^${source}(?: |$)`, "i");
    return (text, game) => {
      const [matched, ...phrases] = pattern.exec(text) ?? [];
      if (!matched) return [];
      const read = {};
      for (const [index, { name, meaningOf }] of slots.entries()) {
        const meaning = meaningOf(phrases[index], game);
        if (name in read && read[name] !== meaning) return [];
        read[name] = meaning;
      }
      for (const more of told) Object.assign(read, typeof more === "function" ? more(read) : more);
      return { read, length: matched.length };
    };
  });
}

const readersIn = (reading) =>
  new Map(
    Object.entries(reading.SENTENCES).flatMap(([prefix, sentences]) =>
      Object.entries(sentences).map(([key, sentence]) => [`${prefix}.${key}`, readersOf(sentence, reading)]),
    ),
  );
const READERS = Object.fromEntries(
  Object.entries(READINGS).map(([language, reading]) => [language, readersIn(reading)]),
);

function isSame(said, read, game, { namesOf }) {
  const items = [said].flat();
  if (items[0]?.squares) {
    const names = items.map(({ squares }) => namesOf(squares, game.side)[0]);
    return Array.isArray(read) && sameSet(read, lineFinder(namesOf)(names.join(), game));
  }
  if (Array.isArray(said)) return Array.isArray(read) && sameSet(said, read);
  return said.outcome ? said.outcome === read?.outcome && said.moves === read.moves : said === read;
}

/** What a reader of `sentence` would get wrong about the fact, or null if they get every argument back. */
export function misreadingOf(sentence, { tag, ...args }, game, language) {
  const reading = READERS[language]
    .get(tag)
    ?.flatMap((reader) => reader(sentence, game))
    .find(({ length }) => length === sentence.length);
  if (!reading) return "not understood";
  const { unspoken, ...read } = reading.read;
  const names = distinct([...Object.keys(args), ...Object.keys(read)]).filter(
    (name) => name !== "side" && name !== unspoken,
  );
  return (
    names.find((name) => !(name in args) || !isSame(args[name], read[name], game, READINGS[language])) ?? null
  );
}

const REASON_READERS = Object.keys(en.SENTENCES.coach).flatMap((key) =>
  READERS.en.get(`coach.${key}`).map((reader) => [`coach.${key}`, reader]),
);

/** The first sentence about a standard move that is false or not understood, or null if all are true. */
export function untruthIn(text, board, turn, square) {
  const game = NAIVE_GAMES.standard;
  const scene = sceneOf(game.at(board, turn), square);
  for (let rest = text; rest !== "";) {
    const [found] = REASON_READERS.flatMap(([tag, reader]) =>
      [reader(rest, game)].flat().map((reading) => ({ tag, ...reading })),
    ).sort((first, second) => second.length - first.length);
    if (!found) return `not understood: ${rest}`;
    if (faultIn({ tag: found.tag, ...found.read }, scene)) return `false: ${rest.slice(0, found.length)}`;
    rest = rest.slice(found.length);
  }
  return null;
}
