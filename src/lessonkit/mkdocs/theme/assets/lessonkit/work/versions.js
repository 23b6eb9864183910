// The fold below each box, from which the reader can bring back an earlier version.
import { button, note, say } from "../code/words.js";
import { element, strings } from "../page.js";
import { bringBack, recordOf, textField } from "./records.js";
import { watchKept } from "./storage.js";

const times = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

export const listing = (text) =>
  element("pre", { className: "listing", tabIndex: 0 }, element("samp", { translate: false }, text));

function startFold(place) {
  const key = place.dataset.versions;
  const [summary, list] = [element("summary"), element("div")];
  const fold = element("details", { ontoggle: show }, summary, list);
  let listed;

  function entry({ text, time, kind }) {
    const about = [Date.parse(time) && times.format(Date.parse(time)), strings[`version_${kind}`]];
    const choose = button(strings.bring_back, () => {
      bringBack(key, text);
      fold.open = false;
      summary.focus();
    });
    return element("div", {}, note(about.filter(Boolean).join(" · "), " ", choose), listing(text));
  }

  function show() {
    const { earlier = [], [textField(key)]: present } = recordOf(key);
    const versions = earlier.filter(({ text }) => text !== present);
    const state = JSON.stringify([fold.open, versions]);
    if (state === listed) return;
    listed = state;
    fold.hidden = versions.length === 0;
    summary.textContent = say("earlier_versions", { count: versions.length });
    list.replaceChildren(...(fold.open ? versions.map(entry) : []));
  }

  place.append(fold);
  watchKept(show);
}

for (const place of document.querySelectorAll("[data-versions]")) startFold(place);
