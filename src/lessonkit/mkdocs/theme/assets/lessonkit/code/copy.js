// The copy buttons of cells and exercises.

import { strings } from "../page.js";
import { sourceUpTo } from "./programs.js";

const NOTICE_MS = 1500;

function textOfCell(button) {
  const cell = button.closest(".cell-code");
  return button.dataset.copy === "cell" ? cell.querySelector("code").textContent : sourceUpTo(cell.dataset);
}

export function copyOnClick(button, getText) {
  const label = button.textContent;
  let notice;
  button.addEventListener("click", async () => {
    // If the button shrank, the second half of a double click would land on its neighbour.
    button.style.minWidth = `${button.getBoundingClientRect().width}px`;
    button.ariaLive = "polite";
    try {
      await navigator.clipboard.writeText(getText());
      button.textContent = strings.copied;
    } catch {
      button.textContent = strings.copy_failed;
    }
    clearTimeout(notice);
    notice = setTimeout(() => button.replaceChildren(label), NOTICE_MS);
  });
}

for (const button of document.querySelectorAll("[data-copy]")) copyOnClick(button, () => `${textOfCell(button)}\n`);
