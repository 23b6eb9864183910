// The other end of node.py: a line of JSON for each request, and one for each thing that a run tells.
// Python has a thread of its own, so that this one sees the input close even during a run that never ends.
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { isMainThread, parentPort, Worker } from "node:worker_threads";

function relay() {
  const python = new Worker(new URL(import.meta.url));
  python.on("message", (message) => console.log(JSON.stringify(message)));
  python.on("exit", () => process.exit(1));
  const input = createInterface(process.stdin);
  input.on("line", (line) => python.postMessage(JSON.parse(line)));
  input.on("close", () => process.exit());
}

async function serve({ interpreter, runtime, modules }) {
  const tell = (kind, content) => parentPort.postMessage({ kind, content });
  const { startPython } = await import(interpreter);
  const python = await startPython(runtime, modules, async (address) => new Response(await readFile(new URL(address))));
  parentPort.on("message", ({ files, ...request }) => {
    python.open(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text, "base64")])));
    tell("done", python.run(request, tell));
  });
  tell("ready");
}

if (isMainThread) relay();
else parentPort.once("message", serve);
