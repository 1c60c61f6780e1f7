// The one list of what is kept. Export, import, undo, reset and the storage notice know nothing else.
import * as v from "valibot";
import { LANGUAGES, MAX_PROGRAM, type Language } from "../code/programs.ts";
import { joinedBy, ranked } from "../game/canonical.ts";
import type { GameId } from "../games/game.ts";
import { GAMES } from "../games/games.ts";
import { SchoolingSchema } from "../labs/menace/saved.ts";
import { PatternRunSchema } from "../proof/patterns.ts";
import { WallSchema, withDebtsOf } from "../proof/wall.ts";
import { isPlayed, mergedSittings, seatsOf, sittingsSchema, type Sitting } from "../play/saved.ts";
import { CARD_IDS, type CardId } from "../players/cards.ts";
import { Id, listOf, Whole } from "../progress/fields.ts";
import {
  NO_RECORD,
  RecordSchema,
  RosterSchema,
  type LearnerRecord,
  type Roster,
} from "../progress/format.ts";
import { mergedRecord } from "../progress/merge.ts";
import { hasStarted } from "../progress/next-step.ts";
import { mergedRounds } from "../progress/practice/kept.ts";
import { isBegun, RoundSchema } from "../progress/practice/round.ts";
import { FIRST_ROSTER, withMember } from "../progress/roster.ts";
import { EMPTY_SHELF, mergedShelf, ShelfSchema, type SetShelf } from "../puzzles/shelf.ts";
import { PupilsSchema, type Pupils } from "../teach/pupils.ts";
import { work, type Kind, type Work } from "./kind.ts";

export const MAX_CERTIFICATE_NAME = 40;
export const MAX_RESULTS = 2000;

const Numbers = v.pipe(v.array(v.pipe(Whole, v.minValue(1), v.maxValue(9))), v.maxLength(9));
const Source = v.nullable(v.pipe(v.string(), v.maxLength(MAX_PROGRAM)));
const isDistinct = <T>(items: T[]): boolean => new Set(items).size === items.length;

const onePiece = (piece: unknown): Record<string, unknown> => (piece ? { it: piece } : {});
const piecesBy = <T>(items: readonly T[], idOf: (item: T) => string): Record<string, T> =>
  Object.fromEntries(items.map((item) => [idOf(item), item]));

const allOfBoth = <T>(later: readonly T[], other: readonly T[]): T[] =>
  joinedBy([...later, ...other], String, (first) => first);

const setting = (name: string, empty: boolean): Work<boolean> => work(name, { schema: v.boolean(), empty });

/** Plain text that means something only on this device. */
const note = (name: string, hasParts = false): Kind<unknown> => ({
  name,
  hasParts,
  owner: "device",
  version: 1,
  schema: v.unknown(),
  empty: null,
  merge: (ours) => ours,
});

const roster: Kind<Roster> = {
  name: "learners",
  owner: "device",
  version: 2,
  schema: RosterSchema,
  empty: FIRST_ROSTER,
  merge: (ours, theirs) => ({ ...theirs.learners.reduce(withMember, ours), current: theirs.current }),
};

const record: Kind<LearnerRecord> = {
  name: "record",
  owner: "learner",
  version: 1,
  schema: RecordSchema,
  empty: NO_RECORD,
  merge: mergedRecord,
  made: {
    topic: "record",
    piecesOf: (value) => onePiece((hasStarted(value) || value.events?.length) && value),
  },
};

const sets: Kind<SetShelf> = {
  name: "sets",
  owner: "teacher",
  version: 1,
  schema: ShelfSchema,
  empty: EMPTY_SHELF,
  merge: mergedShelf,
  made: {
    topic: "sets",
    piecesOf: (shelf) =>
      Object.fromEntries(shelf.sets.map(({ id, title, boards }) => [id, { title, boards }])),
  },
};

/** They are stored as the codes themselves, which carry their own version and checksum. */
const results: Kind<{ readonly version: 1; readonly codes: readonly string[] }> = {
  name: "results",
  owner: "teacher",
  version: 1,
  schema: v.object({ version: v.literal(1), codes: v.pipe(v.array(v.string()), v.maxLength(MAX_RESULTS)) }),
  empty: { version: 1, codes: [] },
  merge: (ours, theirs) => ({ ...ours, codes: [...new Set([...ours.codes, ...theirs.codes])] }),
  made: { topic: "results", piecesOf: ({ codes }) => piecesBy(codes, String) },
};

const pupils: Kind<Pupils> = {
  name: "pupils",
  owner: "teacher",
  version: 1,
  schema: PupilsSchema,
  empty: { version: 1, pupils: [] },
  merge: (ours, theirs) => ({
    ...ours,
    pupils: joinedBy(
      [...ours.pupils, ...theirs.pupils],
      ({ id }) => id,
      (first, second) => ranked(first, second, () => [])[0],
    ),
  }),
  made: { topic: "pupils", piecesOf: (value) => piecesBy(value.pupils, ({ id }) => id) },
};

export const MATCHES = Object.fromEntries(
  Object.values(GAMES).map((game) => [
    game.id,
    work<Sitting[]>(`matches:${game.id}`, {
      schema: sittingsSchema(game),
      empty: [],
      join: mergedSittings,
      made: {
        topic: "matches",
        piecesOf: (sittings) =>
          Object.fromEntries(
            sittings.flatMap((each) => (isPlayed(each.match) ? [[seatsOf(each), each.match]] : [])),
          ),
      },
    }),
  ]),
) as Readonly<Record<GameId, Work<Sitting[]>>>;

