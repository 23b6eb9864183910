// What is loaded on demand: our own scripts, and the runtime, which is kept in the browser until it changes.
import { downloadFailed, fetchFile, once, release, siteAddress } from "../page.js";
import { cacheName, dropCaches } from "./caches.js";

const failures = new Map();

/** One of our scripts, as in "plot/draw.js". A browser remembers a failed import, so each new try has a new address. */
export async function importAfresh(path) {
  const tries = failures.get(path) ?? 0;
  const address = new URL(`../${path}`, import.meta.url);
  return import(tries ? `${address}?try=${tries}` : address).catch((error) => {
    failures.set(path, tries + 1);
    return downloadFailed(error);
  });
}

/** Without a cache, as on plain http or with a full disk, the runtime only has to be fetched again. */
const withoutCache = () => undefined;
const beingKept = new Map();

async function keep(address, response) {
  const name = cacheName("runtime", release.runtime);
  await (await caches.open(name)).put(address, response);
  await dropCaches("runtime", name);
}

/** The response for a file of the runtime. The first time, it streams from the host while a copy is kept. */
export async function fetchRuntime(name, options) {
  const address = siteAddress(release.runtime + name);
  await beingKept.get(name);
  const kept = options?.cache !== "reload" && (await globalThis.caches?.match(address).catch(withoutCache));
  if (kept) return kept;
  const response = await fetchFile(release.runtime + name, options);
  beingKept.set(name, keep(address, response.clone()).catch(withoutCache));
  return response;
}

/** A script of the runtime that imports no other. */
export const importRuntime = once(async (name) => {
  const source = await (await fetchRuntime(name)).arrayBuffer();
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
});
