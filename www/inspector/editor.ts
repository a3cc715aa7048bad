/** `editor.js`: CodeMirror, set up for GLSL. Tab is left alone, so the keyboard is never trapped. */

import { defaultKeymap, history, historyKeymap, indentSelection } from "@codemirror/commands";
import {
  bracketMatching,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { shader } from "@codemirror/legacy-modes/mode/clike";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** A `}` typed on an empty line goes back under its block. `indentOnInput` would also move inserted text. */
function closeBlock(view: EditorView, from: number, _to: number, text: string): boolean {
  if (text !== "}" || view.state.doc.lineAt(from).text.trim()) return false;
  view.dispatch(view.state.replaceSelection(text));
  indentSelection(view);
  return true;
}

export default function createEditor(
  parent: HTMLElement,
  until: AbortSignal,
  label: string,
  onChange: (text: string) => void,
  onSubmit?: () => undefined,
) {
  const extensions = [
    lineNumbers(),
    EditorView.lineWrapping,
    history(),
    highlightActiveLine(),
    bracketMatching(),
    EditorView.inputHandler.of(closeBlock),
    indentUnit.of("    "),
    keymap.of(onSubmit ? [{ key: "Mod-Enter", run: () => !onSubmit() }] : []),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    StreamLanguage.define(shader),
    syntaxHighlighting(classHighlighter),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.updateListener.of(
      (update) => update.docChanged && onChange(update.state.doc.toString()),
    ),
  ];
  const view = new EditorView({ parent, root: parent.getRootNode() as ShadowRoot });
  // It listens to the document, which would otherwise keep it and its whole lesson alive.
  if (until.aborted) view.destroy();
  else until.addEventListener("abort", () => view.destroy());
  return {
    /** Another file, with a history of its own. */
    open: (doc: string) => view.setState(EditorState.create({ doc, extensions })),
    focus: () => view.focus(),
    text: () => view.state.doc.toString(),
    /** As an edit, so that undo brings back what was there. */
    replace: (insert: string) =>
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    markError(line: number | undefined, message: string, column = 1): void {
      const { doc } = view.state;
      const marks = (line ? [doc.line(Math.min(line, doc.lines))] : []).map(({ from, to }) => ({
        from: Math.min(from + column - 1, to),
        to,
        message,
        severity: "error" as const,
      }));
      view.dispatch(setDiagnostics(view.state, marks));
    },
  };
}
