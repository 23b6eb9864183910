// Writes and removes the copy for offline. A new one is filled beside the old, and takes its place only when whole.
import { downloadFailed, element, fetchFile, fetchJson, release, siteAddress } from "../page.js";
import { cacheName, dropCaches } from "./caches.js";
import { RECORD, savedCopy } from "./saved.js";

const AT_ONCE = 4; // downloads

const inOneTab = (action) => navigator.locks.request(cacheName("saved"), action);
const addressOf = (path) => siteAddress(`./${path.replace(/[%#?]/g, encodeURIComponent)}`);

/** As mkdocs/offline.py writes it. */
export const fetchList = (signal) => fetchJson(release.offline, { cache: "no-cache", signal });
export const bytesOf = (files) => Object.values(files).reduce((sum, [bytes]) => sum + bytes, 0);

async function startWorker() {
  const { installing } = await navigator.serviceWorker.register(siteAddress("offline-worker.js"));
  while (installing && installing.state !== "activated") {
    if (installing.state === "redundant") throw new Error("The service worker did not start.");
    await new Promise((resume) => installing.addEventListener("statechange", resume, { once: true }));
  }
}

async function download(path, id, signal) {
  const response = await fetchFile(addressOf(path), { cache: "no-cache", signal });
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  const content = await response.blob();
  const page = headers["Content-Type"]?.includes("html") ? await content.text() : "";
  // By its release and not its checksum, since some hosts add to a page.
  if (page.includes("lessonkitIsOutdated") && !page.includes(id)) await downloadFailed(new Error(`${path} is newer.`));
  return new Response(content, { headers });
}

/** Saves these languages beside any that are saved, at the host's latest release. `onProgress` gets 0 to 1. */
export function saveCopy(added = [], { onProgress, signal } = {}) {
  return inOneTab(async () => {
    const old = await savedCopy();
    if (!old && !added.length) return; // another tab removed it
    await startWorker();
    const list = await fetchList(signal);
    const allHomes = Object.keys(list.copies);
    const homes = allHomes.filter((home) => added.includes(home) || old?.homes.includes(home));
    const files = Object.assign({}, ...homes.map((home) => list.copies[home]));
    if (JSON.stringify(files) === JSON.stringify(old?.files)) return;

    // Named after what it will hold, so that a save which was cut short goes on where it stopped.
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(files)));
    const name = cacheName("saved", new BigUint64Array(digest)[0]);
    await dropCaches("saved", name, old?.cacheName);
    const cache = await caches.open(name);

    const alreadyHere = (path) => {
      if (path.startsWith(release.runtime)) return caches.match(addressOf(path));
      return `${old?.files[path]}` === `${files[path]}` && caches.match(addressOf(path), { cacheName: old.cacheName });
    };
    const waiting = Object.keys(files);
    let done = 0;
    const work = async () => {
      while (waiting.length) {
        const path = waiting.shift();
        if (!(await cache.match(addressOf(path)))) {
          await cache.put(addressOf(path), (await alreadyHere(path)) || (await download(path, list.release, signal)));
        }
        done += files[path][0];
        onProgress?.(done / bytesOf(files));
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    for (const { status, reason } of ends) if (status === "rejected") throw reason;

    await cache.put(RECORD, Response.json({ cacheName: name, homes, allHomes, files }));
    await dropCaches("saved", name);
  });
}

export function removeCopy() {
  return inOneTab(async () => {
    await dropCaches("saved");
    const registration = await navigator.serviceWorker.getRegistration(siteAddress(""));
    if (registration?.scope === siteAddress("").href) await registration.unregister(); // or it is another site's
  });
}

/** For clicks. Chromium takes a link's download past the service worker, and so past the copy. */
export async function downloadByWorker(event) {
  const link = event.target.closest("a[download]");
  if (!link?.href.startsWith(siteAddress(""))) return;
  event.preventDefault();
  const href = URL.createObjectURL(await (await fetchFile(link.href)).blob());
  element("a", { href, download: link.download || decodeURIComponent(link.pathname.split("/").at(-1)) }).click();
}
