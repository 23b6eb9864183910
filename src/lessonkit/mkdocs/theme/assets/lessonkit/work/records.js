// One record for each exercise and edited cell. docs/maintaining/readers-work.md describes the fields.
import { siteAddress } from "../page.js";
import { announceChange, forget, keep, recall } from "./storage.js";

const language = new RegExp(`^${document.documentElement.lang}/`);
/** This page's address in the site, the same in every language. */
export const PAGE = location.pathname
  .slice(siteAddress("").pathname.length)
  .replace(language, "")
  .replace("index.html", "");

const FIELDS = {
  solved: "boolean",
  typed: "string",
  checked: "boolean",
  code: "string",
  starter: "string",
  original: "string",
  beforeReset: "string",
  page: "string",
  file: "string",
};

/** Without any field that is damaged. One that a later release added is left alone. */
export function recordOf(key) {
  const kept = recall(key);
  const fields = kept?.constructor === Object ? Object.entries(kept) : [];
  return Object.fromEntries(fields.filter(([name, value]) => [undefined, typeof value].includes(FIELDS[name])));
}

/** A change to undefined removes a field. Returns whether the record will outlast the page. */
export function amendRecord(key, changes) {
  const record = { ...recordOf(key), ...changes, page: undefined };
  const isEmpty = Object.values(record).every((value) => value === undefined);
  const isKept = isEmpty || keep(key, { ...record, page: PAGE });
  if (isEmpty) forget(key);
  announceChange();
  return isKept;
}