export const KEPT = {
  roster,
  record,
  sets,
  results,
  pupils,
  rounds: work("rounds", {
    schema: v.array(RoundSchema),
    empty: [],
    join: mergedRounds,
    made: { topic: "rounds", piecesOf: (rounds) => piecesBy(rounds.filter(isBegun), ({ id }) => id) },
  }),
  wall: work("wall", {
    schema: v.nullable(WallSchema),
    empty: null,
    join: (later, other) => (later && other ? withDebtsOf(later, other) : later),
    made: { topic: "wall", piecesOf: (wall) => onePiece(wall && wall.taps + wall.misses.length > 0 && wall) },
  }),
  /** A run at the pattern check. It is only read, and only until she has a wall. */
  patternRun: work("proof", {
    schema: v.nullable(PatternRunSchema),
    empty: null,
    made: {
      topic: "wall",
      piecesOf: (run) => onePiece(run && run.answers.length + run.misses.length > 0 && run),
    },
  }),
  /** Null until she types, and her nickname stands in. */
  certificateName: work("certificate-name", {
    schema: v.nullable(v.pipe(v.string(), v.maxLength(MAX_CERTIFICATE_NAME))),
    empty: null,
  }),
  menace: work("menace", {
    schema: v.nullable(SchoolingSchema),
    empty: null,
    made: { topic: "menace", piecesOf: (saved) => onePiece(saved?.games && saved) },
  }),
  /** Null until she has changed a card. */
  rules: work<readonly CardId[] | null>("rules", {
    schema: v.nullable(v.pipe(v.array(v.picklist(CARD_IDS)), v.check(isDistinct))),
    empty: null,
    made: { topic: "rules", piecesOf: onePiece },
  }),
  /** One for each language. It is null until she types. `height` is the rung that her last test reached. */
  program: work<{ readonly source: string | null; readonly height: number | null }>("program", {
    hasParts: true,
    schema: v.object({ source: Source, height: v.nullable(v.pipe(Whole, v.maxValue(5))) }),
    empty: { source: null, height: null },
    made: { topic: "programs", piecesOf: ({ source }) => onePiece(source) },
  }),
  programLanguage: work<Language>("program-language", { schema: v.picklist(LANGUAGES), empty: "python" }),
  /** The teacher's, one for each language. */
  adapter: {
    ...work<string | null>("adapter", {
      hasParts: true,
      schema: Source,
      empty: null,
      made: { topic: "adapters", piecesOf: onePiece },
    }),
    owner: "teacher" as const,
  },
  /** A step's game. Two tabs may both see it end, and its id makes it count once. */
  stepGame: work<{ readonly id: string; readonly moves: readonly number[] }>("game", {
    hasParts: true,
    schema: v.object({ id: v.string(), moves: Numbers }),
    empty: { id: "", moves: [] },
    made: { topic: "tasks", piecesOf: ({ moves }) => onePiece(moves.length > 1 && moves) },
  }),
  /** The squares, or the lines by their number, that she has found in a step. */
  found: work<readonly number[]>("found", {
    hasParts: true,
    schema: Numbers,
    empty: [],
    join: allOfBoth,
    made: { topic: "tasks", piecesOf: (found) => onePiece(found.length > 0 && found) },
  }),
  /** How many of a check's boards she has used up. */
  check: work("check", { hasParts: true, schema: Whole, empty: 0, join: Math.max }),
  bookmark: work("lesson", { hasParts: true, schema: Whole, empty: 0 }),
  /** The gestures that she has made, and so need not be shown. */
  gestures: work<readonly string[]>("gestures", {
    schema: listOf(Id, 20),
    empty: [],
    join: allOfBoth,
  }),
  /** The locale that she chose. */
  ownLanguage: work("own-language", { schema: v.nullable(Id), empty: null }),
  sounds: setting("sounds", true),
  readsAloud: setting("read-aloud", false),
  warnings: setting("warnings", false),
  /** The source of each learner's events in this browser. */
  source: note("source", true),
  /** A live class, on the teacher's device or a pupil's. */
  liveClass: note("class", true),
  /** The exercise that the teacher last marked and, in a tab, its files and results. */
  marking: note("marking", true),
  /** Text that could not be read, exactly as it was. */
  setAside: note("set-aside", true),
  /** Where release 0.1 kept all its learners, as a file holds them. */
  oldProgress: note("progress"),
  /** Where release 0.2 kept one language for the whole device. It stands for a learner who has none. */
  language: note("language"),
  languageOffered: note("language-offered"),
};

export const KINDS: readonly Kind[] = [...Object.values(KEPT), ...Object.values(MATCHES)];

/** The kind of the thing with this name, such as `menace`, `lesson:rules` or `pupil:ID:record`. */
export function kindOf(name: string): Kind | undefined {
  const [, pupil, own = name] = /^(pupil:[\w-]+:)(.+)/.exec(name) ?? [];
  const kind = KINDS.find((each) => (each.hasParts ? own.startsWith(`${each.name}:`) : own === each.name));
  if (!pupil) return kind;
  // The teacher's copy of what is a pupil's. To a person it is all part of that pupil's entry in `pupils`.
  return kind?.owner === "learner" ? { ...kind, owner: "teacher", made: undefined } : undefined;
}
