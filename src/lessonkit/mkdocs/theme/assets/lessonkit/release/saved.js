// Brings a copy that was saved for offline up to date, from any page.
import { release, siteAddress } from "../page.js";
import { importAfresh } from "./imports.js";

/** Only a whole copy holds this file, so it is written last. */
export const RECORD = siteAddress("saved.json");

/** `{cacheName, homes, allHomes, files}`, or undefined. A home is a language's folder. */
export const savedCopy = async () => (await globalThis.caches?.match(RECORD))?.json();

async function refresh() {
  if (!(await savedCopy())) return;
  const { saveCopy, removeCopy, downloadByWorker } = await importAfresh("release/copy.js");
  addEventListener("click", downloadByWorker);
  await (release.offline ? saveCopy() : removeCopy()); // under `serve`, a copy would pass for the author's latest
}

refresh().catch(() => {}); // the old copy is still whole, and the next page tries again
