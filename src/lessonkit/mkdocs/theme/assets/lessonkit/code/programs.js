// The programs of this page with the reader's edits, to run or to copy. page/for_scripts.py describes them.

import { fetchFile, fetchJson } from "../page.js";
import { boxes } from "./box.js";
import { say } from "./words.js";

const programsShown = JSON.parse(document.getElementById("lessonkit-programs")?.textContent ?? "{}");
const programs = new Map();
export const pickedFiles = new Map(); // by the cell's key

export const keyOf = ({ program, cell }) => `cell/${program}/${cell}`;

/** `{cells, files}`, with the files fetched. Rejects if a download fails. */
export async function loadProgram(program) {
  if (!programs.has(program)) {
    const { cells, files } = await fetchJson(programsShown[program].run);
    const blobs = await Promise.all(
      Object.entries(files).map(async ([name, at]) => [name, await (await fetchFile(at)).blob()]),
    );
    programs.set(program, { cells, files: Object.fromEntries(blobs) });
  }
  return programs.get(program);
}

function sourceUpTo({ program, cell: last }) {
  const { source, spans } = programsShown[program];
  const upTo = spans.slice(0, spans.findIndex(([cell]) => cell === last) + 1);
  const lines = source.split("\n").slice(0, upTo.at(-1)[2]);
  for (const [cell, start, end] of upTo.toReversed()) {
    const box = boxes.get(keyOf({ program, cell }));
    if (box?.isEdited) lines.splice(start, end - start, box.code);
  }
  return lines.join("\n");
}

/** The program from its top to the end of the cell, after code that writes its files. Rejects if a download fails. */
export async function runnableCopy(cell) {
  const source = sourceUpTo(cell);
  const { files, unpack } = programsShown[cell.program];
  if (!files) return source;
  const title = `# ${say(unpack ? "copy_unpack" : "copy_needs_files", { files: files.join(", ") })}\n`;
  const code = unpack ? `${await (await fetchFile(unpack)).text()}\n` : "";
  // Nothing may come before an import from __future__.
  return source.replace(
    /^(?:[\s\S]*\nfrom __future__ import [^(\n]*(?:\([^)]*\))?.*\n)?/,
    (top) => `${top}${title}${code}\n`,
  );
}

/** What to ask of Python for one cell: the cells above it, in silence, and then the cell. */
export async function requestFor({ program, cell: last }) {
  const { cells: all, files: declared } = await loadProgram(program);
  const cells = [];
  const files = { ...declared };
  for (const { name, code } of all) {
    const key = keyOf({ program, cell: name });
    cells.push({ name, code: boxes.get(key)?.code ?? code, silent: name !== last });
    if (pickedFiles.has(key)) files[pickedFiles.get(key).name] = pickedFiles.get(key);
    if (name === last) return { cells, files };
  }
  throw new Error(`${program} has lost the cell ${last} since this page was loaded.`);
}
