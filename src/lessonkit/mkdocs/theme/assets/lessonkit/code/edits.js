// The reader's versions of this page's cells. A version is `{original, code, page, file}`; `file` names a picked file.
import { siteAddress } from "../page.js";
import { forget, keep, keptKeys, recall } from "../work/storage.js";

const language = new RegExp(`^${document.documentElement.lang}/`);
const PAGE = location.pathname.slice(siteAddress("").pathname.length).replace(language, "").replace("index.html", "");

export const programsShown = JSON.parse(document.getElementById("lessonkit-programs")?.textContent ?? "{}");

const originals = new Map();
export const keyOf = ({ program, cell }) => `cell/${program}/${cell}`;

for (const { parentNode } of document.querySelectorAll(".cell-code > .run-bar")) {
  originals.set(keyOf(parentNode.dataset), parentNode.querySelector("code").textContent);
}

export const originalCode = (key) => originals.get(key);

function keptVersion(key) {
  const version = recall(key);
  return typeof version?.code === "string" ? version : undefined;
}

/** Only for cells that the page lets the reader edit, so that a run never depends on code out of sight. */
export function versionOf(key) {
  const version = originals.has(key) ? keptVersion(key) : undefined;
  return version?.code === originals.get(key) ? undefined : version;
}

/** Returns false if the browser will not keep it. */
export function setVersion(key, code, file = versionOf(key)?.file) {
  if (code !== originals.get(key)) return keep(key, { original: originals.get(key), code, page: PAGE, file });
  forget(key);
  return true;
}

/** Versions that were made on this page, of cells that have since been renamed or removed, or lost their Edit. */
export function strandedVersions() {
  const keys = keptKeys().filter((key) => key.startsWith("cell/") && !originals.has(key));
  return keys.map((key) => ({ ...keptVersion(key), key })).filter(({ page }) => page === PAGE);
}

/** The start of a program's source, with the reader's version of each cell. */
export function withEdits(program, source) {
  const withVersion = (section) => {
    const [, marker, cell] = section.match(/^(# *%% *(\S+).*\n)/) ?? [];
    const key = keyOf({ program, cell });
    const version = versionOf(key);
    return version ? marker + section.slice(marker.length).replace(originals.get(key), () => version.code) : section;
  };
  return source
    .split(/^(?=# *%%)/m)
    .map(withVersion)
    .join("");
}
