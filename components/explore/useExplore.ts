import { useMemo, useState } from "react";
import type { Overlay } from "@/lib/coach/overlays.ts";
import { analysisParams, readAnalysis } from "@/lib/explore/address.ts";
import { recordOnBoard, type AnalysisBoard, type MoveLine } from "@/lib/explore/analysis.ts";
import { readSearchPlace, type SearchPlace } from "@/lib/explore/searchPlace.ts";
import type { Refusal } from "@/lib/game/parsed.ts";
import type { GameRecord } from "@/lib/game/record.ts";
import type { Move } from "@/lib/game/rules.ts";
import { viewsIn, type Game } from "@/lib/games/game.ts";
import { gameParams, showParams } from "@/lib/input/link.ts";
import { queryOf } from "@/lib/input/query.ts";
import { useHistoryMemo, useParams } from "../address/url.ts";
import { useKeyedState } from "../ui/useKeyedState.ts";
import { changesFor, lossesIn, scriptIn, type Changes, type Loss } from "./changes.ts";

export interface ExploreControls {
  /** False in the prerendered page. */
  readonly known: boolean;
  /** A link to what is on screen. */
  readonly href: string;
  readonly problems: readonly Refusal[];
  readonly show: readonly Overlay[];
  /** The view that the link asks for, which may not exist. Null until the link is known. */
  readonly view: string | null;
  /** The same object until the lines or the cursor change. */
  readonly analysis: AnalysisBoard;
  /** The same object until it changes. */
  readonly search: SearchPlace;
  readonly record: GameRecord<Move>;
  readonly script: MoveLine;
  /** What can be restored. */
  readonly loss: Loss | undefined;
  /** The last move was refused, for want of room in the link. */
  readonly isFull: boolean;
  readonly changes: Changes;
}

const NO_PARAMS = new URLSearchParams();

/** The address is the only copy of Explore's state. This is the same object until that changes. */
export function useExplore(game: Game): ExploreControls {
  const { rules } = game;
  const linked = useParams();
  const params = linked ?? NO_PARAMS;
  const read = readAnalysis(params, rules);
  const written = useMemo(() => analysisParams(read.analysis, rules), [read, rules]);
  const text = queryOf(written);
  const [analysis] = useKeyedState(text, read.analysis);
  const place = readSearchPlace(params);
  const [search] = useKeyedState(JSON.stringify(place), place);
  const [fullAt, setFullAt] = useState<string | null>(null);
  const changes = useMemo(() => changesFor(game, setFullAt), [game]);
  const memo = useHistoryMemo();
  const isFull = fullAt === text;

  return useMemo(
    () => ({
      known: linked !== null,
      href: `/explore/${queryOf({
        position: null,
        turn: null,
        ...Object.fromEntries(linked ?? []),
        ...gameParams(game),
        ...(viewsIn(game).length === 1 && { view: null }),
        ...written,
        ...showParams(read.show),
      })}`,
      problems: read.problems,
      show: read.show,
      view: linked && (linked.get("view") || "tree"),
      analysis,
      search,
      record: recordOnBoard(analysis),
      script: linked ? scriptIn(linked, game.rules) : [],
      loss: lossesIn(memo)[0],
      isFull,
      changes,
    }),
    [game, linked, read, written, analysis, search, memo, isFull, changes],
  );
}
