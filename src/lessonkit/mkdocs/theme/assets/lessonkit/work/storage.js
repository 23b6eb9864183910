// The reader's work, kept in the browser. docs/maintaining/readers-work.md describes the format.
import { siteAddress } from "../page.js";

const FORMAT = 1;
// One item a key, so that two tabs never overwrite each other's other work. A path holds no space.
export const PREFIX = `lessonkit ${FORMAT} ${siteAddress("").pathname} `;

const unsaved = new Map(); // what the browser refused to store, which lasts as long as the page
const watchers = [];
let hasAskedToPersist = false;

/** Storage throws when it is blocked or full, and so does JSON when an item is damaged. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The value, or undefined. Check its shape before you use it. */
export function recall(key) {
  return attempt(() => JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key))) ?? undefined;
}

/** Returns whether the value will outlast the page. */
export function keep(key, value) {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {}); // or the browser may evict it
  hasAskedToPersist = true;
  unsaved.set(key, JSON.stringify(value));
  attempt(() => {
    localStorage.setItem(PREFIX + key, unsaved.get(key));
    unsaved.delete(key);
  });
  return !unsaved.has(key);
}

export function forget(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keptKeys() {
  const names = attempt(() => Object.keys(localStorage)) ?? [];
  const saved = names.filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length));
  return [...new Set([...saved, ...unsaved.keys()])];
}

/** Calls the watcher now, and when what is kept may have changed: in another tab, or by `announceChange`. */
export function watchKept(watcher) {
  watchers.push(watcher);
  watcher();
}

export function announceChange() {
  for (const watcher of watchers) watcher();
}

addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && announceChange());
// A page in the back/forward cache hears no events.
addEventListener("pageshow", ({ persisted }) => persisted && announceChange());
