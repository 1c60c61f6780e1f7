// CodeMirror, bundled by itself, so that only the pages with an editor fetch it.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type DecorationSet,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Language } from "../../../lib/code/programs.ts";

export interface EditorOptions {
  readonly language: Language;
  readonly text: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly maxLength: number;
  readonly onChange: (text: string) => void;
  readonly onTooLong: () => void;
  readonly onRun: () => void;
}

export interface MountedEditor {
  /** Replaces the text without calling `onChange`. It can be undone. */
  setText(text: string): void;
  /** The mark goes at her next change. */
  markLine(line: number | null): void;
  destroy(): void;
}

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--x)", fontWeight: "600" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: tags.number, color: "var(--o)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

const fromOutside = Annotation.define<true>();
const marking = StateEffect.define<DecorationSet>();
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(marking))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export function mountEditor(parent: HTMLElement, options: EditorOptions): MountedEditor {
  const { language, text, attributes, maxLength, onChange, onTooLong, onRun } = options;
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      language === "python" ? pythonLanguage : javascriptLanguage,
      indentUnit.of(language === "python" ? "    " : "  "),
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), highlightSpecialChars(), markedLine],
      EditorView.lineWrapping,
      syntaxHighlighting(COLOURS),
      Prec.high(keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }])),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ tabindex: "0", ...attributes }),
      // A tablet's keyboard curls quotation marks, and no language takes those.
      EditorView.inputHandler.of((editor, from, to, typed) => {
        const insert = typed.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
        if (insert !== typed)
          editor.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
        return insert !== typed;
      }),
      EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= maxLength || (onTooLong(), false)),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
          onChange(state.doc.toString());
      }),
    ],
  });
  return {
    setText(insert) {
      const { doc } = view.state;
      if (insert !== doc.toString())
        view.dispatch({ changes: { from: 0, to: doc.length, insert }, annotations: fromOutside.of(true) });
    },
    markLine(line) {
      const { doc } = view.state;
      const at = line && line <= doc.lines ? doc.line(line).from : null;
      const marks =
        at === null ? [] : [Decoration.line({ attributes: { "data-marked": String(line) } }).range(at)];
      view.dispatch({ effects: marking.of(Decoration.set(marks)) });
      if (at === null) return;
      // Only the editor scrolls, since on a phone the page is showing her the result.
      const { scrollDOM } = view;
      const { top, bottom } = view.lineBlockAt(at);
      if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight)
        scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
    },
    destroy: () => view.destroy(),
  };
}
