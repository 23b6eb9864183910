// Runs Python in a worker, one run at a time. Nothing is fetched before the first run.

let worker;
let stage; // of the worker: loading, idle or busy
let endRun; // of the run in progress

/** Ending the worker is the only way to interrupt it, on a host that sends no isolation headers. */
function discardWorker() {
  worker?.terminate();
  worker = undefined;
}

export function stopPython() {
  if (!endRun) return;
  discardWorker();
  endRun({ ending: "stopped" });
}

async function messageFor(request) {
  const { cells, files = {}, call } = await request;
  const read = async ([name, source]) => {
    const holder = source instanceof Blob ? source : await fetch(source);
    if (holder.ok === false) throw new Error(`${source}: ${holder.status}`);
    return [name, new Uint8Array(await holder.arrayBuffer())];
  };
  return { cells, call, files: Object.fromEntries(await Promise.all(Object.entries(files).map(read))) };
}

/**
 * Runs cells in order, from clean names, and stops any run in progress. Never rejects.
 *
 * The request, which may be a promise so that Python loads meanwhile, has:
 * - `cells`: `{name, code}` each. A `silent` one prints and draws nothing, and no error points into one that is `ours`.
 * - `files`: for each name in the working folder, an address or a Blob.
 * - `call`: `{name, arguments}`, a function to call after the cells, with JSON in and out.
 *
 * The result is `{text, warnings, figures, error, value, cutOff, cell, ending}`. `error` is `{type, message, places}`,
 * and a place is `{cell, line, code}`. `ending` is done, stopped, download_failed, start_failed or crashed.
 * Until then `onChange` gets the result so far, whose `progress` is from 0 to 1 while Python loads.
 */
export function runPython(request, onChange = () => {}) {
  if (stage === "busy") stopPython();
  else endRun?.({ ending: "stopped" }); // a download carries on for the new run
  if (!worker) {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    stage = "loading";
  }
  const result = { text: "", warnings: "", figures: [], progress: stage === "loading" ? 0 : undefined };
  onChange(result);

  return new Promise((resolve) => {
    const end = (last) => {
      endRun = undefined;
      resolve(Object.assign(result, last));
    };
    const whileRunning = (action) => (given) => endRun === end && action(given);
    const fail = (ending) => {
      discardWorker();
      end({ ending });
    };
    let message;
    const sendWhenReady = () => {
      if (!message || stage !== "idle") return;
      stage = "busy";
      worker.postMessage(message);
    };
    endRun = end;
    worker.onerror = whileRunning(() => fail(result.cell ? "crashed" : "download_failed"));
    worker.onmessage = ({ data: { kind, content } }) => {
      if (endRun !== end) return kind === "crashed" && !endRun && discardWorker(); // as it ran ahead
      if (kind === "ready" || kind === "done") stage = "idle";
      if (kind === "ready") return sendWhenReady();
      if (kind === "done") return end({ ...content, ending: kind });
      if (kind === "text" || kind === "warnings") result[kind] += content;
      else if (kind === "progress") result.progress = content;
      else if (kind === "cell") Object.assign(result, { cell: content, progress: undefined });
      else return fail(kind);
      onChange(result);
    };
    messageFor(request).then(
      whileRunning((made) => {
        message = made;
        sendWhenReady();
      }),
      whileRunning(() => fail("download_failed")),
    );
  });
}
