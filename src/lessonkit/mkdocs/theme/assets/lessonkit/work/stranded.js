// The reader's code for a cell, an exercise or a page that the course no longer has.
import { boxes } from "../code/box.js";
import { button, note, say } from "../code/words.js";
import { element, strings } from "../page.js";
import { PAGE, recordOf, workKeys } from "./records.js";
import { announceChange, forget, watchKept } from "./storage.js";
import { listing } from "./versions.js";

function notice(key) {
  const name = key.split("/").at(-1);
  const words = key.startsWith("cell/") ? say("cell_gone", { cell: name }) : say("exercise_gone", { name });
  const discard = button(strings.discard, () => {
    if (!confirm(strings.discard_confirm)) return;
    forget(key);
    announceChange();
  });
  return element("div", { className: "cell stranded" }, note(words, " ", discard), listing(recordOf(key).code));
}

/** An element that shows the code of each record for which `isStranded(key, record)` holds. */
export function strandedCode(isStranded) {
  const list = element("div");
  watchKept(() => {
    const keys = workKeys().filter((key) => recordOf(key).code && isStranded(key, recordOf(key)));
    list.replaceChildren(...keys.map(notice));
  });
  return list;
}

const hasLostItsBox = (key, { page }) => key.startsWith("cell/") && page === PAGE && !boxes.has(key);
document.querySelector("article h1")?.after(strandedCode(hasLostItsBox));
