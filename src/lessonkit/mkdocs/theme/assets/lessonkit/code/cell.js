// The cells that can run in the page. Each has a code box, if it shows its code, and its outputs.

import { element, strings, whyFailed } from "../page.js";
import { importAfresh } from "../release/imports.js";
import { recordOf } from "../work/records.js";
import { watchKept } from "../work/storage.js";
import { CodeBox } from "./box.js";
import { keyOf, pickedFiles, requestFor } from "./programs.js";
import { button, note, say } from "./words.js";

class Cell {
  #output; // the reader's own: {frame, result, basis}

  constructor(root) {
    const { cell: name, program, position } = root.dataset;
    Object.assign(this, { root, name, program, position: Number(position), key: keyOf(root.dataset) });
    this.originals = [...root.querySelectorAll(":scope > .cell-output, :scope > figure")];
    this.outdated = element("p", { className: "run-note outdated", hidden: true });
    this.originals[0]?.before(this.outdated);
    if (!root.querySelector(".run-bar")) return;

    const chooser = root.querySelector("[type=file]");
    const run = () => this.#run();
    const actions = { run, submit: run, cleared: () => this.#clear(), pick: () => chooser.click() };
    this.box = new CodeBox(root, { key: this.key, label: say("editor_label", { cell: name }), actions });
    if (!chooser) return;
    const { file } = recordOf(this.key);
    if (file && this.box.code.includes(JSON.stringify(file))) this.box.tell(say("pick_again", { file }));
    chooser.onchange = () => this.#pick(chooser);
  }

  /** The edits that this cell's output depends on. */
  #basis() {
    const upTo = cells.filter((cell) => cell.program === this.program && cell.position <= this.position);
    const edits = (isOwn) =>
      upTo
        .filter(({ key, box }) => box?.isEdited && (key === this.key) === isOwn)
        .map(({ key, box }) => [key, box.code, pickedFiles.get(key)?.lastModified])
        .join();
    return { own: edits(true), above: edits(false) };
  }

  markOutdated() {
    const [now, then] = [this.#basis(), this.#output?.basis ?? { own: "", above: "" }];
    const why = (now.own !== then.own && "outdated") || (now.above !== then.above && "outdated_above");
    this.outdated.hidden = !why;
    this.outdated.textContent = why ? strings[why] : "";
  }

  #clear() {
    this.#output?.frame.replaceWith(...(this.originals.length ? [this.outdated] : []), ...this.originals);
    this.#output = undefined;
    this.markOutdated();
  }

  async #pick(chooser) {
    const { box, program } = this;
    const [chosen] = chooser.files;
    const picker = chosen && (await importAfresh("code/pick.js").catch(() => box.tell(whyFailed("download_failed"))));
    const refreshPanel = await picker?.takeFile(chosen, { box, program, about: JSON.parse(chooser.dataset.pick) });
    if (refreshPanel) box.actions.changed = refreshPanel;
    chooser.value = ""; // so that the same file can be picked again once it is mended
  }

  /** Puts a place for the reader's output where the original was, and the original in a fold below. */
  #makeOutput() {
    const result = element("div", { className: "run-result", ariaLive: "polite" });
    const label = element("span", { className: "cell-label" }, strings.your_output);
    const frame = element(
      "div",
      { className: "run-output" },
      element("div", { className: "own-output" }, label, this.outdated, result),
    );
    if (this.originals.length) {
      const summary = element("summary", {}, strings.original_output);
      frame.append(element("details", { className: "original-output" }, summary, ...this.originals));
    }
    this.root.append(frame);
    return { frame, result };
  }

  #run() {
    const begin = () => {
      this.#output = { ...(this.#output ?? this.#makeOutput()), basis: this.#basis() };
      this.markOutdated();
      return { request: requestFor(this.root.dataset), place: this.#output.result };
    };
    this.box.run(begin, (result) => this.#output.result.append(...this.#afterwords(result)));
  }

  #afterwords({ ending, text, warnings, figures, error, cell: last }) {
    if (ending === "done" && !(text || warnings || figures.length || error)) return [note(strings.no_output)];
    const above = cells.find((cell) => cell.box && cell.program === this.program && cell.name === last);
    if (!above || last === this.name) return [];
    const line = error?.places.findLast((place) => place.cell === last)?.line;
    const goThere = button(say("go_to_cell", { cell: last }), () => above.box.edit(line));
    return [note(strings.not_reached, " ", goThere)];
  }
}

const cells = [...document.querySelectorAll(".cell[data-position]")].map((root) => new Cell(root));
for (const cell of cells) watchKept(() => cell.markOutdated());
