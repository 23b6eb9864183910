// Code that the reader can edit, run and reset, in a cell or an exercise. It always shows what their record holds.

import { element, strings, whyFailed } from "../page.js";
import { runPython, stopPython } from "../python/python.js";
import { amendRecord, recordOf } from "../work/records.js";
import { watchKept } from "../work/storage.js";
import { makeEditor } from "./editor.js";
import { note, showResult } from "./result.js";

/** By key. Only these count, so that a run never depends on an edit that is out of sight. */
export const boxes = new Map();

export const button = (words, onclick) => element("button", { type: "button", className: "run-link", onclick }, words);

export class CodeBox {
  #editor;
  #opening;
  #running;

  /**
   * `baseField` is where the record has the code that the reader began from.
   * `actions` has a function for each further button, by its name, and for `submit` (Shift+Enter) and `cleared` (Reset).
   */
  constructor(root, { key, baseField, label, actions }) {
    Object.assign(this, { root, key, baseField, label, actions });
    this.still = root.querySelector(".cell-code pre"); // what shows without an editor, and what Copy takes
    this.highlighted = this.still.firstChild;
    this.original = this.code = this.highlighted.textContent;
    this.messages = root.querySelector(".run-messages");
    this.buttons = Object.fromEntries([...root.querySelectorAll("button[name]")].map((one) => [one.name, one]));
    const all = { edit: () => this.edit(), stop: stopPython, reset: () => this.#reset(), ...actions };
    for (const [name, one] of Object.entries(this.buttons)) one.onclick = all[name];
    boxes.set(key, this);
    watchKept(() => this.#refresh());
    this.#refresh();
  }

  get isEdited() {
    return this.code !== this.original;
  }

  tell(...parts) {
    this.messages.replaceChildren(...(parts[0] ? [note(...parts)] : []));
  }

  #refresh() {
    const { code = this.original, [this.baseField]: base = this.original, beforeReset } = recordOf(this.key);
    if (code !== this.code) {
      this.code = code;
      this.still.replaceChildren(this.isEdited ? element("code", {}, code) : this.highlighted);
      this.root.classList.toggle("edited", this.isEdited);
      this.tell(this.isEdited && base !== this.original && strings.cell_changed);
      if (this.#editor) this.#editor.code = code;
      else if (this.isEdited && this.buttons.edit) this.#open();
    }
    if (!this.isEdited && beforeReset) this.tell(button(strings.undo_reset, () => this.change(beforeReset)));
    this.buttons.reset.hidden = !(this.isEdited || this.#editor || this.root.querySelector(".run-result"));
  }

  change(code, more) {
    const base = recordOf(this.key)[this.baseField] ?? this.original;
    const [mine, from] = code === this.original ? [] : [code, base];
    if (!amendRecord(this.key, { code: mine, [this.baseField]: from, ...more })) this.tell(strings.not_kept);
  }

  #open() {
    this.#opening ??= makeEditor(this.still, {
      code: this.code,
      label: this.label,
      onChange: (code) => code !== this.code && this.change(code),
      onRun: this.actions.submit,
    }).then(
      (editor) => this.#setEditor(editor),
      () => this.#setEditor(undefined),
    );
    return this.#opening;
  }

  #setEditor(editor) {
    this.#editor?.remove();
    this.#editor = editor;
    if (editor)
      editor.code = this.code; // which may have changed during the download
    else this.#opening = undefined;
    this.still.hidden = Boolean(editor);
    if (this.buttons.edit) this.buttons.edit.hidden = Boolean(editor);
    this.#refresh();
  }

  /** Without a line, the cursor goes to a starter's `...`. */
  async edit(line = this.code.split("\n").findIndex((text) => /(^|=|return)\s*\.\.\./.test(text)) + 1) {
    await this.#open();
    if (this.#editor) this.#editor.focus(line);
    else this.tell(whyFailed("editor_failed"));
  }

  async #reset() {
    if (this.#running) stopPython();
    await Promise.all([this.#opening, this.#running]);
    this.actions.cleared();
    if (this.isEdited) this.change(this.original, { beforeReset: this.code });
    this.#setEditor(undefined);
    this.buttons.edit?.focus();
  }

  /** Unless a run is under way: `begin()` returns a request and a place for its result, and `end(result)` follows. */
  run(begin, end) {
    this.#running ??= this.#runOnce(begin(), end);
  }

  async #runOnce({ request, place }, end) {
    const { check, run, stop } = this.buttons;
    const showBusy = (isBusy) => {
      if (document.activeElement === stop) (check ?? run).focus();
      for (const one of check ? [check, run] : [run]) one.ariaDisabled = isBusy;
      place.ariaBusy = isBusy;
      stop.hidden = !isBusy;
    };
    showBusy(true);
    const result = await runPython(request, (soFar) => showResult(place, soFar));
    await showResult(place, result);
    end(result);
    showBusy(false);
    this.#running = undefined;
    this.#refresh();
  }
}
