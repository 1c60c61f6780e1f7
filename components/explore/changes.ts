// What can be done to the analysis. Each change reads the address afresh, so none is stale and none changes between renders.
import type { Overlay } from "@/lib/coach/overlays.ts";
import { analysisParams, fitsInLink, readAnalysis } from "@/lib/explore/address.ts";
import {
  analysisOf,
  beginsWith,
  goneTo,
  linesOf,
  promoted,
  recordOnBoard,
  withOtherStarter,
  withoutLine,
  type AnalysisBoard,
  type MoveLine,
} from "@/lib/explore/analysis.ts";
import { starterOf } from "@/lib/game/position.ts";
import { readSearchPlace, searchPlaceParams, type SearchPlace } from "@/lib/explore/searchPlace.ts";
import { formatMoves, readMoves } from "@/lib/game/notation.ts";
import { emptyState, type Rules } from "@/lib/game/rules.ts";
import { viewsIn, type Game, type ViewName } from "@/lib/games/game.ts";
import { gameParams, showParams } from "@/lib/input/link.ts";
import { queryOf, type LinkParams } from "@/lib/input/query.ts";
import { currentMemo, currentParams, setParams } from "../address/url.ts";
import { currentWho } from "../stage/who.ts";

/** A change that loses something, with the analysis as it was. These are kept with the history entry, latest first. */
export interface Loss {
  readonly kind: "deleted" | "promoted" | "cleared" | "starter" | "restarted" | "replaced";
  readonly before: string;
  /** Nothing has been done since, so it is what Undo takes back. */
  readonly isLatest: boolean;
}
const MOST_LOSSES = 20;

export function lossesIn(memo: string | null): readonly Loss[] {
  return memo?.startsWith("[") ? (JSON.parse(memo) as Loss[]) : [];
}

/** While presenting, the line that the link came with. It is kept when the class plays something else. */
export function scriptIn(params: URLSearchParams, rules: Rules): MoveLine {
  if (currentWho() !== "class") return [];
  const { record, next } = readAnalysis(params, rules);
  const kept = params.get("script");
  if (kept !== null) return readMoves(record.start, kept, rules).moves;
  return next.length > 0 ? [...record.moves, ...next] : [];
}

export interface Changes {
  /** Goes to the position after these moves from the start. */
  readonly go: (moves: MoveLine) => void;
  /** Moves the cursor along its line, forwards or back. */
  readonly step: (by: number) => void;
  readonly promote: () => void;
  readonly deleteLine: () => void;
  readonly clear: () => void;
  readonly swapStarter: () => void;
  readonly open: (analysis: AnalysisBoard) => void;
  readonly restore: () => void;
  readonly setShow: (show: readonly Overlay[]) => void;
  readonly setView: (view: ViewName) => void;
  readonly setSearch: (change: Partial<SearchPlace>) => void;
}

/** `onFull` hears of a variation that the link has no room for. */
export function changesFor(game: Game, onFull: (analysis: string) => void): Changes {
  const { rules } = game;
  const now = (): AnalysisBoard => readAnalysis(currentParams(), rules).analysis;
  const losses = (): readonly Loss[] => lossesIn(currentMemo());
  const textOf = (analysis: AnalysisBoard): string => queryOf(analysisParams(analysis, rules));
  const boardOf = (analysis: AnalysisBoard): string => JSON.stringify(recordOnBoard(analysis));

  // Every change writes the whole state, which also clears what a bad link got wrong.
  function write(analysis: AnalysisBoard, kept: readonly Loss[], others: LinkParams = {}): void {
    const params = currentParams();
    const old = now();
    const written = analysisParams(analysis, rules);
    // Without this, a move that the class takes back would pass for a demonstration.
    const noScript = currentWho() === "class" && written.next ? "none" : null;
    setParams(
      {
        ...gameParams(game),
        ...(viewsIn(game).length === 1 && { view: null }),
        ...written,
        ...showParams(readAnalysis(params, rules).show),
        script: formatMoves(scriptIn(params, rules), rules) || noScript,
        ...(params.has("step") && boardOf(analysis) !== boardOf(old) && { step: null }),
        ...others,
      },
      { memo: JSON.stringify(kept), replace: textOf(analysis) === textOf(old) },
    );
  }

  function go(moves: MoveLine): void {
    const old = now();
    // A view that is a moment behind may offer a move from another start.
    if (readMoves(old.start, formatMoves(moves, rules), rules).problem) return;
    const script = scriptIn(currentParams(), rules);
    const followed = script.length > 0 && beginsWith(script, moves) ? goneTo(old, script) : old;
    const next = goneTo(followed, moves);
    if (next.branches === old.branches || JSON.stringify(next.branches) === JSON.stringify(old.branches)) {
      const earlier = losses().map((loss) => ({ ...loss, isLatest: false }));
      return write(next, earlier);
    }
    // A deleted line can go back beside new work. Restoring anything else would lose that, so it is left to Back.
    const deleted = losses().filter((_, at, all) =>
      all.slice(0, at + 1).every(({ kind }) => kind === "deleted"),
    );
    if (fitsInLink(next, rules))
      write(
        next,
        deleted.map((loss) => ({ ...loss, isLatest: false })),
      );
    else onFull(textOf(old));
  }

  function lose(kind: Loss["kind"], change: (old: AnalysisBoard) => AnalysisBoard): void {
    const old = now();
    const next = change(old);
    const before = textOf(old);
    const isLoss = before !== "" && before !== textOf(next);
    write(next, isLoss ? [{ kind, before, isLatest: true }, ...losses()].slice(0, MOST_LOSSES) : losses());
  }

  return {
    go,
    step(by) {
      const { line, cursor } = now();
      if (cursor + by >= 0 && cursor + by <= line.length) go(line.slice(0, cursor + by));
    },
    promote: () => lose("promoted", promoted),
    deleteLine: () => lose("deleted", withoutLine),
    clear: () => lose("cleared", ({ start }) => analysisOf(emptyState(rules, starterOf(start)), [], [])),
    swapStarter() {
      const old = now();
      const next = withOtherStarter(old, rules);
      lose(next.branches.length < old.branches.length ? "restarted" : "starter", () => next);
    },
    open: (analysis) => lose("replaced", () => analysis),
    restore() {
      const [latest, ...rest] = losses();
      if (!latest) return;
      const { start, branches, line, cursor } = readAnalysis(
        new URLSearchParams(latest.before),
        rules,
      ).analysis;
      const since = latest.kind === "deleted" ? linesOf(now().branches) : [];
      const restored = analysisOf(start, [...linesOf(branches), ...since], line, cursor);
      if (fitsInLink(restored, rules)) write(restored, rest);
      else onFull(textOf(now()));
    },
    setShow: (show) => write(now(), losses(), showParams(show)),
    setView: (view) => setParams({ view: view === "tree" ? null : view }, { memo: JSON.stringify(losses()) }),
    setSearch(change) {
      const place = { ...readSearchPlace(currentParams()), ...(change.method && { index: 0 }), ...change };
      setParams(searchPlaceParams(place), { replace: true });
    },
  };
}
