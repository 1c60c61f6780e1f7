// Finds boards and games in lists and dictionaries, as programs print them.
import JSON5 from "json5";
import type { PasteFact } from "#messages/paste";
import { isSquare, SQUARES } from "../../game/board.ts";
import type { Vocabulary } from "../../text/vocabulary.ts";
import { isProse } from "./asides.ts";
import { areCells, NUMBERINGS, readCells } from "./cells.ts";
import type { Find, Finds } from "./draft.ts";
import { readGrid } from "./grid.ts";
import { readMoveList } from "./moves.ts";
import { squareNamed } from "./places.ts";

/** Every number and bare word is read as a string. */
type Data = string | Data[] | { [key: string]: Data };

const TOKEN = /"[^"\n]*"|'[^'\n]*'|(?:#|\/\/).*|[[\](){}:,;]|[^\s[\](){}:,;"']+/g;
const MAX_DEPTH = 8;
const isComment = (token: string): boolean => token.startsWith("#") || token.startsWith("//");

/** Respells Python, Java and NumPy as JSON5. Each key gains a space, since objects put numeric keys in order. */
function parse(tokens: readonly string[]): Data | null {
  const [openers, closers] = tokens.includes(":") ? ["([", ")]"] : ["([{", ")]}"];
  const json = tokens.map((token, index) => {
    if (":,)]}".includes(token)) return closers.includes(token) ? "]" : token;
    const comma = "([{:,".includes(tokens[index - 1] ?? "") ? "" : ",";
    if ("([{".includes(token)) return comma + (openers.includes(token) ? "[" : token);
    const value = token.replace(/^["']|["']$|^(-?\d)\.$/g, "$1");
    return comma + JSON.stringify(tokens[index + 1] === ":" ? ` ${value}` : value);
  });
  try {
    return JSON5.parse<Data>(json.join(""));
  } catch {
    return null;
  }
}

const isText = (data: Data): data is string => typeof data === "string";

function written(data: Data): string {
  if (isText(data)) return data;
  const fields = Object.entries(data).map(([key, value]) => `${key.trim()} ${written(value)}`);
  return Array.isArray(data) ? `[${data.map(written).join()}]` : fields.join();
}

function fromCells(cells: readonly Data[], words: Vocabulary, ...notes: PasteFact[]): Find | null {
  const tokens = cells.map((cell) => written(cell).trim() || ".");
  if (tokens.length !== 9 || !areCells(tokens, words)) return null;
  const read = readCells(tokens, words, ...notes);
  // Nine different numbers are a game.
  return !read.ok && new Set(tokens.map(Number)).size === 9 ? null : read;
}

/** A list of nine squares, or of three rows. */
function fromList(list: readonly Data[], words: Vocabulary): Find | null {
  const rows = list.map((row) => (isText(row) ? [...row] : Array.isArray(row) ? row : []));
  return fromCells(rows.length === 3 && rows.every((row) => row.length === 3) ? rows.flat() : list, words);
}

/** A dictionary with a key for each square: its number, or a name such as top-L. */
function fromKeys(data: Readonly<Record<string, Data>>, words: Vocabulary): Find | null {
  const [keys, values] = [Object.keys(data).map((key) => key.trim()), Object.values(data)];
  if (keys.join("") === "789456123") return fromCells(values, words, { tag: "paste.note.number-pad" });
  const first = keys.includes("0") ? 0 : 1;
  const spelt = (_: string, initial: string): string =>
    ` ${words.sides.find((side) => side.startsWith(initial.toLowerCase()))}`;
  const squares = keys.map(
    (key) => squareNamed(key.replace(/[-_ ](\p{L})$/u, spelt), words) ?? Number(key) + 1 - first,
  );
  if (keys.length === 0 || !squares.every(isSquare)) return null;
  const cells = SQUARES.map((square) => values[squares.indexOf(square)] ?? "");
  if (NUMBERINGS.includes(keys.join("")) || Number.isNaN(Number(keys[0]))) return fromCells(cells, words);
  return fromCells(cells, words, { tag: "paste.note.squares", first, last: first + 8 });
}

/** Names, and fields that hold no position, are left as lines of text, where they may still give the turn. */
function search(data: Data, key: string, words: Vocabulary): Finds {
  const said = written(data);
  const game = words.has(key, "moves") ? readMoveList(said, [], words) : null;
  const only = (read: Find | null): Finds => {
    if (read) return { found: [read], rest: key };
    return {
      found: [],
      rest: ["", "[]", "none", "null"].includes(said.toLowerCase()) ? "" : `${key}: ${said}`,
    };
  };
  if (game?.ok) return only(game);
  if (isText(data))
    return only(said.length < 9 ? game : (readGrid(said.includes("\n") ? said : `"${said}"`, words) ?? game));
  const board = Array.isArray(data) ? fromList(data, words) : fromKeys(data, words);
  if (board) return only(board);

  const isOwnAnswer = Object.keys(data).some((name) => name.trim() === "failingForks");
  const inner = Object.entries(data).flatMap(([name, value]) => {
    // The rest of the command's own answer follows from its position and turn.
    if (isOwnAnswer && !["position", "turn"].includes(name.trim())) return [];
    // Beside a board of 1 and -1, those numbers name the sides.
    const isSide = words.has(name, "turn", "player") && /[[,]-1/.test(said);
    const side = isSide && { "1": "X", "-1": "O" }[written(value)];
    return search(side || value, Array.isArray(data) ? key : name.trim(), words);
  });
  const found = inner.flatMap((each) => each.found);
  if (found.length > 0) return { found, rest: inner.map((each) => each.rest).join("\n") };
  // With no board to be found, the field that should hold one may hold a game.
  const [name, moves] = Object.entries(data).find(([each]) => /^ (board|position)$/.test(each)) ?? [];
  if (moves === undefined || !isText(moves)) return only(game);
  const others = Object.entries(data).filter(([each]) => each !== name);
  return search({ ...Object.fromEntries(others), " moves": moves }, key, words);
}

/** Brackets that hold no position stay in `rest`, and so do the comments of those that hold one. */
export function findLiterals(text: string, words: Vocabulary): Finds {
  const found: Find[] = [];
  let [rest, from, start, depth] = ["", 0, 0, 0];
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}]|\((?=\s*[[("'\d-])|\)/g)) {
    const opens = "[{(".includes(bracket);
    if (opens && depth++ === 0) start = index;
    if (depth > MAX_DEPTH) break;
    if (opens || depth === 0 || --depth > 0) continue;
    const source = text.slice(start, index + 1).replaceAll("=>", ":");
    // Words with nothing to part them are a remark in brackets.
    if (!/[,:;]/.test(source) && isProse(source, words)) continue;
    const tokens = (source.match(TOKEN) ?? []).map((token) => (token === ";" ? "," : token));
    const data = parse(tokens.filter((token) => !isComment(token)));
    const finds = data && search(data, "", words);
    if (!finds || finds.found.length === 0) continue;
    found.push(...finds.found);
    rest += [text.slice(from, start), finds.rest, ...tokens.filter(isComment), ""].join("\n");
    from = index + 1;
  }
  return { found, rest: rest + text.slice(from) };
}
