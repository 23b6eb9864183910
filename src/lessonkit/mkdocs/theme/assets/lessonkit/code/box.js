// Code that the reader can edit, run and reset, in a cell or an exercise. It always shows what their record holds.

import { element, strings, whyFailed } from "../page.js";
import { importAfresh } from "../release/imports.js";
import { amendRecord, baseField, bringBack, recordOf, settingAside } from "../work/records.js";
import { watchKept } from "../work/storage.js";
import { uncover } from "./links.js";
import { button, note } from "./words.js";

/** By key. Only these count, so that a run never depends on an edit that is out of sight. */
export const boxes = new Map();

/** What python.js and result.js export, or undefined if their download fails. */
function fetchRunner() {
  const modules = Promise.all(["python/python.js", "code/result.js"].map((path) => importAfresh(path)));
  return modules.then(([python, result]) => ({ ...python, ...result })).catch(() => undefined);
}

// Not with the page, but before a button can be pressed.
const seen = new IntersectionObserver((entries) => {
  if (!entries.some((entry) => entry.isIntersecting)) return;
  seen.disconnect();
  fetchRunner();
});

export class CodeBox {
  #editor;
  #opening;
  #running;
  #runner; // of the run that is under way
  #typed; // what was last typed in this box, until it has run

  /**
   * `actions` has a function for each further button, by its name, `submit` for Shift+Enter,
   * `cleared` for Reset, and perhaps `changed`.
   */
  constructor(root, { key, label, actions }) {
    Object.assign(this, { root, key, label, actions });
    this.still = root.querySelector(".cell-code pre"); // what shows without an editor, and what Copy takes
    this.highlighted = this.still.querySelector("code");
    this.original = this.code = this.highlighted.textContent;
    this.messages = root.querySelector(".run-messages");
    this.buttons = Object.fromEntries([...root.querySelectorAll("button[name]")].map((one) => [one.name, one]));
    const all = { edit: () => this.edit(), stop: () => this.#stop(), reset: () => this.#reset(), ...actions };
    for (const [name, one] of Object.entries(this.buttons)) one.onclick = all[name];
    boxes.set(key, this);
    // The editor gets the focus at Edit, and when the reader returns to kept code.
    root.addEventListener("focusin", async ({ target }) => {
      if (target.closest(".editor")) (await fetchRunner())?.preloadPython();
    });
    if (this.buttons.run) seen.observe(root);
    watchKept(() => this.#refresh());
  }

  get isEdited() {
    return this.code !== this.original;
  }

  tell(...parts) {
    this.messages.replaceChildren(...(parts[0] ? [note(...parts)] : []));
  }

  #refresh() {
    const { code = this.original, [baseField(this.key)]: base = this.original } = recordOf(this.key);
    if (code !== this.code) {
      this.code = code;
      this.still.replaceChildren(this.isEdited ? element("code", {}, code) : this.highlighted);
      this.root.classList.toggle("edited", this.isEdited);
      this.tell(this.isEdited && base !== this.original && strings.code_changed);
      if (this.#editor) this.#editor.code = code;
      else if (this.isEdited && this.buttons.edit) this.#open();
      this.actions.changed?.();
    }
    this.buttons.reset.hidden = !(this.isEdited || this.#editor || this.root.querySelector(".run-result"));
  }

  #save(code, more) {
    const field = baseField(this.key);
    const [mine, base] = code === this.original ? [] : [code, recordOf(this.key)[field] ?? this.original];
    if (!amendRecord(this.key, { code: mine, [field]: base, ...more })) this.tell(strings.not_kept);
  }

  /** What stood here stays as a draft, unless this only goes on from it: so if it ran, or came from another tab. */
  change(code, { isSweeping, ...more } = {}) {
    const goesOn = !isSweeping && recordOf(this.key).code === this.#typed;
    this.#typed = code;
    this.#save(code, { ...(!goesOn && settingAside(this.key, "draft")), ...more });
  }

  #open() {
    const onChange = (code, isSweeping) => this.change(code, { isSweeping });
    const options = { code: this.code, label: this.label, onChange, onRun: this.actions.submit };
    this.#opening ??= importAfresh("code/editor.js")
      .then(({ makeEditor }) => makeEditor(this.still, options))
      .catch(() => undefined)
      .then((editor) => this.#setEditor(editor));
    return this.#opening;
  }

  #setEditor(editor) {
    this.#editor?.remove();
    this.#editor = editor;
    if (editor) {
      editor.code = this.code; // which may have changed during the download
      this.still.closest(".cell-code > details")?.setAttribute("open", "");
    } else this.#opening = undefined;
    this.still.hidden = Boolean(editor);
    if (this.buttons.edit) this.buttons.edit.hidden = Boolean(editor);
    this.#refresh();
  }

  /** Without a line, the cursor goes to a starter's `...`. */
  async edit(line = this.code.split("\n").findIndex((text) => /(^|=|return)\s*\.\.\./.test(text)) + 1) {
    uncover(this.still);
    await this.#open();
    if (!this.#editor) return this.tell(whyFailed("editor_failed"));
    this.#editor.focus(line);
  }

  async #stop() {
    if (this.#running) (await this.#runner)?.stopPython();
  }

  async #reset() {
    this.#stop();
    await Promise.all([this.#opening, this.#running]);
    this.actions.cleared();
    if (this.isEdited) {
      const { key, code } = this;
      const undo = () => {
        bringBack(key, code);
        this.edit();
      };
      this.#save(this.original, settingAside(key, "replaced"));
      this.tell(strings.reset_done, " ", button(strings.undo_reset, undo));
    }
    this.#setEditor(undefined);
    this.buttons.edit?.focus();
  }

  /**
   * Unless a run is under way: `begin()` returns a request and a place for its result.
   * `end(result)` follows, and may return a verdict that should be seen before that place.
   */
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
    this.#typed = undefined;
    showBusy(true);
    this.#runner = fetchRunner();
    const runner = await this.#runner;
    const show = (soFar) => runner.showResult(place, soFar);
    const result = runner ? await runner.runPython(request, show) : { ending: "download_failed" };
    if (runner) await show(result);
    else place.replaceChildren(note(whyFailed(result.ending)));
    const outcome = end(result) ?? place;
    showBusy(false);
    this.#running = undefined;
    this.#refresh();
    if (result.ending === "done" && this.#isAwaited) outcome.scrollIntoView({ block: "nearest" });
  }

  /** After Shift+Enter, unless the reader has typed on or scrolled away. Buttons must not move under a finger. */
  get #isAwaited() {
    const { top, bottom } = this.root.getBoundingClientRect();
    const isInWindow = top < innerHeight && bottom > 0;
    return isInWindow && this.#typed === undefined && Boolean(this.root.querySelector(".editor:focus-within"));
  }
}
