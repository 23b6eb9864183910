// This course's share of the browser's caches. Other courses may be on the same origin.
import { siteAddress } from "../page.js";

/** A path holds no space. */
export const cacheName = (kind, version = "") => `lessonkit ${siteAddress("").pathname} ${kind} ${version}`;

export const cachesOf = async (kind) => (await caches.keys()).filter((name) => name.startsWith(cacheName(kind)));

export async function dropCaches(kind, ...spared) {
  for (const name of await cachesOf(kind)) if (!spared.includes(name)) await caches.delete(name);
}
