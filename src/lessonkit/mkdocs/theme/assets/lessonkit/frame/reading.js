// Small aids to reading: keeping one's place, scrolling by keyboard, copying and printing.

import "./drawer.js";
import "./scheme.js";

const header = document.querySelector(".md-header");
const topOf = (element) => element.getBoundingClientRect().top;

/** Of these headings, the one whose section fills most of the window. None, while that is the page's opening. */
function currentHeading(headings) {
  const windowTop = header.offsetHeight;
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  // A reader who has just jumped to a short section is still there. At the page's end, it cannot reach the top.
  const reach = isAtEnd ? innerHeight : 2 * windowTop;
  const named = headings.find((heading) => heading.matches(":target") && topOf(heading) >= 0 && topOf(heading) < reach);
  if (named || scrollY === 0) return named;

  const edges = [0, ...headings.map(topOf), innerHeight].map((y) => Math.min(Math.max(y, windowTop), innerHeight));
  const heights = edges.slice(1).map((bottom, i) => bottom - edges[i]);
  return headings[heights.indexOf(Math.max(...heights)) - 1];
}

for (const link of document.querySelectorAll(".language-switch")) {
  link.addEventListener("click", () => {
    const headings = [...document.querySelectorAll("article :is(h2, h3, h4)[id]")];
    link.hash = currentHeading(headings.filter((heading) => heading.checkVisibility()))?.id ?? "";
  });
}

// A box is a tab stop only while it has something to scroll.
const overflow = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});
const watchOverflow = () => {
  for (const box of document.querySelectorAll("article :is(pre, .md-typeset__scrollwrap, .formula)"))
    overflow.observe(box);
};
addEventListener("load", () => document.fonts.ready.then(watchOverflow));

// Material names a block of code after the nearest id, so two in one exercise would both copy the first.
for (const [i, block] of document.querySelectorAll("article pre").entries()) block.id ||= `block-${i}`;

// Material opens every fold for printing. print.css leaves some out, if the reader had not.
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll("details")) fold.classList.toggle("was-closed", !fold.open);
});
