// One record for each exercise and edited cell. docs/maintaining/readers-work.md describes the fields.
import { siteAddress } from "../page.js";
import { announceChange, forget, keep, keptKeys, recall } from "./storage.js";

const VERSIONS_KEPT = 10; // of each kind, so that drafts never push out what Reset replaced

const language = new RegExp(`^${document.documentElement.lang}/`);

/** A page's address in the site, the same in every language. */
export const pageAt = ({ pathname }) =>
  pathname.slice(siteAddress("").pathname.length).replace(language, "").replace("index.html", "");

export const PAGE = pageAt(location);

export const isWorkKey = (key) => /^(cell|write|answer)\/./.test(key);
export const workKeys = () => keptKeys().filter(isWorkKey);

/** The fields that hold what the reader typed, and the code that they began from. */
export const textField = (key) => (key.startsWith("answer/") ? "typed" : "code");
export const baseField = (key) => (key.startsWith("cell/") ? "original" : "starter");

/** A field that a later release added is taken on trust. */
export function isSound([name, value]) {
  if (name === "earlier") return Array.isArray(value) && value.every((version) => typeof version?.text === "string");
  if (/^(solved|checked)$/.test(name)) return typeof value === "boolean";
  return typeof value === "string" || !/^(typed|code|starter|original|beforeReset|page|file|title|changed)$/.test(name);
}

/** What was stored, without any field that is damaged. */
export function asRecord(kept) {
  const fields = kept?.constructor === Object ? Object.entries(kept) : [];
  const { beforeReset, ...record } = Object.fromEntries(fields.filter(isSound));
  if (beforeReset) record.earlier = withVersion(record.earlier, { text: beforeReset, kind: "replaced" });
  return record;
}

export const recordOf = (key) => asRecord(recall(key));

/** The newest comes first. One more pushes out the oldest of its kind, but what a merge set aside always stays. */
export function withVersion(earlier = [], version) {
  const isNew = !earlier.some(({ text }) => text === version.text);
  if (!version.text?.trim() || (version.kind === "draft" && !isNew)) return earlier;
  const all = [version, ...earlier.filter(({ text }) => text !== version.text)];
  const alike = all.filter(({ kind }) => kind === version.kind && kind !== "merged");
  return all.filter((one) => alike.length <= VERSIONS_KEPT || one !== alike.at(-1));
}

/** A change to undefined removes a field. Returns whether the record will outlast the page. */
export function amendRecord(key, changes) {
  const { page, title, changed, ...work } = { ...recordOf(key), ...changes };
  const about = {
    page: PAGE,
    title: document.querySelector(`[data-key="${CSS.escape(key)}"] .exercise-title`)?.firstChild.data.trim(),
    changed: textField(key) in changes ? new Date().toISOString() : changed,
  };
  const isEmpty = Object.values(work).every((value) => value === undefined);
  const isKept = isEmpty || keep(key, { ...work, ...about });
  if (isEmpty) forget(key);
  announceChange();
  return isKept;
}

/** The change that keeps the present text as an earlier version of that kind. */
export function settingAside(key, kind) {
  const { [textField(key)]: text, changed: time, earlier } = recordOf(key);
  return text?.trim() ? { earlier: withVersion(earlier, { text, time, kind }) } : {};
}

export function bringBack(key, text) {
  amendRecord(key, { ...settingAside(key, "replaced"), [textField(key)]: text, checked: undefined });
}
