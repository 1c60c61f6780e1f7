// The tests that every collection of the coach's facts must pass.
import compile from "icu-minify/compile";
import { describe, expect, test } from "vitest";
import { pick, seeded } from "../../lib/game/random.ts";
import { catalogue } from "../../lib/text/catalogue.ts";
import { argumentsOf, readMessages } from "../../scripts/messages/read.ts";
import { faultIn, NO_CLAIM } from "./coach-claims.ts";
import { misreadingOf, READINGS } from "./coach-reading.ts";
import { importIn } from "./languages.ts";
import { distinct, keyOf, origin, target } from "./naive-games.ts";
import { flip } from "./naive.ts";

const messagesIn = (language) =>
  new Map(
    Object.entries({ coach: "", hints: "", reasons: "", play: "warning.", present: "hands.for-" }).flatMap(
      ([feature, prefix]) =>
        Object.entries(readMessages(`messages/${language}/${feature}.json`))
          .filter(([key]) => key.startsWith(prefix))
          .map(([key, message]) => [`${feature}.${key}`, message]),
    ),
  );

const ONLY_IN_OTHER_GAMES =
  /^reasons\.(?!most-traps)|^coach\.(drawn-by-repeats|won-by-default|repeated|must-slide|outlook-hopeless|caption\.goes-on|title\.(picked-up|stuck|choose-piece|out-of-reach)|tap\.(place-first|slide-it|stuck|choose-piece|reach))$/;
const CLAIMING = [...messagesIn("en").keys()].filter((tag) => !NO_CLAIM.test(tag));
export const STANDARD_TAGS = CLAIMING.filter((tag) => !ONLY_IN_OTHER_GAMES.test(tag));
export const OTHER_GAMES_TAGS = CLAIMING.filter((tag) => ONLY_IN_OTHER_GAMES.test(tag));

/** Collects facts with their scenes, by tag. `hear` takes facts and remarks, in any nesting of lists. */
export function listener() {
  const heard = new Map();
  function hear(scene, said) {
    if (!said) return;
    if (!said.tag)
      return (said.title ? [said.title, said.text, said.more] : said).forEach((each) => hear(scene, each));
    if (!heard.has(said.tag)) heard.set(said.tag, []);
    heard.get(said.tag).push({ fact: said, scene });
  }
  return { heard, hear };
}

const COUNTS = ["count", "open", "moves", "losing", "replies", "threats", "step", "last", "side"];
const LINES = ["blocked", "finished", "threat", "fork", "cut"];
const CHOICES = {
  grade: ["mistake", "slower", "quicker", "try", "best"],
  group: ["corners", "edges", "listed"],
  outcome: ["win", "draw", "loss"],
};

/** Every near miss for an argument. */
function corruptionsOf(name, value, game) {
  const lines = game.lines.map((squares) => ({ squares, side: game.side }));
  const others = (items, taken) => items.filter((item) => !taken.map(keyOf).includes(keyOf(item)));
  if (typeof value === "boolean") return [!value];
  if (value === "X" || value === "O") return [flip(value)];
  if (name in CHOICES) return others(CHOICES[name], [value]);
  if (Array.isArray(value)) {
    const absent = others(LINES.includes(name) ? lines : game.squares, value);
    return [
      ...absent.map((item) => [...value, item]),
      ...value.flatMap((_, index) => [
        value.toSpliced(index, 1),
        ...absent.map((item) => value.with(index, item)),
      ]),
    ];
  }
  if (COUNTS.includes(name)) return [value - 1, value + 1];
  if (value.squares) return others(lines, [value]);
  if (typeof value === "object")
    return Object.keys(value).flatMap((key) =>
      corruptionsOf(key, value[key], game).map((wrong) => ({ ...value, [key]: wrong })),
    );
  if (!origin(value)) return others(game.squares, [value]);
  return others(
    game.squares.flatMap((square) => [square, `${square}-${target(value)}`, `${origin(value)}-${square}`]),
    [value],
  );
}

const OTHER_JOINER = { or: "and", and: "or", o: "y", y: "o" };

/** The message with two arguments of one type changing places, or with one "or" for "and", or the reverse. */
function garblingsOf(message) {
  const types = [...argumentsOf(message)].filter(([name]) => name !== "side?");
  const swaps = types.flatMap(([first, type], index) =>
    types
      .slice(index + 1)
      .filter(([, other]) => other === type)
      .map(([second]) =>
        message.replace(new RegExp(`(?<=\\{)(${first}|${second})(?=[_,}])`, "g"), (name) =>
          name === first ? second : first,
        ),
      ),
  );
  const joiners = [...message.matchAll(/(?<=[_ ])(or|and|o|y)(?=[_ }])/g)].map(
    ({ 0: joiner, index }) =>
      message.slice(0, index) + OTHER_JOINER[joiner] + message.slice(index + joiner.length),
  );
  return [...swaps, ...joiners];
}

