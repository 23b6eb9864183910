// The other end of node.py: a line of JSON for each request, and one for each thing that a run tells.
// Python has a thread of its own, so that this one sees the input close even during a run that never ends.
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setFlagsFromString } from "node:v8";
import { isMainThread, parentPort, Worker } from "node:worker_threads";

function relay() {
  setFlagsFromString("--wasm-tiering-budget=2000000000"); // optimising Python's start-up would only cost time
  const python = new Worker(new URL(import.meta.url));
  python.on("message", (message) => console.log(JSON.stringify(message)));
  python.on("exit", () => process.exit(1));
  const input = createInterface(process.stdin);
  input.on("line", (line) => python.postMessage(JSON.parse(line)));
  input.on("close", () => process.exit());
}

/** So that Pyodide takes the same paths as in the page, and none into this machine's files. */
function poseAsWebWorker() {
  Object.assign(globalThis, { self: globalThis, WorkerGlobalScope: Object, location: new URL("file:///") });
  delete globalThis.process;
  delete globalThis.setImmediate;
}

async function serve({ interpreter, packs: paths, modules }) {
  const tell = (kind, content) => parentPort.postMessage({ kind, content });
  const each = (values, make) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, make(value)]));
  const { start, run } = await import(interpreter);
  const packs = each(paths, (path) => readFileSync(path));
  poseAsWebWorker();
  await start({ ...packs, modules: Buffer.from(modules) });
  run({ packs, files: {}, cells: [] });
  parentPort.on("message", (request) => {
    tell("done", run({ ...request, files: each(request.files, (text) => Buffer.from(text, "base64")) }, tell));
  });
  tell("ready");
}

if (isMainThread) relay();
else parentPort.once("message", serve);
