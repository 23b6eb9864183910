// The controls of an explorer. Python computed every position and every word; this looks them up.

import { copyOnClick } from "../code/copy.js";
import { button, note } from "../code/words.js";
import { element, fetchJson, strings, whyFailed } from "../page.js";
import { addressOf, askedPositions, keepInAddress } from "./address.js";
import { fullScreenButton } from "./full-screen.js";
import { lookUp, movingMark } from "./moving.js";
import { player } from "./player.js";
import { makeSlider } from "./slider.js";

/** The first steps are the long ones, and need time to be seen. */
const pauseAfter = (step) => 30 + 2000 / (4 + step);

export async function startExplorer(figure) {
  const caption = figure.querySelector("figcaption");
  const data = await fetchJson(figure.dataset.source).catch(() => null);
  if (!data) return caption.before(failureNotice(figure));
  const { labels, words, play, autoplay } = JSON.parse(figure.dataset.controls);
  const { id } = figure.closest(".cell");
  const asked = askedPositions(id, data.sliders);
  const marks = data.marks.map((mark) => movingMark(figure, mark, data.unit));
  const sliders = data.sliders.map((slider) =>
    makeSlider({ ...slider, start: asked.get(slider.name) ?? slider.start }, labels[slider.name], caption.id),
  );
  const inputs = sliders.map((slider) => slider.input);
  const values = data.readout.map(() => element("dd"));
  const entries = data.readout.map(({ name }, i) => element("div", {}, element("dt", {}, labels[name]), values[i]));
  const status = element("div", { role: "status" }, element("dl", {}, ...entries));

  function redraw() {
    const position = sliders.map((slider) => slider.show());
    for (const draw of marks) draw(position);
    data.readout.forEach((table, i) => {
      const text = lookUp(table, position);
      values[i].textContent = Object.hasOwn(words, text) ? words[text] : text;
    });
  }
  const remember = () => keepInAddress(addressOf(id, inputs));

  const played = inputs.find((input) => input.name === play);
  const playing = played && player(played, { redraw, pauseAfter, status, onStop: remember });
  const panel = element(
    "div",
    { className: "explorer-panel" },
    element("div", { className: "explorer-sliders" }, ...sliders.flatMap((slider) => slider.row)),
    element("div", { className: "explorer-results" }, playing?.button ?? "", status),
  );
  panel.addEventListener("input", () => {
    redraw();
    remember();
  });
  redraw();
  const link = copyOnClick(button(strings.explorer_link), () => addressOf(id, inputs));
  caption.before(panel, element("div", { className: "explorer-tools needs-script" }, link, fullScreenButton(figure)));
  reportHeight(panel, figure);
  if (autoplay && !asked.size) playing.playInView(figure.querySelector(".plots"), { repeat: true });
}

/** For the style, which sizes the plots by it. Only a new width counts, so nothing jumps under a moving finger. */
function reportHeight(panel, figure) {
  let width = 0;
  new ResizeObserver(() => {
    if (panel.offsetWidth !== width) figure.style.setProperty("--panel-height", `${panel.offsetHeight}px`);
    width = panel.offsetWidth;
  }).observe(panel);
}

/** Tries again when the reader asks, or when the network is back. */
function failureNotice(figure) {
  const again = button(strings.explorer_retry, retry);
  const notice = Object.assign(note(whyFailed("explorer_failed"), " ", again), { role: "status" });
  async function retry() {
    const hadFocus = document.activeElement === again;
    removeEventListener("online", retry);
    again.disabled = true;
    await startExplorer(figure);
    notice.remove();
    if (hadFocus) figure.querySelector("input, button").focus();
  }
  addEventListener("online", retry);
  return notice;
}
