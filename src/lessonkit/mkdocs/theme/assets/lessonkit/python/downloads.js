// What a run has to download. Whatever has arrived is held, so that nothing is fetched again after Stop, or offline.
import { fetchFile, siteAddress } from "../page.js";
import { fetchRuntime } from "../release/imports.js";

/** In the order of their download. recipe/prepare.js says what each holds. */
const PACKS = ["unpack", "python", "numpy", "common", "rest"];
const STALLED_MS = 8000;

export const arrivedPacks = {};
/** Has an event `change`, for progress and for a stall. */
export const downloads = new EventTarget();

const started = new Map();
const received = {}; // bytes, by name
const stalled = new Set(); // of AbortControllers
let sizes;

async function receive(name, open) {
  const controller = new AbortController();
  const setStalled = (isStalled) => {
    if (isStalled) stalled.add(controller);
    else stalled.delete(controller);
    downloads.dispatchEvent(new Event("change"));
  };
  async function watched(step) {
    const timer = setTimeout(setStalled, STALLED_MS, true);
    try {
      return await step;
    } finally {
      clearTimeout(timer);
      setStalled(false);
    }
  }
  const reader = (await watched(open({ signal: controller.signal }))).body.getReader();
  const parts = [];
  received[name] = 0;
  for (let part = await watched(reader.read()); !part.done; part = await watched(reader.read())) {
    parts.push(part.value);
    received[name] += part.value.length;
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** A download that fails is forgotten, so that the next run tries again. */
function once(name, download) {
  if (!started.has(name)) {
    started.set(name, download());
    started.get(name).catch(() => started.delete(name));
  }
  return started.get(name);
}

/** The bytes at an address, which must change when they do. */
export function file(address) {
  const path = `${address}`.replace(siteAddress("").href, "");
  return once(path, () => receive(path, (options) => fetchFile(path, options)));
}

const ofRuntime = (name, file, cache) => receive(name, (options) => fetchRuntime(file, { ...options, cache }));

const fetchSizes = () =>
  once("sizes", async () => {
    sizes = JSON.parse(new TextDecoder().decode(await ofRuntime("sizes", "sizes.json")));
  });

/** Each of the later packs waits for the one before, so that what is needed first has the whole link. */
export const pack = (name) =>
  once(name, async () => {
    const position = PACKS.indexOf(name);
    if (position > 1) await pack(PACKS[position - 1]);
    let [bytes] = await Promise.all([ofRuntime(name, `${name}.bin`), fetchSizes()]);
    // Where a host gives no length, a download that was cut looks whole to the browser, which keeps it.
    if (bytes.length !== sizes[name]) bytes = await ofRuntime(name, `${name}.bin`, "reload");
    if (bytes.length !== sizes[name]) throw new Error(`${name}.bin is cut short.`);
    arrivedPacks[name] = bytes;
    return bytes;
  });

/** `progress` goes from 0 to 1 until that pack is here. */
export function stateUpTo(last) {
  const names = PACKS.slice(0, PACKS.indexOf(last) + 1);
  const total = (bytes) => names.reduce((sum, name) => sum + (bytes[name] ?? 0), 0);
  return { progress: sizes ? Math.floor((100 * total(received)) / total(sizes)) / 100 : 0, stalled: stalled.size > 0 };
}

/** Resolves when they have failed, so that they can be started anew. */
export async function abandonStalled() {
  if (!stalled.size) return;
  for (const controller of stalled) controller.abort();
  await Promise.allSettled(started.values());
}