function wordingOf(message, { LOCALE, withForms }) {
  const t = catalogue("any", [LOCALE], { message: compile(message) }, withForms);
  return (fact) => t("message", fact);
}

const describeCase = ({ fact, scene }) => `${scene.before.key} ${scene.move ?? ""} ${JSON.stringify(fact)}`;
const SAMPLE = 40;

/**
 * `tags` must all have been heard. `stillTrue` says why a corruption may pass: each entry has the
 * arguments it is for, as "tag argument", and a test of the old value, the new one and the scene.
 */
export function testTruth(heard, tags, stillTrue) {
  const claiming = [...heard].filter(([tag]) => !NO_CLAIM.test(tag));
  const wordings = new Map();
  /** One case for each different thing said with a tag. */
  function differentCases(tag) {
    if (!wordings.has(tag)) {
      const keyed = (heard.get(tag) ?? []).map((each) => [
        each.scene.before.game.lines.length + JSON.stringify(each.fact),
        each,
      ]);
      wordings.set(tag, [...new Map(keyed).values()]);
    }
    return wordings.get(tag);
  }

  test("every argument of every fact is true", () => {
    const faults = [...heard.values()].flatMap((cases) =>
      cases
        .filter(({ fact, scene }) => faultIn(fact, scene))
        .slice(0, 2)
        .map((each) => `${faultIn(each.fact, each.scene)}: ${describeCase(each)}`),
    );
    expect(faults).toEqual([]);
  });

  test("every message that makes a claim is met", () => {
    expect(tags.filter((tag) => !heard.has(tag))).toEqual([]);
  });

  describe.each(Object.keys(READINGS))("in %s", (language) => {
    const messages = messagesIn(language);
    const misreading = (word, { fact, scene }) => misreadingOf(word(fact), fact, scene.before.game, language);

    test("a reader gets every argument back", async () => {
      const forms = await importIn(language, "lib/text/forms.ts");
      const faults = claiming.flatMap(([tag]) => {
        const word = wordingOf(messages.get(tag), forms);
        const wrong = differentCases(tag).find((each) => misreading(word, each));
        return wrong ? `${misreading(word, wrong)}: “${word(wrong.fact)}” ${describeCase(wrong)}` : [];
      });
      expect(faults).toEqual([]);
    });

    test("a message with its roles or its joining words mixed up is caught", async () => {
      const forms = await importIn(language, "lib/text/forms.ts");
      const garblings = tags.flatMap((tag) =>
        garblingsOf(messages.get(tag)).map((message) => ({ tag, message })),
      );
      const missed = garblings.filter(({ tag, message }) => {
        const [word, rightWord] = [wordingOf(message, forms), wordingOf(messages.get(tag), forms)];
        // A garbled branch that no position reaches, such as the "or" of a list that never has two items, misleads nobody.
        const changed = differentCases(tag).find(({ fact }) => word(fact) !== rightWord(fact));
        return changed && !misreading(word, changed);
      });
      expect(garblings.length).toBeGreaterThan(30);
      expect(missed).toEqual([]);
    });
  });

  test("corrupting any argument is caught, unless the statement stays true for a known reason", () => {
    const random = seeded(13);
    const unexplained = new Map();
    const used = new Set();
    for (const [tag, cases] of claiming) {
      // Half are drawn from the different wordings, so that rare ones get their turn.
      const sample = Array.from({ length: SAMPLE }, (_, index) =>
        pick(index % 2 ? cases : differentCases(tag), random),
      );
      for (const { fact, scene } of distinct(sample)) {
        for (const [name, value] of Object.entries(fact).filter(([key]) => key !== "tag")) {
          for (const wrong of corruptionsOf(name, value, scene.before.game)) {
            if (faultIn({ ...fact, [name]: wrong }, scene)) continue;
            const reason = stillTrue.find(
              (each) => each.for.includes(`${tag} ${name}`) && each.holds(value, wrong, scene, fact),
            );
            if (reason) used.add(reason);
            else
              unexplained.set(
                `${tag} ${name}`,
                `${name} ${JSON.stringify(wrong)} in ${describeCase({ fact, scene })}`,
              );
          }
        }
      }
    }
    expect([...unexplained.values()]).toEqual([]);
    expect(stillTrue.filter((reason) => !used.has(reason)).map(({ why }) => why)).toEqual([]);
  });
}
