// What a run has to download. Whatever has arrived is held, so that nothing is fetched again after Stop, or offline.
import { fetchFile, once } from "../page.js";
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

/** The bytes at an address, which must change when they do. */
export const file = once((path) => receive(path, (options) => fetchFile(path, options)), started);

const ofRuntime = (name, cache) => receive(name, (options) => fetchRuntime(name, { ...options, cache }));

const fetchSizes = once(async (name) => {
  sizes = JSON.parse(new TextDecoder().decode(await ofRuntime(name)));
}, started);

/** Each of the later packs waits for the one before, so that what is needed first has the whole link. */
export const pack = once(async (name) => {
  const position = PACKS.indexOf(name);
  if (position > 1) await pack(PACKS[position - 1]);
  let [bytes] = await Promise.all([ofRuntime(`${name}.bin`), fetchSizes("sizes.json")]);
  // Where a host gives no length, a download that was cut looks whole to the browser, which keeps it.
  if (bytes.length !== sizes[name]) bytes = await ofRuntime(`${name}.bin`, "reload");
  if (bytes.length !== sizes[name]) throw new Error(`${name}.bin is cut short.`);
  arrivedPacks[name] = bytes;
  return bytes;
}, started);

/** `progress` goes from 0 to 1 until that pack is here. */
export function stateUpTo(last) {
  const names = PACKS.slice(0, PACKS.indexOf(last) + 1);
  const total = (bytesOf) => names.reduce((sum, name) => sum + (bytesOf(name) ?? 0), 0);
  const share = sizes ? total((name) => received[`${name}.bin`]) / total((name) => sizes[name]) : 0;
  return { progress: Math.floor(100 * share) / 100, stalled: stalled.size > 0 };
}

/** Resolves when they have failed, so that they can be started anew. */
export async function abandonStalled() {
  if (!stalled.size) return;
  for (const controller of stalled) controller.abort();
  await Promise.allSettled(started.values());
}
