import "./code/cell.js";
import "./code/copy.js";
import "./exercise/exercises.js";
import "./frame/reading.js";
import "./release/saved.js";
import "./search/dialog.js";
import { importAfresh } from "./release/imports.js";
import { PAGE, workKeys } from "./work/records.js";
import { watchKept } from "./work/storage.js";

let isWorkShown = false;

/** Only the home page, and a reader who has done something, download the rest. */
function showWork() {
  if (isWorkShown || (PAGE !== "" && workKeys().length === 0)) return;
  isWorkShown = true;
  importAfresh(PAGE === "" ? "work/home.js" : "work/progress.js").catch(console.error);
}

watchKept(showWork);

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearby.unobserve(target);
      importAfresh("explorer/explorer.js").then(
        ({ startExplorer }) => startExplorer(target),
        () => addEventListener("online", () => nearby.observe(target), { once: true }),
      );
    }
  },
  { rootMargin: "500px" },
);
for (const figure of document.querySelectorAll(".explorer")) nearby.observe(figure);
