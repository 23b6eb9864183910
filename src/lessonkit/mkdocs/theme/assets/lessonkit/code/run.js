// Edit and Run, for the cells that can run in the page. The editor and Python are fetched when the reader asks.

import { element, strings } from "../page.js";
import { forget, watchKept } from "../work/storage.js";
import { button, Cell } from "./cell.js";
import { strandedVersions } from "./edits.js";
import { note, say } from "./result.js";

const page = {
  refresh() {
    for (const cell of page.cells) cell.refresh();
  },
};
page.cells = [...document.querySelectorAll(".cell[data-position]")].map((box) => new Cell(box, page));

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
  page.refresh();
  for (const notice of document.querySelectorAll(".stranded")) notice.remove();
  document.querySelector("article h1")?.after(...strandedVersions().map(strandedNotice));
}

watchKept(refresh);
refresh();
