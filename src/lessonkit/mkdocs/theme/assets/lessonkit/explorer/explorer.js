// The controls of an explorer. Python computed every position and every word; this looks them up.

import { element, fetchJson, strings } from "../page.js";
import { lookUp, movingMark } from "./moving.js";

/** The first steps are the long ones, and need time to be seen. */
const pauseAfter = (step) => 30 + 2000 / (4 + step);
const TAP_REACH = 6; // pixels

export async function startExplorer(figure) {
  const caption = figure.querySelector("figcaption");
  const data = await fetchJson(figure.dataset.source).catch(() => null);
  if (!data) {
    caption.before(failureNotice(figure));
    return;
  }
  const { labels, words, play } = JSON.parse(figure.dataset.controls);
  const marks = data.marks.map((mark) => movingMark(figure, mark, data.unit));
  const sliders = data.sliders.map((slider) => makeSlider(slider, labels[slider.name], caption.id));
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

  const played = sliders.find((slider) => slider.input.name === play);
  const panel = element(
    "div",
    { className: "explorer-panel", oninput: redraw },
    element("div", { className: "explorer-sliders" }, ...sliders.flatMap((slider) => slider.row)),
    element("div", { className: "explorer-results" }, played ? playButton(played.input, status, redraw) : "", status),
  );
  redraw();
  caption.before(panel);
  reportHeight(panel, figure);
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
  const button = element("button", { type: "button", onclick: retry }, strings.explorer_retry);
  const notice = element(
    "p",
    { className: "explorer-failure needs-script", role: "status" },
    strings.explorer_failed,
    button,
  );
  async function retry() {
    const hadFocus = document.activeElement === button;
    removeEventListener("online", retry);
    button.disabled = true;
    await startExplorer(figure);
    notice.remove();
    if (hadFocus) figure.querySelector("input, button").focus();
  }
  addEventListener("online", retry);
  return notice;
}

function makeSlider({ name, start, texts }, label, prefix) {
  const id = `${prefix}-${name}`;
  const input = element("input", { type: "range", id, name, max: texts.length - 1, value: start });
  ignoreVerticalSwipes(input);
  const value = element("span", { ariaHidden: "true" });
  value.style.minWidth = `${Math.max(...texts.map((text) => text.length))}ch`; // so the slider keeps its length
  return {
    input,
    row: [element("label", { htmlFor: id }, label), input, value],
    show() {
      input.defaultValue = input.value; // what a touch that is held back returns to
      value.textContent = input.ariaValueText = texts[input.valueAsNumber];
      return input.valueAsNumber;
    },
  };
}

/** A browser moves a slider to a finger at once. This holds the move back until the touch is a tap or a sideways drag. */
function ignoreVerticalSwipes(input) {
  let held = null;
  function release() {
    const { wanted } = held;
    held = null;
    if (wanted === undefined) return;
    input.value = wanted;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const listeners = {
    touchstart({ targetTouches: [finger] }) {
      held = { x: finger.clientX, y: finger.clientY };
    },
    input(event) {
      if (!held) return;
      event.stopImmediatePropagation();
      held.wanted = input.value;
      input.value = input.defaultValue;
    },
    touchmove({ targetTouches: [finger] }) {
      if (!held || held.isSwipe) return;
      const [across, down] = [Math.abs(finger.clientX - held.x), Math.abs(finger.clientY - held.y)];
      if (down > Math.max(across, TAP_REACH)) held.isSwipe = true;
      else if (across > TAP_REACH) release();
    },
    touchend() {
      if (held && !held.isSwipe) release();
      held = null;
    },
    touchcancel() {
      held = null;
    },
  };
  for (const [type, listener] of Object.entries(listeners)) input.addEventListener(type, listener, { passive: true });
}

function playButton(input, status, redraw) {
  const atEnd = () => input.value === input.max;
  const goTo = (step) => {
    input.value = step;
    redraw();
  };
  const advance = () => goTo(atEnd() ? 0 : input.valueAsNumber + 1);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return element("button", { type: "button", onclick: advance }, strings.next_step);
  }

  const button = element("button", { type: "button" }, strings.play);
  let timer = 0;
  function setPlaying(isPlaying) {
    clearTimeout(timer);
    timer = isPlaying ? setTimeout(tick, pauseAfter(input.valueAsNumber)) : 0;
    button.textContent = isPlaying ? strings.pause : strings.play;
    status.ariaBusy = String(isPlaying); // a screen reader waits for the end
  }
  function tick() {
    advance();
    setPlaying(!atEnd());
  }
  // The slider starts at the step that suits the still figure. Unless the reader has moved it, Play shows the whole run.
  let isUntouched = true;
  button.addEventListener("click", () => {
    if (timer) setPlaying(false);
    else if (isUntouched && input.valueAsNumber > 0) {
      goTo(0);
      setPlaying(true);
    } else tick();
    isUntouched = false;
  });
  input.addEventListener("input", () => {
    isUntouched = false;
    setPlaying(false);
  });
  return button;
}
