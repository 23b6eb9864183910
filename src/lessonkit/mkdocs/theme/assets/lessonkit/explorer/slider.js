// A slider over a list of values, with its label and the value that it stands at.

import { element } from "../page.js";

const TAP_REACH = 6; // pixels

export function makeSlider({ name, start, texts }, label, prefix) {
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
