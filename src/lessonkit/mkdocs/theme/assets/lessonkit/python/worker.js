// Python, off the page's thread. python.js is the other end.
import about from "../../../runtime/about.js";

const LIBRARY = "/library";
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

/** The files of library.bin, which recipe/pack.py describes, and our own. */
async function libraryFiles() {
  const text = async (name) => (await download(runtimeAddress(name))).text();
  const unzip = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const [packed, execute, pyplot] = await Promise.all([
    download(runtimeAddress("library.bin")).then(unzip),
    text("execute.py"),
    text("pyplot.py"),
  ]);
  const bytes = new Uint8Array(packed);
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const files = { "lessonkit_execute.py": execute, "matplotlib/__init__.py": "", "matplotlib/pyplot.py": pyplot };
  for (const [path, size] of Object.entries(sizes)) {
    files[path] = bytes.subarray(start, start + size);
    start += size;
  }
  return files;
}

function writeFiles(FS, folder, files, options) {
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, options);
  }
}

async function start() {
  const library = libraryFiles().catch(failing("download_failed"));
  const modules = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(runtimeAddress(name))));
  const [{ loadPyodide }, emscripten] = await modules.catch(failing("download_failed"));
  const pyodide = await loadPyodide({
    indexURL: runtimeAddress(""),
    createPyodideModule: emscripten.default,
    lockFileContents: about.lockFile,
    stdLibURL: "data:,", // it comes in library.bin
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (FS) => writeFiles(FS, LIBRARY, await library, { canOwn: true }),
  });
  return { FS: pyodide.FS, Session: pyodide.pyimport("lessonkit_execute").Session };
}

const { FS, Session } = await start().catch(failing("start_failed"));
let session;
let ahead; // `{files, cells}`, while the session has run those cells in silence and nothing else

function openSession(files) {
  session?.close();
  session?.destroy();
  session = Session();
  writeFiles(FS, FS.cwd(), files);
}

const execute = (request, listener) => JSON.parse(session.run(JSON.stringify(request), listener));

/** The next run most often has the same cells above it, so they are run afresh while the reader looks and edits. */
async function runAhead(cells, files) {
  const done = { files, cells: [] };
  ahead = done;
  for (const cell of cells) {
    await new Promise((resume) => setTimeout(resume)); // a new request goes first
    if (ahead !== done) return;
    ahead = undefined;
    if (execute({ cells: [cell] }, () => {}).error) return;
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
    if (!done) openSession(files);
    tell("done", execute({ cells: cells.slice(done?.length), call }, tell));
    openSession(files);
    await runAhead(
      cells.filter((cell) => cell.silent),
      files,
    );
  } catch (error) {
    tell("crashed", String(error));
  }
};
tell("ready");
