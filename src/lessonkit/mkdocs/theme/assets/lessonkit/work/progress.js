// What the reader has done: shown as ticks, with a way to clear it all.

import { say } from "../code/result.js";
import { element, fetchJson, release, siteAddress, strings } from "../page.js";
import { recordOf } from "./records.js";
import { announceChange, forget, keep, keptKeys, recall, watchKept } from "./storage.js";

const isSolved = (key) => recordOf(key).solved;
let lessons; // a promise of each page's exercises, by its address. Only a reader who has done something fetches it
let cleared = []; // the keys and values that Undo brings back

function tick(solved, total) {
  const made = element("span", { className: "tick" }, solved === total ? "✓" : `✓ ${solved}/${total}`);
  made.role = "img";
  made.title = made.ariaLabel = say("solved_count", { solved, total });
  made.classList.toggle("tick-all", solved === total);
  return made;
}

function tickLinks(pages) {
  const keysAt = new Map(Object.entries(pages).map(([address, keys]) => [siteAddress(address).href, keys]));
  for (const link of document.querySelectorAll(".md-nav--primary a.md-nav__link, .path strong a")) {
    const keys = keysAt.get(link.href) ?? [];
    const solved = keys.filter(isSolved).length;
    link.querySelector(".tick")?.remove();
    if (solved > 0) link.append(tick(solved, keys.length));
  }
}

function clearAll() {
  if (!confirm(strings.clear_confirm)) return;
  cleared = keptKeys().map((key) => [key, recall(key)]);
  for (const [key] of cleared) forget(key);
  announceChange();
}

function undoClearing() {
  for (const [key, value] of cleared.splice(0)) {
    if (value !== undefined && recall(key) === undefined) keep(key, value);
  }
  announceChange();
}

/** The reader's code for exercises that the course no longer has. */
function leftBehind(known) {
  const gone = keptKeys().filter((key) => key.startsWith("write/") && !known.includes(key) && recordOf(key).code);
  return gone.map((key) => {
    const summary = element("summary", {}, say("exercise_gone", { name: key.replace("write/", "") }));
    return element("details", {}, summary, element("pre", { tabIndex: 0 }, recordOf(key).code));
  });
}

function makePanel() {
  const count = element("span");
  const button = element("button", { type: "button" });
  const gone = element("div");
  const box = element("div", { className: "progress needs-script", hidden: true }, count, " ", button, gone);
  const show = (known) => {
    const hasWork = keptKeys().length > 0;
    const canUndo = !hasWork && cleared.length > 0;
    const counts = { solved: known.filter(isSolved).length, total: known.length };
    box.hidden = !hasWork && !canUndo;
    count.textContent = canUndo ? strings.cleared : known.length > 0 ? say("solved_count", counts) : "";
    button.textContent = canUndo ? strings.undo_clear : strings.clear_progress;
    button.onclick = canUndo ? undoClearing : clearAll;
    gone.replaceChildren(...(known.length > 0 && box.closest("article") ? leftBehind(known) : []));
  };
  return { box, show };
}

const panels = [document.querySelector(".md-nav--primary > ul"), [...document.querySelectorAll(".path")].at(-1)]
  .filter(Boolean)
  .map((place) => {
    const panel = makePanel();
    place.after(panel.box);
    return panel;
  });

function fetchLessons() {
  return fetchJson(release.progress).catch(() => {
    lessons = undefined; // so that the next change tries again
    return {};
  });
}

async function showProgress() {
  for (const exercise of document.querySelectorAll(".exercise[data-key]")) {
    exercise.querySelector(".exercise-solved").hidden = !isSolved(exercise.dataset.key);
  }
  if (keptKeys().length > 0) lessons ??= fetchLessons();
  const pages = (await lessons) ?? {};
  tickLinks(pages);
  for (const panel of panels) panel.show([...new Set(Object.values(pages).flat())]);
}

showProgress();
watchKept(showProgress);
