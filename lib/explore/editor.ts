import type { CoachFact } from "#messages/coach";
import type { EditorFact } from "#messages/editor";
import type { GameFact } from "#messages/game";
import type { PasteFact } from "#messages/paste";
import { stateFact } from "../coach/remarks.ts";
import type { Cells, Mark } from "../game/board.ts";
import type { Remark } from "../game/facts.ts";
import type { Parsed } from "../game/parsed.ts";
import type { Position } from "../game/position.ts";
import { endOf, type GameRecord } from "../game/record.ts";
import { checkSetup } from "../game/setup.ts";
import type { PasteRefusal } from "../input/paste/draft.ts";
import type { PasteReading } from "../input/paste/settle.ts";
import { readPasted } from "../input/paste/read.ts";

type EditorRemark = Remark<CoachFact | EditorFact | GameFact | PasteFact>;

/** Where the board on show came from. Until text is read or given up, the board must not pass for it. */
type Source =
  | { readonly kind: "marks" | "chosen-turn" | "half-typed" }
  | { readonly kind: "text"; readonly reading: PasteReading }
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
  readonly source: Source;
}

export interface EditorView {
  /** Null while the board cannot be used. */
  readonly record: GameRecord | null;
  readonly turn: Mark;
  readonly remark: EditorRemark;
}

export function editorFor({ cells, turn }: Position): Editor {
  // A turn that the marks force is nobody's choice, and should not outlast them.
  const isOpen = checkSetup(cells, "X").ok && checkSetup(cells, "O").ok;
  return { cells, turn: isOpen ? turn : "X", source: { kind: "marks" } };
}

export function withCells({ turn }: Editor, cells: Cells): Editor {
  return { cells, turn, source: { kind: "marks" } };
}

export function withTurn({ cells }: Editor, turn: Mark): Editor {
  return { cells, turn, source: { kind: "chosen-turn" } };
}

export function editorReading(reading: PasteReading): Editor {
  return { ...editorFor(endOf(reading.record)), source: { kind: "text", reading } };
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
  return { ...editor, cells: read.cells ?? editor.cells, source };
}

/** Follows text as it is typed, without refusing what may be only half of it. */
export function withTyping(editor: Editor, text: string): Editor {
  if (text.trim() === "") return withCells(editor, editor.cells);
  const next = withText(editor, text);
  return next.source.kind === "text" ? next : { ...editor, source: { kind: "half-typed" } };
}

function remarkOn(source: Source, setup: Parsed<Position>): EditorRemark {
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
      text: [state, { tag: "editor.keep-drawing" }],
    };
  }
  const { record, notes } = source.reading;
  return {
    tone: notes.length > 0 ? "fair" : "good",
    title: { tag: "editor.read-as", moves: record.moves.length },
    text: [state, ...notes],
  };
}

export function editorView({ cells, turn, source }: Editor): EditorView {
  const chosen = checkSetup(cells, turn);
  const setup = chosen.ok || source.kind === "chosen-turn" ? chosen : checkSetup(cells);
  const remark = remarkOn(source, setup);
  if (!setup.ok) return { record: null, turn, remark };
  const isUnread = source.kind === "half-typed" || source.kind === "refused";
  const record = source.kind === "text" ? source.reading.record : { start: setup.value, moves: [] };
  return { record: isUnread ? null : record, turn: setup.value.turn, remark };
}
