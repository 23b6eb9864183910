// Brings the exercises that can be checked to life. Each has the key of its record in `data-key`.

import { strings } from "../page.js";
import { amendRecord, recordOf } from "../work/records.js";
import { watchKept } from "../work/storage.js";
import { judgeAnswer } from "./answers.js";
import { startWriting } from "./write.js";

function startAnswering(form, key) {
  const question = { ...JSON.parse(form.dataset.question), label: form.querySelector("label").textContent };
  const output = form.querySelector("output");
  const restore = () => {
    const { typed = "", checked } = recordOf(key);
    if (typed !== form.answer.value) form.answer.value = typed;
    const verdict = checked ? judgeAnswer(typed, question) : undefined;
    if (verdict === output.dataset.verdict) return;
    output.textContent = verdict ? strings[verdict] : "";
    if (verdict) output.dataset.verdict = verdict;
    else delete output.dataset.verdict;
  };
  const save = (more) => amendRecord(key, { typed: form.answer.value || undefined, checked: undefined, ...more });
  form.addEventListener("input", () => save());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save({ checked: true, solved: judgeAnswer(form.answer.value, question) === "right" || recordOf(key).solved });
  });
  if (form.answer.value) save(); // a quick reader has typed before this script came
  watchKept(restore);
}

for (const exercise of document.querySelectorAll(".exercise[data-key]")) {
  const { key } = exercise.dataset;
  const form = exercise.querySelector(".exercise-check");
  if (form) startAnswering(form, key);
  else startWriting(exercise.querySelector(".write"), key);
  watchKept(() => Object.assign(exercise.querySelector(".exercise-solved"), { hidden: !recordOf(key).solved }));
}
