/** The editor: CodeMirror with its Octave mode, which marks the lines of faults. */
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { octave } from "@codemirror/legacy-modes/mode/octave";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, type Line } from "@codemirror/state";
import { EditorView, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { byId } from "./dom.ts";
import type { Fault } from "./messages.ts";

/** The colours are the page's own, which follow a dark theme. */
const MATLAB: Extension = [
  StreamLanguage.define(octave),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)" },
      { tag: tags.comment, color: "var(--comment)" },
      { tag: tags.string, color: "var(--string)" },
    ]),
  ),
  placeholder("% Type or paste a MATLAB script here, or drop its files on the page."),
];

const LOOK: Extension = EditorView.theme({
  "&": { height: "100%" },
  ".cm-scroller": { font: "var(--code)" },
  ".cm-gutters": { background: "var(--panel)", color: "var(--quiet)", border: "0" },
  ".cm-cursor": { borderColor: "var(--text)" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "#8881" },
  ".cm-selectionBackground": { background: "#4a90d955 !important" },
  ".cm-tooltip, .cm-panels": { background: "var(--panel)", color: "var(--text)" },
});

const view: EditorView = new EditorView({
  parent: byId("editor", HTMLElement),
  extensions: [LOOK, EditorView.editable.of(false)],
});

/** Shows a file's text, and tells `onEdit` of each change to it. */
export function showText(path: string, text: string, onEdit: (text: string) => void): void {
  const extensions = [
    basicSetup,
    LOOK,
    lintGutter(),
    path.endsWith(".m") ? MATLAB : [],
    EditorView.contentAttributes.of({ "aria-label": "Script" }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
  ];
  view.setState(EditorState.create({ doc: text, extensions }));
  view.dispatch({ scrollIntoView: true });
}

/** Shows a note in place of a file that cannot be edited. */
export function showNote(note: string): void {
  view.setState(EditorState.create({ extensions: [LOOK, placeholder(note), EditorView.editable.of(false)] }));
}

function lineAt(number: number): Line {
  return view.state.doc.line(Math.min(number, view.state.doc.lines));
}

/** Marks the lines that faults have in the file at `path`, which is the one that is shown. */
export function markFaults(path: string, faults: readonly Fault[]): void {
  const marks = faults.flatMap(({ severity, reason, lines }) =>
    lines
      .filter((line) => line.path === path)
      .map(
        ({ number }): Diagnostic => ({
          from: lineAt(number).from,
          to: lineAt(number).to,
          severity,
          message: reason,
        }),
      ),
  );
  view.dispatch(setDiagnostics(view.state, marks));
}

/** Selects a line, counted from 1, and brings it into view. */
export function selectLine(number: number): void {
  const { from, to } = lineAt(number);
  view.dispatch({
    selection: { anchor: from, head: to },
    effects: EditorView.scrollIntoView(from, { y: "center" }),
  });
  view.focus();
}
