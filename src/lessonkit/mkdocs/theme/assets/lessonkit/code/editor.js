// A Python editor. CodeMirror is fetched when the first one is made.
import { element, strings } from "../page.js";
import { importRuntime } from "../release/imports.js";

const ESCAPE_MS = 10_000;
const SWEEPING_CHARACTERS = 40;

let editors = 0;

/** In the colours of the code that the build highlights. */
function highlighting({ HighlightStyle, syntaxHighlighting, tags }) {
  const kinds = {
    keyword: [tags.keyword, tags.bool, tags.null],
    function: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    number: tags.number,
    string: [tags.string, tags.special(tags.string)],
    comment: tags.comment,
    operator: tags.operator,
  };
  const styles = Object.entries(kinds).map(([kind, tag]) => ({ tag, color: `var(--md-code-hl-${kind}-color)` }));
  return syntaxHighlighting(HighlightStyle.define(styles));
}

/** Whether a change takes away more than a slip of the keys would. */
function isSweeping({ changes }) {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return removed > SWEEPING_CHARACTERS;
}

/**
 * Puts an editor after `sibling`, and returns `{code, focus(line), remove()}`. Rejects if the download fails.
 * `onChange(code, isSweeping)` follows each of the reader's changes, and `onRun()` Shift+Enter.
 */
export async function makeEditor(sibling, { code, label, onChange, onRun }) {
  const library = await importRuntime("codemirror.js");
  const { EditorView } = library;
  const keys = element("p", { className: "run-note editor-keys", id: `editor-keys-${++editors}` }, strings.editor_keys);
  const box = element("div", { className: "editor" }, keys);
  const run = () => {
    onRun();
    return true;
  };
  const extensions = [
    library.keymap.of([
      { key: "Shift-Enter", run },
      { key: "Escape", run: () => view.setTabFocusMode(ESCAPE_MS) }, // CodeMirror's own fails with a selection
      library.indentWithTab,
      ...library.defaultKeymap,
      ...library.historyKeymap,
    ]),
    library.pythonLanguage,
    library.indentUnit.of("    "),
    library.indentOnInput(),
    library.bracketMatching(),
    library.history(),
    library.lineNumbers(),
    EditorView.lineWrapping,
    highlighting(library),
    EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": keys.id, tabindex: "0" }),
    EditorView.updateListener.of(
      (update) => update.docChanged && onChange(update.state.doc.toString(), isSweeping(update)),
    ),
  ];
  let view = new EditorView({ doc: code, extensions });
  box.prepend(view.dom);
  sibling.after(box);
  return {
    get code() {
      return view.state.doc.toString();
    },
    /** With a new history, or Ctrl+Z would save this tab's older code over what came from elsewhere. */
    set code(text) {
      if (text === this.code) return;
      const [old, hadFocus] = [view, view.hasFocus];
      view = new EditorView({ doc: text, extensions });
      old.dom.replaceWith(view.dom);
      old.destroy();
      if (hadFocus) view.focus();
    },
    focus(line) {
      const { doc } = view.state;
      if (line) view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
      view.focus();
    },
    remove() {
      view.destroy();
      box.remove();
    },
  };
}
