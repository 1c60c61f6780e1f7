import type { CoachFact } from "#messages/coach";
import type { EditorFact } from "#messages/editor";
import type { GameFact } from "#messages/game";
import type { PasteFact } from "#messages/paste";
import { stateFact } from "../coach/remarks.ts";
import type { Cells, Mark } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import type { Parsed } from "../game/parsed.ts";
import type { Position } from "../game/position.ts";
import { endOf } from "../game/record.ts";
import { STANDARD_RULES } from "../game/rules.ts";
import { checkSetup } from "../game/setup.ts";
import { transform, type Symmetry } from "../game/symmetry.ts";
import { recordParams } from "../input/link.ts";
import type { PasteRefusal } from "../input/paste/draft.ts";
import type { PasteReading } from "../input/paste/settle.ts";
import { readPasted } from "../input/paste/read.ts";
import { queryOf } from "../input/query.ts";
import { readAnalysis } from "./address.ts";
import { analysisOf, linesOf, recordOnBoard, transformed, type AnalysisBoard } from "./analysis.ts";

type EditorRemark = Remark<CoachFact | EditorFact | GameFact | PasteFact>;

/** Where the board on show came from. Until text is read or given up, the board must not pass for it. */
type Source =
  | { readonly kind: "marks" | "chosen-turn" | "half-typed" }
  | { readonly kind: "text"; readonly notes: readonly (PasteFact | GameFact)[] }
  | {
      readonly kind: "refused";
      readonly refusal: PasteRefusal;
      readonly isOnBoard: boolean;
      readonly choices: readonly PasteReading[];
    };

export interface Editor {
  /** Any filling at all: an impossible board stays, to be corrected. */
  readonly cells: Cells;
  /** Who moves whenever the marks leave it open. */
  readonly turn: Mark;
  /** The moves that lead to the board and on from it. They last until a mark or the turn is changed. */
  readonly analysis?: AnalysisBoard;
  readonly source: Source;
}

export interface EditorView {
  /** Null while the board cannot be used. */
  readonly analysis: AnalysisBoard | null;
  readonly turn: Mark;
  readonly remark: EditorRemark;
}

export function editorFor(analysis: AnalysisBoard): Editor {
  const { cells, turn } = endOf(recordOnBoard(analysis), STANDARD_RULES);
  // A turn that the marks force is nobody's choice, and should not outlast them.
  const isOpen = checkSetup(cells, "X").ok && checkSetup(cells, "O").ok;
  return { cells, turn: isOpen ? turn : "X", analysis, source: { kind: "marks" } };
}

export function withCells({ turn }: Editor, cells: Cells): Editor {
  return { cells, turn, source: { kind: "marks" } };
}

export function withTurn({ cells }: Editor, turn: Mark): Editor {
  return { cells, turn, source: { kind: "chosen-turn" } };
}

export function withSymmetry(editor: Editor, symmetry: Symmetry): Editor {
  const { analysis, cells } = editor;
  return analysis
    ? editorFor(transformed(analysis, symmetry))
    : withCells(editor, transform(cells, symmetry));
}

/** A pasted link is read as the address is, so that it keeps its variations and the moves after its cursor. */
export function editorReading({ record, notes, link }: PasteReading): Editor {
  const lines = { next: link?.get("next") ?? null, lines: link?.get("lines") ?? null };
  const params = new URLSearchParams(queryOf({ ...recordParams(record), ...lines }));
  const { analysis, problems } = readAnalysis(params, STANDARD_RULES);
  return {
    ...editorFor(analysis),
    source: { kind: "text", notes: [...notes, ...problems.map(({ fact }) => fact)] },
  };
}

export function withText(editor: Editor, text: string): Editor {
  const read = readPasted(text);
  if (read.ok) return editorReading(read.value);
  const source: Source = {
    kind: "refused",
    refusal: read.error,
    isOnBoard: read.cells !== undefined,
    choices: read.choices ?? [],
  };
  return { ...(read.cells ? withCells(editor, read.cells) : editor), source };
}

/** Follows text as it is typed, without refusing what may be only half of it. */
export function withTyping(editor: Editor, text: string): Editor {
  if (text.trim() === "") return { ...editor, source: { kind: "marks" } };
  const next = withText(editor, text);
  return next.source.kind === "text" ? next : { ...editor, source: { kind: "half-typed" } };
}

function remarkOn({ source, analysis }: Editor, setup: Parsed<Position>): EditorRemark {
  if (source.kind === "half-typed") {
    return {
      tone: "neutral",
      title: { tag: "editor.not-read" },
      text: [{ tag: "editor.keep-typing" }],
    };
  }
  if (source.kind === "refused") {
    return source.isOnBoard
      ? {
          tone: "bad",
          title: { tag: "editor.impossible" },
          text: [{ tag: "editor.correct-either" }],
        }
      : {
          tone: "neutral",
          title: { tag: "editor.unchanged" },
          text: [{ tag: "editor.correct-text" }],
        };
  }
  if (!setup.ok) return { tone: "bad", title: { tag: "editor.impossible" }, text: [setup.error.fact] };
  const state = stateFact(setup.value);
  if (source.kind !== "text") {
    return {
      tone: "neutral",
      title: { tag: "editor.possible" },
      text: [state, { tag: analysis?.line[0] ? "editor.moves-kept" : "editor.keep-drawing" }],
    };
  }
  const { cursor: moves = 0, branches = [], line = [] } = analysis ?? {};
  const hasMore = line.length > moves || linesOf(branches).length > 1;
  return {
    tone: source.notes.length > 0 ? "fair" : "good",
    title: { tag: "editor.read-as", moves },
    text: [state, ...source.notes, ...(hasMore ? [{ tag: "editor.more-lines" } as const] : [])],
  };
}

export function editorView(editor: Editor): EditorView {
  const { cells, turn, source } = editor;
  const chosen = checkSetup(cells, turn);
  const setup = chosen.ok || source.kind === "chosen-turn" ? chosen : checkSetup(cells);
  const remark = remarkOn(editor, setup);
  if (!setup.ok) return { analysis: null, turn, remark };
  const isUnread = source.kind === "half-typed" || source.kind === "refused";
  const analysis = editor.analysis ?? analysisOf(setup.value, [], []);
  return { analysis: isUnread ? null : analysis, turn: setup.value.turn, remark };
}
