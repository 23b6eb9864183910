// Python, off the page's thread. python.js is the other end.
import about from "../../../runtime/about.js";
import { startPython } from "./interpreter.js";

const runtimeAddress = (name) => new URL(`../../../runtime/${name}`, import.meta.url).href;
const tell = (kind, content) => postMessage({ kind, content });
const failing = (kind) => (error) => {
  tell(kind, String(error));
  throw error;
};

const plainFetch = fetch.bind(self);
let received = 0;
const percentReceived = () => Math.min(Math.floor((100 * received) / about.bytes), 100);

async function countBytes(response) {
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const before = percentReceived();
    received += part.value.length;
    if (percentReceived() > before) tell("progress", percentReceived() / 100);
  }
}

async function download(address) {
  const response = await plainFetch(address).catch(failing("download_failed"));
  if (!response.ok) failing("download_failed")(new Error(`${address}: ${response.status}`));
  countBytes(response.clone()).catch(failing("download_failed"));
  return response;
}

// Pyodide fetches and starts its own WebAssembly. It reports no progress, and waits for ever if either step fails.
const plainInstantiate = WebAssembly.instantiateStreaming;
self.fetch = download;
WebAssembly.instantiateStreaming = (...given) => plainInstantiate(...given).catch(failing("start_failed"));

const modules = download(new URL("modules.json", import.meta.url)).then((response) => response.json());
const python = await startPython(runtimeAddress(""), modules, download).catch(failing("start_failed"));
let ahead; // `{files, cells}`, while the session has run those cells in silence and nothing else

/** The next run most often has the same cells above it, so they are run afresh while the reader looks and edits. */
async function runAhead(cells, files) {
  const done = { files, cells: [] };
  ahead = done;
  for (const cell of cells) {
    await new Promise((resume) => setTimeout(resume)); // a new request goes first
    if (ahead !== done) return;
    ahead = undefined;
    if (python.run({ cells: [cell] }, () => {}).error) return;
    done.cells.push(cell);
    ahead = done;
  }
}

function continuesAhead(cells, files) {
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  const isUnchanged = ([name, bytes]) =>
    bytes.length === files[name].length && bytes.every((byte, index) => byte === files[name][index]);
  return (
    ahead &&
    same(ahead.cells, cells.slice(0, ahead.cells.length)) &&
    same(Object.keys(ahead.files), Object.keys(files)) &&
    Object.entries(ahead.files).every(isUnchanged)
  );
}

self.onmessage = async ({ data: { cells, call, files } }) => {
  try {
    const done = continuesAhead(cells, files) ? ahead.cells : undefined;
    ahead = undefined;
    if (!done) python.open(files);
    tell("done", python.run({ cells: cells.slice(done?.length), call }, tell));
    python.open(files);
    await runAhead(
      cells.filter((cell) => cell.silent),
      files,
    );
  } catch (error) {
    tell("crashed", String(error));
  }
};
tell("ready");
