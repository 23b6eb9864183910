// A write exercise: a code box with Check, and the verdict.
import { CodeBox } from "../code/box.js";
import { say, sentence } from "../code/words.js";
import { strings } from "../page.js";
import { amendRecord } from "../work/records.js";

const JUDGE = { name: strings.check, code: "from lessonkit_judge import judge_in_page", ours: true };
const KEY_FILE = "lessonkit_key.json";

const runRequest = ({ name, files }, code) => ({ cells: [{ name, code }], files });

export function checkRequest(about, code) {
  const { cells, files } = runRequest(about, code);
  return {
    cells: [...cells, JUDGE],
    files: { ...files, "lessonkit_judge.py": about.judge, [KEY_FILE]: about.key },
    call: { name: "judge_in_page", arguments: [KEY_FILE] },
  };
}

export function startWriting(root, key) {
  const about = JSON.parse(root.dataset.about);
  const [output, place] = root.querySelectorAll("output, .write-result");
  let codeThatRan;

  function showVerdict(verdict) {
    delete output.dataset.verdict;
    if (!verdict) return output.replaceChildren();
    const sentences = [...root.querySelectorAll("template")];
    const own = verdict.kind === "mistake" && sentences.find(({ dataset }) => dataset.mistake === verdict.name);
    output.dataset.verdict = verdict.kind;
    output.replaceChildren(...(own ? [own.content.cloneNode(true)] : sentence(`verdict_${verdict.kind}`, verdict)));
    if (verdict.kind === "right") amendRecord(key, { solved: true });
  }

  const beginning = (makeRequest) => () => {
    codeThatRan = box.code;
    root.classList.remove("is-outdated");
    showVerdict();
    return { request: makeRequest(about, box.code), place };
  };

  function endCheck({ error, value }) {
    showVerdict(error ? { kind: "raised" } : value);
    return value ? output : place;
  }

  function endRun() {
    if (!place.hasChildNodes()) output.append(strings.write_no_output);
  }

  function cleared() {
    codeThatRan = undefined;
    showVerdict();
    place.replaceChildren();
  }

  /** A verdict fades once its code is edited, and never stays under the starter. */
  function changed() {
    if (codeThatRan === undefined) return;
    root.classList.toggle("is-outdated", box.code !== codeThatRan);
    if (!box.isEdited) cleared();
  }

  const check = () => box.run(beginning(checkRequest), endCheck);
  const actions = { check, submit: check, run: () => box.run(beginning(runRequest), endRun), cleared, changed };
  const box = new CodeBox(root, { key, label: say("write_label", about), actions });
  // A drag over the code selects it, and should not open the editor.
  if (box.buttons.edit) box.still.addEventListener("click", () => getSelection().isCollapsed && box.edit());
}
