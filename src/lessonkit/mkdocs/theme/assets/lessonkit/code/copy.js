// The copy buttons of cells and exercises.

import { strings } from "../page.js";
import { runnableCopy } from "./programs.js";

const NOTICE_MS = 1500;

function textOfCell(button) {
  const cell = button.closest(".cell-code");
  return button.dataset.copy === "cell" ? cell.querySelector("code").textContent : runnableCopy(cell.dataset);
}

/** Returns the button. */
export function copyOnClick(button, getText) {
  const label = button.textContent;
  let notice;
  button.addEventListener("click", async () => {
    // If the button shrank, the second half of a double click would land on its neighbour.
    button.style.minWidth = `${button.getBoundingClientRect().width}px`;
    button.ariaLive = "polite";
    try {
      // Safari allows a write only at the click itself, so it gets the promise of the text.
      const blob = Promise.resolve(getText()).then((text) => new Blob([text], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
      button.textContent = strings.copied;
    } catch {
      button.textContent = strings.copy_failed;
    }
    clearTimeout(notice);
    notice = setTimeout(() => button.replaceChildren(label), NOTICE_MS);
  });
  return button;
}

for (const button of document.querySelectorAll("[data-copy]"))
  copyOnClick(button, async () => `${await textOfCell(button)}\n`);
