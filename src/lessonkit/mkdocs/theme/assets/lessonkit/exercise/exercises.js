// Brings the exercises that can be checked to life. Each has the key of its record in `data-key`.

import { strings } from "../page.js";
import { amendRecord, recordOf } from "../work/progress.js";
import { watchKept } from "../work/storage.js";
import { judgeAnswer } from "./answers.js";
import { startWriting } from "./write.js";

function startAnswering(form, key) {
  const question = JSON.parse(form.dataset.question);
  const output = form.querySelector("output");
  const showVerdict = (isChecked) => {
    const verdict = isChecked ? judgeAnswer(form.answer.value, question) : undefined;
    output.textContent = verdict ? strings[verdict] : "";
    if (verdict) output.dataset.verdict = verdict;
    else delete output.dataset.verdict;
    return verdict;
  };
  const restore = () => {
    const { typed = "", checked } = recordOf(key);
    if (typed !== form.answer.value) form.answer.value = typed;
    showVerdict(checked);
  };
  form.addEventListener("input", () => {
    showVerdict(false);
    amendRecord(key, { typed: form.answer.value || undefined, checked: undefined });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const solved = showVerdict(true) === "right" || recordOf(key).solved;
    amendRecord(key, { typed: form.answer.value || undefined, checked: true, solved });
  });
  if (!form.answer.value) restore(); // a quick reader may have typed before this script came
  watchKept(restore);
}

for (const exercise of document.querySelectorAll(".exercise[data-key]")) {
  const form = exercise.querySelector(".exercise-check");
  if (form) startAnswering(form, exercise.dataset.key);
  else startWriting(exercise.querySelector(".write"), exercise.dataset.key);
}
