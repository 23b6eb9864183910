// Shows what the reader has done. It is loaded once there is any, and brings the rest that only such a reader needs.

import { button, say } from "../code/words.js";
import { element, fetchJson, once, release, siteAddress, strings } from "../page.js";
import { canUndo, clearAll, undoClearing } from "./clear.js";
import "./hint.js";
import { PAGE, recordOf, workKeys } from "./records.js";
import { watchKept } from "./storage.js";
import "./stranded.js";
import "./versions.js";

const isSolved = (key) => recordOf(key).solved;
const panels = [];
const fetchOnce = once(fetchJson);

/** The keys of each page's exercises, by its address. Empty if the download fails; the next call tries again. */
export const fetchPages = () => fetchOnce(release.progress).catch(() => ({}));

function tick(solved, total) {
  const made = element("span", { className: "tick", role: "img" }, solved === total ? "✓" : `✓ ${solved}/${total}`);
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

/** The count of solved exercises, with Clear and its Undo. */
export function progressPanel() {
  const count = element("span");
  const [clear, undo] = [button(strings.clear_progress, clearAll), button(strings.undo_clear, undoClearing)];
  const panel = element("div", { className: "progress needs-script", hidden: true }, count, " ", clear, " ", undo);
  panels.push((known) => {
    const hadFocus = panel.contains(document.activeElement);
    [clear.hidden, undo.hidden] = [workKeys().length === 0, !canUndo()];
    panel.hidden = clear.hidden && undo.hidden;
    const solved =
      known.length > 0 ? say("solved_count", { solved: known.filter(isSolved).length, total: known.length }) : "";
    count.textContent = clear.hidden ? strings.cleared : solved;
    if (hadFocus) (clear.hidden ? undo : clear).focus();
  });
  showProgress();
  return panel;
}

async function showProgress() {
  const pages = workKeys().length > 0 ? await fetchPages() : {};
  tickLinks(pages);
  for (const show of panels) show([...new Set(Object.values(pages).flat())]);
}

export const lastPath = [...document.querySelectorAll(".path")].at(-1);
if (PAGE !== "") lastPath?.after(progressPanel()); // home.js has its own place for it
document.querySelector(".md-nav--primary > ul")?.after(progressPanel());
watchKept(showProgress);
