// Lets a figure fill the screen. A dialog fills the window, which is all that an iPhone allows.

import { button } from "../code/words.js";
import { element, strings } from "../page.js";

export function fullScreenButton(figure) {
  const toggle = button(strings.full_screen, () => (dialog.open ? dialog.close() : open()));
  const dialog = element("dialog", { className: "explorer-screen", ariaLabel: strings.full_screen });
  const cell = figure.parentElement;

  function open() {
    cell.style.minHeight = `${cell.offsetHeight}px`; // so that the page behind stays where it is
    figure.replaceWith(dialog);
    dialog.append(figure);
    dialog.showModal();
    toggle.textContent = strings.leave_full_screen;
    if (document.fullscreenEnabled) figure.requestFullscreen();
  }
  dialog.addEventListener("close", () => {
    dialog.replaceWith(figure); // which also ends the browser's full screen
    cell.style.minHeight = "";
    toggle.textContent = strings.full_screen;
    toggle.focus({ preventScroll: true });
  });
  figure.addEventListener("fullscreenchange", () => document.fullscreenElement || dialog.close());
  return toggle;
}
