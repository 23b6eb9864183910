// The page's end of one worker: starts Python there, runs requests, and runs the cells above ahead of the next one.
import { downloadFailed } from "../page.js";
import { arrivedPacks, file, pack } from "./downloads.js";

const sameJson = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const sameBytes = (one, other) => one.length === other.length && one.every((byte, index) => byte === other[index]);

/** An error that says how the run ended. Any other is of a download. */
const ended = (ending, cause) => Object.assign(new Error(cause), { ending });

export class Thread {
  isStarted = false;
  isEnded = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #failure = new Promise((_, reject) => {
    this.#worker.onerror = (event) =>
      this.isStarted ? reject(ended("crashed", event.message)) : downloadFailed(event).catch(reject);
  });
  #packsSent = new Set(["unpack", "python"]);
  #ahead; // `{files, cells, isClean}`, while the worker has been given those silent cells and nothing else
  #idle = Promise.resolve();

  /** Resolves when Python and NumPy are there. */
  started = this.#start().catch((error) => {
    this.end();
    throw error;
  });

  async #start() {
    this.#failure.catch(() => this.end());
    const first = [pack("unpack"), pack("python"), file(new URL("modules.json", import.meta.url).href)];
    pack("rest").catch(() => {}); // and all before it. A run that needs one asks again
    const [unpack, python, modules] = await Promise.all(first);
    await this.#ask("start", { unpack, python, modules }, "start_failed");
    await pack("numpy");
    await this.#ask("run", { packs: this.#newPacks(), files: {}, cells: [] }, "start_failed");
    this.isStarted = true;
  }

  /** Ending the worker is the only way to interrupt it, on a host that sends no isolation headers. */
  end() {
    this.isEnded = true;
    this.#worker.terminate();
  }

  #ask(action, given, ifFailed, listen = () => {}) {
    const answer = new Promise((resolve, reject) => {
      this.#worker.onmessage = ({ data: { kind, content } }) => {
        if (kind === "done") return resolve(content);
        if (kind !== "failed") return listen(kind, content);
        this.end();
        reject(ended(ifFailed, content));
      };
    });
    this.#worker.postMessage({ action, given });
    return Promise.race([answer, this.#failure]);
  }

  #newPacks() {
    const packs = Object.entries(arrivedPacks).filter(([name]) => !this.#packsSent.has(name));
    for (const [name] of packs) this.#packsSent.add(name);
    return Object.fromEntries(packs);
  }

  #run = (request, listen) => this.#ask("run", { ...request, packs: this.#newPacks() }, "crashed", listen);

  #continuesAhead({ cells, files }) {
    const ahead = this.#ahead;
    return (
      ahead &&
      sameJson(ahead.cells, cells.slice(0, ahead.cells.length)) &&
      sameJson(Object.keys(ahead.files), Object.keys(files)) &&
      Object.entries(ahead.files).every(([name, bytes]) => sameBytes(bytes, files[name]))
    );
  }

  /** Stops running ahead. False if a cell that the request has no use for is still running after that long. */
  async makeWayFor(request, milliseconds) {
    if (!this.#ahead) return true;
    this.#ahead.isHalted = true;
    if (this.#continuesAhead(request)) return true;
    return Promise.race([this.#idle.then(() => true), new Promise((give) => setTimeout(give, milliseconds, false))]);
  }

  /** After `makeWayFor`. */
  async run(request, listen) {
    const ahead = this.#continuesAhead(request) && this.#ahead;
    if (ahead?.cells?.length) listen("cell", ahead.cells.at(-1).name);
    await this.#idle;
    if (this.isEnded) throw ended("crashed", "Python crashed in the cells above.");
    this.#ahead = undefined;
    const rest = ahead?.isClean && { ...request, files: undefined, cells: request.cells.slice(ahead.cells.length) };
    const result = await this.#run(rest || request, listen);
    if (!result.missingPack) this.#idle = this.#runAhead(request).catch(() => {});
    return result;
  }

  /** The next run most often has the same cells above it, so they are run afresh while the reader looks and edits. */
  async #runAhead({ files, cells }) {
    const ahead = { files, cells: [], isClean: true };
    this.#ahead = ahead;
    await this.#run({ files, cells: [] });
    for (const cell of cells) {
      if (!cell.silent || ahead.isHalted || !ahead.isClean) return;
      ahead.cells.push(cell);
      const { error, missingPack } = await this.#run({ cells: [cell] });
      ahead.isClean = !error && !missingPack;
    }
  }
}
