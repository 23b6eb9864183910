// Python itself. It asks the network for nothing: the page's worker, or Node in a build, hands it packs and requests.
import { seal } from "./seal.js";

const LIBRARY = "/library";

const textOf = (bytes) => new TextDecoder().decode(bytes);
/** Runs a script of the runtime, for which the `given` names take the place of globals. Returns its exports. */
const evaluate = (body, given = {}) => new Function(...Object.keys(given), body)(...Object.values(given));

let unpack;
let pyodide;
let packOf; // for each file of the library that is not written yet
const packs = new Map(); // that have arrived
let missingPack;
let Session;
let session;

function writeFiles(FS, folder, files, options) {
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, options);
  }
}

function install(FS, files) {
  writeFiles(FS, LIBRARY, files, { canOwn: true });
  for (const path of Object.keys(files)) packOf.delete(moduleAt(path));
}

const moduleAt = (path) => path.replace(/(\/__init__)?\.(pyc|cpython-.*\.so)$/, "").replaceAll("/", ".");

/** For put_off.py. A pack is unpacked only when one of its modules is first imported. */
function bring(module) {
  const name = packOf.get(module);
  if (!name) return "unknown";
  if (!packs.has(name)) {
    missingPack = name;
    return "on its way";
  }
  install(pyodide.FS, unpack(packs.get(name)));
  return "brought";
}

/** Pyodide would fetch its WebAssembly and its library itself, and wait for ever if the first did not start. */
function loadPyodide(script, wasm, options) {
  return new Promise((resolve, reject) => {
    const instantiateStreaming = (_, imports) => WebAssembly.instantiate(wasm, imports).catch(reject);
    const { loadPyodide, createPyodideModule } = evaluate(script, {
      fetch: async () => new Response(),
      WebAssembly: Object.assign(Object.create(WebAssembly), { instantiateStreaming }),
    });
    loadPyodide({ ...options, createPyodideModule, indexURL: "file:///" }).then(resolve, reject);
  });
}

/** Needs only the first two packs, so that Python starts while NumPy is on its way. `modules` is our own Python. */
export async function start({ unpack: unpacker, python, modules }) {
  const unzipped = new Blob([unpacker]).stream().pipeThrough(new DecompressionStream("gzip"));
  ({ unpack } = evaluate(await new Response(unzipped).text()));
  const { "pyodide.js": script, "pyodide.wasm": wasm, "about.json": about, ...library } = unpack(python);
  const { lockFile, paths } = JSON.parse(textOf(about));
  packOf = new Map(Object.entries(paths).flatMap(([pack, files]) => files.map((path) => [moduleAt(path), pack])));
  pyodide = await loadPyodide(textOf(script), wasm, {
    lockFileContents: lockFile,
    env: { PYTHONPATH: LIBRARY, PYTHONPYCACHEPREFIX: "/tmp/bytecode" },
    stdout() {},
    stderr() {},
    fsInit: (FS) => install(FS, { ...library, ...JSON.parse(textOf(modules)) }),
  });
  pyodide.pyimport("lessonkit.browser.put_off").find_with(bring);
  // Nothing writes to it, but Python now calls JavaScript to look, and only there can WebKit end a worker.
  pyodide.setInterruptBuffer(new Uint8Array(1));
  seal();
}

/**
 * Runs a request of python.js, which may bring `packs`. With `files` it starts from clean names, and without them it
 * goes on from the last one. If it imported from a pack that has not come, the result is only `{missingPack}`.
 */
export function run({ packs: arrived = {}, files, ...request }, tell) {
  for (const [name, bytes] of Object.entries(arrived)) packs.set(name, bytes);
  Session ??= pyodide.pyimport("lessonkit.browser.execute").Session;
  missingPack = undefined;
  if (files) {
    session?.close();
    session?.destroy();
    session = Session();
    writeFiles(pyodide.FS, pyodide.FS.cwd(), files);
  }
  const result = JSON.parse(session.run(JSON.stringify(request), tell));
  return missingPack ? { missingPack } : result;
}
