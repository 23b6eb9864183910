// "Clear my progress", and its Undo, which lasts as long as the tab.
import { strings } from "../page.js";
import { mergeWork } from "./merge.js";
import { workKeys } from "./records.js";
import { announceChange, attempt, forget, keptKeys, PREFIX, recall } from "./storage.js";

const ITEM = `${PREFIX}cleared`;

let cleared = attempt(() => [...JSON.parse(sessionStorage.getItem(ITEM))]) ?? []; // keys and records

function setCleared(entries) {
  cleared = entries;
  attempt(() => sessionStorage.setItem(ITEM, JSON.stringify(entries)));
  announceChange();
}

export const canUndo = () => cleared.length > 0;

export function clearAll() {
  if (!confirm(strings.clear_confirm)) return;
  const entries = workKeys().map((key) => [key, recall(key)]);
  for (const key of keptKeys()) forget(key);
  setCleared([...entries.filter(([, record]) => record), ...cleared]);
}

export function undoClearing() {
  if (mergeWork(cleared).isStored) setCleared([]); // otherwise it is back only until the page is left
}
