// Shows a result's match in its page: marked, out of any fold or tab, and in the window.

import { uncover } from "../code/links.js";
import { element } from "../page.js";
import { bestPassage } from "./passage.js";

const HEADINGS = "h1, h2, h3, h4, h5, h6";
const NOT_TEXT = "script, style, svg, button, summary, .headerlink, .downloads, .cell-name";

/** The text nodes from this heading to the next. */
function textNodesUnder(heading) {
  const walker = document.createTreeWalker(heading.closest("article"), NodeFilter.SHOW_TEXT);
  walker.currentNode = heading;
  const nodes = [];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if ((parent.closest(HEADINGS) ?? heading) !== heading) break;
    if (!parent.closest(NOT_TEXT)) nodes.push(walker.currentNode);
  }
  return nodes;
}

function patternFor(text) {
  const escaped = text.replace(/[^\p{L}\d\s]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`);
  const spaced = escaped.replace(/\s+/g, "\\s*");
  const isShortWord = /^\w{1,3}$/.test(text);
  return isShortWord ? `(?<![a-zA-Z])${spaced}(?![a-z])` : spaced;
}

/** Wraps each match in marks, one for each node that it touches. */
function mark(nodes, matches) {
  const marks = [];
  let start = 0;
  for (const node of nodes) {
    const end = start + node.length;
    const own = [];
    // From the last, since wrapping splits the node.
    for (const { 0: found, index } of matches.toReversed()) {
      if (index >= end || index + found.length <= start) continue;
      const range = new Range();
      range.setStart(node, Math.max(index, start) - start);
      range.setEnd(node, Math.min(index + found.length, end) - start);
      own.unshift(element("mark", { className: "found" }));
      range.surroundContents(own[0]);
    }
    marks.push(...own);
    start = end;
  }
  return marks;
}

/** Reveals these texts in the section that the page's address names. */
export async function reveal(texts) {
  for (const old of document.querySelectorAll("mark.found")) old.replaceWith(...old.childNodes);
  const heading = document.getElementById(decodeURIComponent(location.hash.slice(1))) ?? document.querySelector("h1");
  if (!heading?.closest("article")) return;

  const nodes = textNodesUnder(heading);
  const longestFirst = texts.filter((text) => text.trim()).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(patternFor).join("|") || "(?!)", "gu");
  const marks = mark(nodes, bestPassage(nodes.map((node) => node.data).join(""), pattern));
  marks.forEach(uncover);

  await document.fonts.ready;
  heading.scrollIntoView();
  const isLow = marks[0]?.getBoundingClientRect().bottom > innerHeight * 0.7;
  if (isLow) marks[0].scrollIntoView({ block: "center" });
}
