// A write exercise: the reader's code, the editor that it opens in, and Check.
import { makeEditor } from "../code/editor.js";
import { say, showResult } from "../code/result.js";
import { element, siteAddress, strings } from "../page.js";
import { runPython, stopPython } from "../python/python.js";
import { amendRecord, recordOf } from "../work/progress.js";
import { watchKept } from "../work/storage.js";

const JUDGE = { name: strings.check, code: "from lessonkit_judge import judge_in_page", ours: true };
const KEY_FILE = "lessonkit_key.json";

/** One of our own sentences, in which backticks mark code. What fills its blanks stays text. */
function sentence(verdict) {
  const fill = (piece) => piece.replace(/\{(\w+)\}/g, (_, name) => verdict[name]);
  const pieces = strings[`verdict_${verdict.kind}`].split("`").map(fill);
  return pieces.map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));
}

function runRequest({ name, files }, code) {
  const addresses = Object.entries(files).map(([file, path]) => [file, siteAddress(path)]);
  return { cells: [{ name, code }], files: Object.fromEntries(addresses) };
}

export function checkRequest(about, code) {
  const { cells, files } = runRequest(about, code);
  return {
    cells: [...cells, JUDGE],
    files: { ...files, "lessonkit_judge.py": siteAddress(about.judge), [KEY_FILE]: siteAddress(about.key) },
    call: { name: "judge_in_page", arguments: [KEY_FILE] },
  };
}

class Writing {
  #editor;
  #isOpening = false;
  #runs = 0;

  constructor(box, key) {
    this.box = box;
    this.key = key;
    this.about = JSON.parse(box.dataset.about);
    this.still = box.querySelector("pre");
    this.starterHtml = this.still.firstChild;
    this.starter = this.code = this.starterHtml.textContent;
    this.output = box.querySelector("output");
    this.result = box.querySelector(".write-result");
    const actions = {
      edit: () => this.edit(),
      check: () => this.run(true),
      run: () => this.run(false),
      stop: stopPython,
      reset: () => this.reset(),
      undo: () => this.undoReset(),
    };
    for (const [name, action] of Object.entries(actions)) this.button(name)?.addEventListener("click", action);
    // A drag over the code selects it, and should not open the editor.
    if (this.button("edit")) this.still.addEventListener("click", () => getSelection().isCollapsed && this.edit());
  }

  button(name) {
    return this.box.querySelector(`[data-action="${name}"]`);
  }

  /** Shows what is kept, which another tab may have changed. */
  restore() {
    const { code = this.starter, starter = this.starter, beforeReset } = recordOf(this.key);
    if (code !== this.code) {
      this.setCode(code);
      if (this.#editor) this.#editor.code = code;
    }
    this.button("reset").hidden = code === this.starter;
    this.button("undo").hidden = code !== this.starter || beforeReset === undefined;
    this.note(starter !== this.starter && code !== this.starter ? strings.starter_changed : "");
  }

  note(text) {
    this.box.querySelector(".write-note").textContent = text;
  }

  /** The still copy is what shows without an editor, and what Copy takes. */
  setCode(code) {
    this.code = code;
    this.still.replaceChildren(code === this.starter ? this.starterHtml : element("code", {}, code));
    this.box.classList.add("is-outdated");
  }

  save(changes) {
    const isKept = amendRecord(this.key, changes);
    this.restore();
    if (!isKept) this.note(strings.not_kept);
  }

  typed(code) {
    if (code === this.code) return;
    this.setCode(code);
    const { starter = this.starter } = recordOf(this.key); // the one that this code began from
    this.save(code === this.starter ? { code: undefined, starter: undefined } : { code, starter });
  }

  reset() {
    this.save({ code: undefined, starter: undefined, beforeReset: this.code });
    this.button("undo").focus();
  }

  undoReset() {
    this.save({ code: recordOf(this.key).beforeReset, starter: this.starter, beforeReset: undefined });
    this.button("reset").focus();
  }

  async edit() {
    if (this.#isOpening) return;
    this.#isOpening = true;
    try {
      this.#editor = await makeEditor(this.still.parentNode, {
        code: this.code,
        label: say("write_label", this.about),
        onChange: (code) => this.typed(code),
        onRun: () => this.run(true),
      });
    } catch {
      this.#isOpening = false;
      return this.note(strings.editor_failed);
    }
    this.still.hidden = this.button("edit").hidden = true;
    this.#editor.code = this.code; // which may have been reset meanwhile
    this.restore();
    const lines = this.code.split("\n");
    this.#editor.focus(lines.findIndex((line) => /(^|=|return)\s*\.\.\./.test(line)) + 1 || lines.length);
  }

  async run(isCheck) {
    const [run, code] = [++this.#runs, this.code];
    this.box.classList.remove("is-outdated");
    this.showVerdict();
    this.button("stop").hidden = false;
    const request = (isCheck ? checkRequest : runRequest)(this.about, code);
    const result = await runPython(request, (soFar) => showResult(this.result, soFar));
    if (run !== this.#runs) return;
    if (document.activeElement === this.button("stop")) this.button(isCheck ? "check" : "run").focus();
    this.button("stop").hidden = true;

    const verdict = result.value ?? (isCheck && result.error ? { kind: "raised" } : undefined);
    if (verdict?.kind === "error") result.error = this.errorOf(verdict, code);
    if (verdict?.kind === "right") this.save({ solved: true });
    this.showVerdict(verdict?.kind === "error" ? { kind: "raised" } : verdict);
    await showResult(this.result, result);
    if (!isCheck && !this.result.hasChildNodes()) this.output.textContent = strings.write_no_output;
  }

  /** As python.js describes an error. */
  errorOf({ error, line }, code) {
    const [type, ...message] = error.split(": ");
    const place = { cell: this.about.name, line, code: code.split("\n")[line - 1]?.trim() };
    return { type, message: message.join(": "), places: [place] };
  }

  showVerdict(verdict) {
    delete this.output.dataset.verdict;
    if (!verdict) return this.output.replaceChildren();
    const sentences = [...this.box.querySelectorAll("template")];
    const own = verdict.kind === "mistake" && sentences.find(({ dataset }) => dataset.mistake === verdict.name);
    this.output.dataset.verdict = verdict.kind;
    this.output.replaceChildren(...(own ? [own.content.cloneNode(true)] : sentence(verdict)));
  }
}

export function startWriting(box, key) {
  const writing = new Writing(box, key);
  writing.restore();
  watchKept(() => writing.restore());
}
