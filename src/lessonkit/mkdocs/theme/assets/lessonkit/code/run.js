// Starts the cells that can run in the page.

import { watchKept } from "../work/storage.js";
import { Cell } from "./cell.js";

const cells = [];
for (const root of document.querySelectorAll(".cell[data-position]")) cells.push(new Cell(root, cells));

function markOutdated() {
  for (const cell of cells) cell.markOutdated();
}

watchKept(markOutdated);
markOutdated();
