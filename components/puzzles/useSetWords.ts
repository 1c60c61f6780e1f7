import { useMemo } from "react";
import type { Parsed } from "@/lib/game/parsed.ts";
import { readSetWords, type SetFaults, type SetWords } from "@/lib/puzzles/boards.ts";
import { useHash, useParams } from "../address/url.ts";

/** The teacher's title and notes. They are empty unless the address is of her own set. */
export function useSetWords(): Parsed<SetWords, SetFaults> {
  const hash = useHash();
  const isOwn = useParams()?.has("boards");
  return useMemo(() => readSetWords(isOwn ? hash : ""), [isOwn, hash]);
}
