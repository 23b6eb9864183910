// Plays a slider from step to step. With reduced motion, nothing plays, and the button takes one step.

import { element, strings } from "../page.js";

const REST_MS = 2500; // on the last step, before a repeat

/** `status` is the text that changes as it plays. `atEnd` is the button's word on the last step. */
export function player(input, { redraw, pauseAfter, status, onStop, atEnd = strings.play }) {
  const isAtEnd = () => input.value === input.max;
  const goTo = (step) => {
    input.value = step;
    redraw();
  };
  const advance = () => goTo(isAtEnd() ? 0 : input.valueAsNumber + 1);
  const button = element("button", { type: "button" });
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    button.textContent = strings.next_step;
    button.addEventListener("click", () => {
      advance();
      onStop?.();
    });
    return { button, playInView() {} };
  }

  let timer = 0;
  let repeats = false;
  let watcher; // while it plays of its own accord
  // The slider starts at the step that suits the still figure. Unless the reader has moved it, Play shows the whole run.
  let isUntouched = true;

  function setPlaying(isPlaying) {
    clearTimeout(timer);
    timer = isPlaying ? setTimeout(tick, isAtEnd() ? REST_MS : pauseAfter(input.valueAsNumber)) : 0;
    button.textContent = isPlaying ? strings.pause : isAtEnd() ? atEnd : strings.play;
    if (status) status.ariaBusy = String(isPlaying); // a screen reader waits for the end
  }
  function tick() {
    advance();
    if (isAtEnd() && !repeats) stop();
    else setPlaying(true);
  }
  function stop() {
    handOver();
    setPlaying(false);
    onStop?.();
  }
  function handOver() {
    watcher?.disconnect();
    repeats = isUntouched = false;
  }

  button.addEventListener("click", () => {
    const rewinds = isUntouched && input.valueAsNumber > 0;
    handOver();
    if (timer) stop();
    else if (rewinds) {
      goTo(0);
      setPlaying(true);
    } else tick();
  });
  input.addEventListener("input", () => {
    handOver();
    setPlaying(false);
  });
  setPlaying(false);

  /** From the first step, whenever `picture` is in view, until the reader takes over. */
  function playInView(picture, { repeat = false } = {}) {
    [repeats, isUntouched] = [repeat, false];
    goTo(0);
    setPlaying(false);
    watcher = new IntersectionObserver((changes) => setPlaying(changes.at(-1).isIntersecting), { threshold: 0.3 });
    watcher.observe(picture);
  }
  return { button, playInView };
}
