import "./code/copy.js";
import "./exercise/exercises.js";
import { startExplorer } from "./explorer/explorer.js";
import "./work/progress.js";
import "./frame/reading.js";
import "./code/run.js";
import "./release/saved.js";
import "./search/dialog.js";

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearby.unobserve(target);
      startExplorer(target);
    }
  },
  { rootMargin: "500px" },
);
for (const figure of document.querySelectorAll(".explorer")) nearby.observe(figure);
