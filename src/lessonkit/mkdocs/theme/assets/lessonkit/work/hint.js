// Tells a reader who has done real work since their last export that they can export it, once on a page.
import { note } from "../code/words.js";
import { element, release, siteAddress, strings } from "../page.js";
import { baseField, recordOf, workKeys } from "./records.js";
import { recall, watchKept } from "./storage.js";

const REAL_WORK = { boxes: 3, characters: 200 };

function hasRealWork() {
  const exported = recall("exported");
  const keys = workKeys().filter((key) => !exported || recordOf(key).changed > exported);
  const isLarge = (key) => {
    const { code, solved, [baseField(key)]: base = "" } = recordOf(key);
    return code && (solved || code.length - base.length >= REAL_WORK.characters);
  };
  return keys.length >= REAL_WORK.boxes || keys.some(isLarge);
}

const link = element("a", { href: `${siteAddress(release.home)}#your-work` }, strings.export_link);
const hint = note(strings.export_hint, " ", link);
hint.classList.add("export-hint", "needs-script");

let atWork;

function show() {
  atWork = document.activeElement.closest(".cell:not(.write), .exercise") ?? atWork;
  if (!hasRealWork()) hint.remove();
  else if (!hint.isConnected) atWork?.querySelector("[data-versions]")?.after(hint);
}

watchKept(show);
