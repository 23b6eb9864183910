// The search dialog. The index and the matcher load when it first opens.

import { say } from "../code/words.js";
import { element, fetchJson, once, release, siteAddress, strings, whyFailed } from "../page.js";
import { importAfresh } from "../release/imports.js";

const dialog = document.querySelector("dialog.search");
const [input, status, list] = ["input", "[role=status]", "ol"].map((selector) => dialog.querySelector(selector));

const loadSearch = once(async () => {
  status.textContent = strings.search_loading;
  const [{ searcher }, index] = await Promise.all([importAfresh("search/results.js"), fetchJson(release.search)]);
  return searcher(index);
});

function openDialog() {
  dialog.showModal();
  input.select();
  showResults();
}

/** Every other piece is a match. */
const marked = (pieces) => pieces.map((piece, i) => (i % 2 ? element("mark", {}, piece) : piece));

function listItem({ address, marks, title, excerpt }) {
  const href = siteAddress(address);
  for (const text of marks) href.searchParams.append("mark", text);
  const lines = [element("strong", {}, ...marked(title)), element("span", {}, ...marked(excerpt))];
  const link = element("a", { href, className: "md-search-result__link md-search-result__article" }, ...lines);
  return element("li", { className: "md-search-result__item" }, link);
}

async function showResults({ isComposing = false } = {}) {
  const search = await loadSearch().catch(() => status.replaceChildren(whyFailed("search_failed")));
  if (!search) return;
  // On the way to 학습 an IME passes through 학ㅅ and 학스, which find nothing. The last results stay meanwhile.
  const results = search(isComposing ? input.value.replace(/[ㄱ-ㅣ]+$/, "") : input.value);
  if (isComposing && !results.length) return;
  list.replaceChildren(...results.map(listItem));
  const count = results.length ? say("search_count", { count: results.length }) : strings.search_none;
  status.textContent = input.value.trim() ? count : "";
}

/** Goes to a result in this page, and leaves its plain address in the address bar. */
async function arrive(address) {
  const url = new URL(address);
  const marks = url.searchParams.getAll("mark");
  url.searchParams.delete("mark");
  history.replaceState(null, "", url);
  const { reveal } = await importAfresh("search/reveal.js");
  reveal(marks);
}

input.addEventListener("input", showResults);
input.addEventListener("compositionend", () => showResults());

dialog.addEventListener("submit", async (event) => {
  event.preventDefault();
  await showResults();
  if (dialog.open) list.querySelector("a")?.click();
});

dialog.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (event.ctrlKey || event.metaKey || event.shiftKey) return; // opens elsewhere
  if (link || event.target === dialog || event.target.closest("button")) dialog.close();
  if (link?.pathname !== location.pathname) return;
  event.preventDefault(); // loading the page again would lose what the reader ran in it
  location.hash = link.hash;
  arrive(link.href);
});

dialog.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (event.key === "Escape") dialog.close(); // a search box would only empty itself
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [input, ...list.querySelectorAll("a")];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
});

document.querySelector(".search-open").addEventListener("click", openDialog);
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input, textarea") || event.target.isContentEditable;
  if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping) return;
  event.preventDefault();
  openDialog();
});

// After the load, or the browser's own jump to the heading would come last.
addEventListener("load", () => new URLSearchParams(location.search).has("mark") && arrive(location.href));
