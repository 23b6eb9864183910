// The programs of this page with the reader's edits, to run or to copy. page/for_scripts.py describes them.

import { fetchFile } from "../page.js";
import { boxes } from "./box.js";
import { say } from "./words.js";

export const programs = JSON.parse(document.getElementById("lessonkit-programs")?.textContent ?? "{}");
export const pickedFiles = new Map(); // by the cell's key

export const keyOf = ({ program, cell }) => `cell/${program}/${cell}`;

/** The program's lines to the end of a cell, and the cells in them. */
function upTo({ program, cell: last }) {
  const { source, spans } = programs[program];
  const cells = spans.map(([name, start, end]) => ({ name, start, end, key: keyOf({ program, cell: name }) }));
  cells.length = cells.findIndex(({ name }) => name === last) + 1;
  return { cells, lines: source.split("\n").slice(0, cells.at(-1).end) };
}

/** The program from its top to the end of the cell, after code that writes its files. Rejects if a download fails. */
export async function runnableCopy(cell) {
  const { cells, lines } = upTo(cell);
  for (const { key, start, end } of cells.toReversed()) {
    if (boxes.get(key)?.isEdited) lines.splice(start, end - start, boxes.get(key).code);
  }
  const [source, { files, unpack }] = [lines.join("\n"), programs[cell.program]];
  const names = Object.keys(files).join(", ");
  if (!names) return source;
  const title = `# ${say(unpack ? "copy_unpack" : "copy_needs_files", { files: names })}\n`;
  const code = unpack && `${await (await fetchFile(unpack)).text()}\n`;
  // Nothing may come before an import from __future__.
  const top = /^(?:[\s\S]*\nfrom __future__ import [^(\n]*(?:\([^)]*\))?.*\n)?/;
  return source.replace(top, (first) => `${first}${title}${code}\n`);
}

/** What to ask of Python for one cell: the cells above it, in silence, and then the cell. */
export function requestFor(cell) {
  const { cells, lines } = upTo(cell);
  const { instead, files } = programs[cell.program];
  const standIns = new Map(Object.entries(instead));
  const picked = cells.flatMap(({ key }) => pickedFiles.get(key) ?? []);
  return {
    cells: cells.map(({ name, key, start, end }) => {
      const code = boxes.get(key)?.code ?? standIns.get(name) ?? lines.slice(start, end).join("\n");
      return { name, code, silent: name !== cell.cell };
    }),
    files: { ...files, ...Object.fromEntries(picked.map((file) => [file.name, file])) },
  };
}
