import { useMemo } from "react";
import { orThrow } from "@/lib/game/parsed.ts";
import { queryOf, type LinkParams } from "@/lib/input/query.ts";
import {
  fragmentOf,
  parsePuzzle,
  readBoards,
  readSetWords,
  type SetFaults,
  type SetWords,
} from "@/lib/puzzles/boards.ts";
import { readSetSpec, readThemes, setLinkParams } from "@/lib/puzzles/link.ts";
import { puzzleSet, type PuzzleSet, type SetSpec } from "@/lib/puzzles/set.ts";
import { puzzleVoice } from "@/lib/text/puzzles.ts";
import { useHash, useParams } from "../address/url.ts";

/** A link with no seed always gives the same sheet, so a bookmark and its answer key stay in step. */
const FIRST_SEED = "1";
const DEFAULT_SPEC: SetSpec = orThrow(readSetSpec(new URLSearchParams(), FIRST_SEED));
const NO_WORDS: SetWords = { title: "", notes: [] };

export interface SetLink {
  /** What the link asks for or, if it is refused, something for the controls to start again from. Null for her own boards. */
  readonly spec: SetSpec | null;
  /** The count as it was typed, which may not be a usable number yet. */
  readonly countText: string;
  readonly params: LinkParams;
  readonly words: SetWords;
  /** Null until the link has been read, and if it is refused. */
  readonly set: PuzzleSet | null;
  readonly refusal: string | null;
}

function readOwnLink(query: URLSearchParams, hash: string): SetLink {
  const [puzzles, words] = [readBoards(query, parsePuzzle), readSetWords(hash)];
  const link = {
    spec: null,
    countText: "",
    params: { boards: query.getAll("boards").join() },
    words: words.ok ? words.value : NO_WORDS,
  };
  const refused = (faults: SetFaults): SetLink => ({ ...link, set: null, refusal: puzzleVoice.say(faults) });
  if (!puzzles.ok) return refused(puzzles.error.fact);
  if (!words.ok) return refused(words.error.fact);
  return { ...link, set: { puzzles: puzzles.value, shortfall: null }, refusal: null };
}

function readSeededLink(query: URLSearchParams | null): SetLink {
  const countText = query?.get("count") ?? String(DEFAULT_SPEC.count);
  const linkTo = (spec: SetSpec, set: PuzzleSet | null, refusal: string | null): SetLink => ({
    spec,
    countText,
    params: setLinkParams(spec),
    words: NO_WORDS,
    set,
    refusal,
  });
  if (!query) return linkTo(DEFAULT_SPEC, null, null);
  const spec = readSetSpec(query, FIRST_SEED);
  if (spec.ok) return linkTo(spec.value, puzzleSet(spec.value), null);

  const named = readThemes(query);
  const themes = named.ok && named.value.length > 0 ? named.value : DEFAULT_SPEC.themes;
  const seeded = readSetSpec(new URLSearchParams({ seed: query.get("seed") ?? "" }), FIRST_SEED);
  return linkTo(
    { ...(seeded.ok ? seeded.value : DEFAULT_SPEC), themes },
    null,
    puzzleVoice.say(spec.error.fact),
  );
}

/** The puzzle set that the address describes, by `boards` or else by `theme`, `count` and `seed`. */
export function useSetLink(): SetLink {
  const [query, hash] = [useParams(), useHash()];
  return useMemo(
    () => (query?.has("boards") ? readOwnLink(query, hash) : readSeededLink(query)),
    [query, hash],
  );
}

/** The same set on another page. */
export function setLinkTo(path: string, { params, words }: SetLink, more: LinkParams = {}): string {
  return path + queryOf({ ...params, ...more }) + fragmentOf(words);
}
