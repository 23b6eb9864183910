// One cell that can run in the page: its buttons, its editor and its outputs.

import { element, strings } from "../page.js";
import { runPython, stopPython } from "../python/python.js";
import { makeEditor } from "./editor.js";
import { keyOf, originalCode, setVersion, versionOf } from "./edits.js";
import { Refusal, takeFile } from "./pick.js";
import { loadProgram, pickedFile, requestFor, setPickedFile } from "./replay.js";
import { note, say, showResult } from "./result.js";

export function button(words, onclick) {
  return element("button", { type: "button", className: "run-link", onclick }, words);
}

export class Cell {
  #editor; // once it is open
  #opening;
  #output; // the reader's own: {box, result, originals, basis}
  #running = false;

  /** `page` has `cells` and `refresh()`, which is called after any edit. */
  constructor(box, page) {
    Object.assign(this, { box, page, name: box.dataset.cell, program: box.dataset.program, key: keyOf(box.dataset) });
    this.position = Number(box.dataset.position);
    this.originals = [...box.querySelectorAll(":scope > .cell-output, :scope > figure")];
    this.bar = box.querySelector(".run-bar"); // a cell that shows only its output has none
    this.message = element("div", { className: "run-messages", role: "status" });
    this.outdated = element("p", { className: "run-note outdated", hidden: true });
    this.originals[0]?.before(this.outdated);
    if (!this.bar) return;

    this.bar.after(this.message);
    this.buttons = Object.fromEntries([...this.bar.querySelectorAll("button")].map((one) => [one.name, one]));
    const { run, edit, stop, reset, pick } = this.buttons;
    run.onclick = () => this.run();
    edit.onclick = () => this.edit();
    stop.onclick = stopPython;
    reset.onclick = () => this.reset();
    const chooser = this.bar.querySelector("[type=file]");
    if (!chooser) return;
    pick.onclick = () => chooser.click();
    chooser.onchange = async () => {
      if (chooser.files[0]) await this.pick(chooser.files[0], pick.value);
      chooser.value = ""; // so that the same file can be picked again once it is mended
    };
  }

  get code() {
    return versionOf(this.key)?.code ?? originalCode(this.key);
  }

