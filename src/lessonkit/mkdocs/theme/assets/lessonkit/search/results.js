// From an index to a function that answers a query with results that are ready to show.

import { Library } from "./library.js";
import { bestPassage, PASSAGE } from "./passage.js";
import { readQuery } from "./query.js";
import { rank } from "./ranking.js";

const MOST_RESULTS = 30;
const LEAD_IN = 24; // characters before the first match

export function searcher(index) {
  const library = new Library(index);
  return (typed) => {
    const query = readQuery(typed, library);
    const sections = rank(library, query).slice(0, MOST_RESULTS);
    return sections.map((section) => present(section, query));
  };
}

/** Finds, of each term, the best way that this text has. */
function patternFor(text, { terms }) {
  const ways = terms.flatMap((term) => term.ways.find(({ pattern }) => text.search(pattern) >= 0) ?? []);
  return new RegExp(`(${ways.map(({ pattern }) => pattern.source).join("|") || "(?!)"})`, "gi");
}

function excerptAt(text, index) {
  const wordStart = text.indexOf(" ", index - LEAD_IN) + 1;
  const start = index <= LEAD_IN ? 0 : Math.min(index, wordStart || index);
  const end = start + LEAD_IN + PASSAGE;
  return (start > 0 ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
}

/** In `title` and `excerpt`, every other piece is a match. `marks` are the texts to mark in the page. */
function present({ address, pageTitle, isTop, title, text, whole }, query) {
  const pattern = patternFor(whole, query);
  const inText = bestPassage(text, pattern);
  const marks = bestPassage(whole, pattern).map(([found]) => found);
  return {
    address,
    marks: [...new Set(marks)],
    title: (isTop ? title : `${pageTitle} › ${title}`).split(pattern),
    excerpt: excerptAt(text, inText[0]?.index ?? 0).split(pattern),
  };
}
