// A write exercise: a code box with Check, and the verdict.
import { CodeBox } from "../code/box.js";
import { say, sentence } from "../code/result.js";
import { siteAddress, strings } from "../page.js";
import { amendRecord } from "../work/records.js";
import { watchKept } from "../work/storage.js";

const JUDGE = { name: strings.check, code: "from lessonkit_judge import judge_in_page", ours: true };
const KEY_FILE = "lessonkit_key.json";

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

  const markOutdated = () => root.classList.toggle("is-outdated", box.code !== codeThatRan);
  const beginning = (makeRequest) => () => {
    codeThatRan = box.code;
    markOutdated();
    showVerdict();
    return { request: makeRequest(about, box.code), place };
  };
  const check = () =>
    box.run(beginning(checkRequest), ({ error, value }) => showVerdict(error ? { kind: "raised" } : value));
  const run = () =>
    box.run(beginning(runRequest), () => place.hasChildNodes() || output.append(strings.write_no_output));
  const cleared = () => {
    showVerdict();
    place.replaceChildren();
  };

  const actions = { check, run, cleared, submit: check };
  const box = new CodeBox(root, { key, baseField: "starter", label: say("write_label", about), actions });
  watchKept(markOutdated);
  // A drag over the code selects it, and should not open the editor.
  if (box.buttons.edit) box.still.addEventListener("click", () => getSelection().isCollapsed && box.edit());
}
