// What to ask of Python for one cell: the cells above it, as edited and in silence, and then the cell.

import { fetchJson, siteAddress } from "../page.js";
import { keyOf, originalCode, programsShown, versionOf } from "./edits.js";

const programs = new Map();
const pickedFiles = new Map();

async function fetchFile(address) {
  const response = await fetch(siteAddress(address));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.blob();
}

/** `{cells, files}`, as page/for_scripts.py writes it, with the files fetched. Rejects if a download fails. */
export async function loadProgram(program) {
  if (!programs.has(program)) {
    const { cells, files } = await fetchJson(programsShown[program].run);
    const blobs = await Promise.all(Object.entries(files).map(async ([name, at]) => [name, await fetchFile(at)]));
    programs.set(program, { cells, files: Object.fromEntries(blobs) });
  }
  return programs.get(program);
}

export const pickedFile = (key) => pickedFiles.get(key);
export const setPickedFile = (key, file) => pickedFiles.set(key, file);

export async function requestFor({ program, cell: last }) {
  const { cells: all, files: declared } = await loadProgram(program);
  const cells = [];
  const files = { ...declared };
  for (const { name, code } of all) {
    const key = keyOf({ program, cell: name });
    cells.push({ name, code: versionOf(key)?.code ?? originalCode(key) ?? code, silent: name !== last });
    if (pickedFiles.has(key)) files[pickedFiles.get(key).name] = pickedFiles.get(key);
    if (name === last) return { cells, files };
  }
  throw new Error(`${program} has lost the cell ${last} since this page was loaded.`);
}
