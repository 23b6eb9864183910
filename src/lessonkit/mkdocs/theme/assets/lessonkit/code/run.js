// Edit and Run, for the cells that can run in the page. The editor and Python are fetched when the reader asks.

import { element, strings } from "../page.js";
import { PAGE, recordOf } from "../work/records.js";
import { forget, keptKeys, watchKept } from "../work/storage.js";
import { boxes, button } from "./box.js";
import { Cell } from "./cell.js";
import { note, say } from "./result.js";

const cells = [];
for (const root of document.querySelectorAll(".cell[data-position]")) cells.push(new Cell(root, cells));

/** Edits that were made on this page, of cells that have since been renamed or removed, or lost their Edit. */
function strandedVersions() {
  const keys = keptKeys().filter((key) => key.startsWith("cell/") && !boxes.has(key));
  return keys.map((key) => ({ ...recordOf(key), key })).filter(({ page, code }) => code && page === PAGE);
}

function strandedNotice({ key, code }) {
  const discard = button(strings.discard, () => {
    forget(key);
    notice.remove();
  });
  const words = note(say("cell_gone", { cell: key.split("/").at(-1) }), " ", discard);
  const notice = element("div", { className: "cell stranded" }, words, element("pre", {}, element("code", {}, code)));
  return notice;
}

function refresh() {
  for (const cell of cells) cell.markOutdated();
  for (const notice of document.querySelectorAll(".stranded")) notice.remove();
  document.querySelector("article h1")?.after(...strandedVersions().map(strandedNotice));
}

watchKept(refresh);
refresh();
