// Runs Python in a worker, one run at a time. Nothing is fetched before the reader asks.
import { abandonStalled, downloads, file, pack, stateUpTo } from "./downloads.js";
import { Thread } from "./thread.js";

const PATIENCE_MS = 300; // with old code that was run ahead: past this, a new worker is likely to be quicker
const ERASE_LINE = "\r\x1b[K"; // as in browser/terminal.py

let thread;
let stopRun; // of the run in progress

function liveThread() {
  if (!thread || thread.isEnded) {
    thread = new Thread();
    thread.started.catch(() => {}); // a run reports it
  }
  return thread;
}

/** Downloads and starts Python before it is needed, unless the reader has asked to save data. */
export function preloadPython() {
  if (!navigator.connection?.saveData) liveThread();
}

export const stopPython = () => stopRun?.();

async function withBytes({ cells, files = {}, call }) {
  const read = async ([name, source]) => [
    name,
    source instanceof Blob ? new Uint8Array(await source.arrayBuffer()) : await file(source),
  ];
  const words = JSON.parse(document.getElementById("figure-words")?.textContent ?? "{}");
  return { cells, call, words, files: Object.fromEntries(await Promise.all(Object.entries(files).map(read))) };
}

const printedAfter = (text, more) =>
  more.startsWith(ERASE_LINE) ? text.slice(0, text.lastIndexOf("\n") + 1) + more.slice(ERASE_LINE.length) : text + more;

/** Returns what the result gains at the end. */
async function perform(given, result, change, signal) {
  /** Shows the progress up to that pack, and with no pack only a stall. */
  async function waitFor(arrival, lastPack) {
    const show = () => {
      const state = stateUpTo(lastPack ?? "numpy");
      if (lastPack || state.stalled) change(state);
    };
    downloads.addEventListener("change", show);
    show();
    const arrived = await arrival.finally(() => downloads.removeEventListener("change", show));
    signal.throwIfAborted();
    return arrived;
  }
  const whenStarted = () => liveThread().isStarted || waitFor(thread.started, "numpy");
  const listen = (kind, content) =>
    change(kind === "cell" ? { cell: content, progress: undefined } : { [kind]: printedAfter(result[kind], content) });

  await abandonStalled();
  const [request] = await Promise.all([waitFor(withBytes(given)), whenStarted()]);
  pack("rest").catch(() => {}); // in case it failed before
  const isFree = await thread.makeWayFor(request, PATIENCE_MS);
  signal.throwIfAborted();
  if (!isFree) thread.end();
  await whenStarted();
  for (;;) {
    const running = thread;
    signal.onabort = () => running.end();
    const last = await running.run(request, listen);
    signal.onabort = null;
    if (!last.missingPack) return { ...last, ending: "done" };
    // An import cannot wait for a download. But a run starts from clean names, and so can be made again.
    change({ text: "", warnings: "", cell: undefined });
    await waitFor(pack(last.missingPack), last.missingPack);
  }
}

/**
 * Runs cells in order, from clean names, and stops any run in progress. Never rejects.
 *
 * The request has:
 * - `cells`: `{name, code}` each. A `silent` one prints and draws nothing, and no error points into one that is `ours`.
 * - `files`: for each name in the working folder, an address with a digest, or a Blob.
 * - `call`: `{name, arguments}`, a function to call after the cells, with JSON in and out.
 *
 * The result is `{text, warnings, figures, notes, error, value, cutOff, cell, ending}`. `error` is
 * `{type, message, places}`, and a place is `{cell, line, code}`. A note is `{key, blanks}`, a sentence of the
 * interface, and an error may have those too. `ending` is done, stopped, download_failed, start_failed or crashed.
 * Until then `onChange` gets the result so far. While Python loads, it has `progress` from 0 to 1, and may be `stalled`.
 */
export function runPython(request, onChange = () => {}) {
  stopPython();
  const run = new AbortController();
  const result = {
    text: "",
    warnings: "",
    figures: [],
    progress: thread?.isStarted && !thread.isEnded ? undefined : 0,
  };
  const change = (news) => run.signal.aborted || onChange(Object.assign(result, news));
  onChange(result);

  return new Promise((resolve) => {
    const end = (last) => {
      if (run.signal.aborted) return;
      run.abort();
      stopRun = undefined;
      resolve(Object.assign(result, last));
    };
    stopRun = () => end({ ending: "stopped" });
    perform(request, result, change, run.signal).then(end, (error) =>
      end({ ending: error.ending ?? "download_failed" }),
    );
  });
}
