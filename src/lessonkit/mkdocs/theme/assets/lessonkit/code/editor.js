// A Python editor. CodeMirror is fetched when the first one is made.
import { element, strings } from "../page.js";
import { importRuntime } from "../release/imports.js";

const ESCAPE_MS = 10_000;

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

/**
 * Puts an editor after `sibling`, and returns `{code, focus(line), remove()}`; `code` can be set, and that can be undone.
 * `onChange(code)` follows every change, and `onRun()` Shift+Enter. Rejects if the download fails; call it again.
 */
export async function makeEditor(sibling, { code, label, onChange, onRun }) {
  const library = await importRuntime("codemirror.js");
  const { EditorView } = library;
  const keys = element("p", { className: "editor-keys", id: `editor-keys-${++editors}` }, strings.editor_keys);
  const box = element("div", { className: "editor" }, keys);
  const run = () => {
    onRun();
    return true;
  };
  const view = new EditorView({
    doc: code,
    extensions: [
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
      EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
    ],
  });
  box.prepend(view.dom);
  sibling.after(box);
  return {
    get code() {
      return view.state.doc.toString();
    },
    set code(text) {
      if (text !== this.code) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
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