  #tell(...parts) {
    this.message.replaceChildren(...(parts.length ? [note(...parts)] : []));
  }

  /** The edits that this cell's output depends on. */
  #basis() {
    const upTo = this.page.cells.filter((cell) => cell.program === this.program && cell.position <= this.position);
    const above = upTo.filter((cell) => cell.key !== this.key);
    const edits = (cells) =>
      cells.map(({ key }) => (versionOf(key)?.code ?? "") + (pickedFile(key)?.lastModified ?? ""));
    return {
      own: versionOf(this.key) ? `:${edits([this])}` : "",
      above: above.some(isEdited) ? `:${edits(above)}` : "",
    };
  }

  /** Brings the cell into line with the reader's versions, which another cell or tab may have changed. */
  refresh() {
    const [now, then] = [this.#basis(), this.#output?.basis ?? { own: "", above: "" }];
    const why = (now.own !== then.own && "outdated") || (now.above !== then.above && "outdated_above");
    this.outdated.hidden = !why;
    this.outdated.textContent = why ? strings[why] : "";
    if (!this.bar) return;

    this.buttons.reset.hidden = !(isEdited(this) || this.#editor || this.#output);
    this.buttons.edit.hidden = Boolean(this.#editor);
    this.box.classList.toggle("edited", isEdited(this));
    if (this.#editor) this.#editor.code = this.code;
    else if (isEdited(this)) this.#opening ??= this.#showKept();
  }

  async #showKept() {
    const { original, file } = versionOf(this.key);
    if (original !== originalCode(this.key)) this.#tell(strings.cell_changed);
    else if (file && !pickedFile(this.key)) this.#tell(say("pick_again", { file }));
    await this.#openEditor();
  }

  async #openEditor() {
    const shown = this.box.querySelector(".cell-code pre");
    const holder = element("div", { className: "editor-holder" });
    shown.closest("details")?.setAttribute("open", "");
    shown.after(holder);
    try {
      this.#editor = await makeEditor(holder, {
        code: this.code,
        label: say("editor_label", { cell: this.name }),
        onChange: (code) => code !== this.code && this.#change(code),
        onRun: () => this.run(),
      });
      shown.hidden = true;
    } catch {
      holder.remove();
      this.#tell(isEdited(this) ? strings.kept_unseen : strings.editor_failed);
    }
    this.refresh();
  }

  #change(code, file) {
    if (setVersion(this.key, code, file)) this.#tell();
    else this.#tell(strings.not_kept);
    this.page.refresh();
  }

  async edit(line) {
    await this.#opening;
    if (!this.#editor) {
      this.#tell();
      this.#opening = this.#openEditor();
      await this.#opening;
    }
    this.#editor?.focus(line);
  }

  async reset() {
    await this.#opening;
    const version = versionOf(this.key);
    if (this.#running) stopPython();
    this.#editor?.remove();
    this.box.querySelector(".editor-holder")?.remove();
    this.box.querySelector(".cell-code pre").hidden = false;
    this.#output?.box.replaceWith(...(this.originals.length ? [this.outdated] : []), ...this.originals);
    this.#editor = this.#opening = this.#output = undefined;
    this.#change(originalCode(this.key));
    this.buttons.edit.focus();
    const undo = () => {
      this.#change(version.code, version.file);
      this.edit();
    };
    if (version) this.#tell(strings.reset_done, " ", button(strings.undo_reset, undo));
  }

  async pick(chosen, variable) {
    try {
      const takenNames = Object.keys((await loadProgram(this.program)).files);
      const { file, header, code } = await takeFile(chosen, { code: this.code, variable, takenNames });
      setPickedFile(this.key, file);
      this.#change(code, file.name);
      await this.edit();
      this.#tell(say("picked", { file: chosen.name }), " ", element("code", {}, header));
    } catch (error) {
      this.#tell(error instanceof Refusal ? error.message : strings.download_failed);
    }
  }

  /** Puts a place for the reader's output where the original was, and the original in a fold below. */
  #makeOutput() {
    const result = element("div", { className: "run-result", ariaLive: "polite" });
    const label = element("span", { className: "cell-label" }, strings.your_output);
    const box = element("div", { className: "run-output" }, element("div", {}, label, this.outdated, result));
    if (this.originals.length) {
      const summary = element("summary", {}, strings.original_output);
      box.append(element("details", { className: "original-output" }, summary, ...this.originals));
    }
    this.box.append(box);
    return { box, result };
  }

  #setRunning(running) {
    const { run, stop } = this.buttons;
    if (document.activeElement === stop) run.focus();
    this.#running = running;
    run.ariaDisabled = running;
    stop.hidden = !running;
  }

  async run() {
    if (this.#running) return;
    this.#output ??= this.#makeOutput();
    const output = Object.assign(this.#output, { basis: this.#basis() });
    this.refresh();
    this.#setRunning(true);
    output.result.ariaBusy = true;
    const result = await runPython(requestFor(this.box.dataset), (soFar) => showResult(output.result, soFar));
    await showResult(output.result, result);
    output.result.append(...this.#afterwords(result));
    output.result.ariaBusy = false;
    this.#setRunning(false);
  }

  #afterwords({ ending, text, warnings, figures, error, cell: last }) {
    if (ending === "done" && !(text || warnings || figures.length || error)) return [note(strings.no_output)];
    const above = this.page.cells.find((cell) => cell.bar && cell.program === this.program && cell.name === last);
    if (!above || last === this.name) return [];
    const line = error?.places.findLast((place) => place.cell === last)?.line;
    const goThere = button(say("go_to_cell", { cell: last }), () => above.edit(line));
    return [note(strings.not_reached, " ", goThere)];
  }
}

const isEdited = (cell) => Boolean(versionOf(cell.key));
