// Draws a figure that the page's pyplot recorded. One that has several frames plays as an animation.

import { player } from "../explorer/player.js";
import { makeSlider } from "../explorer/slider.js";
import { element, strings } from "../page.js";
import { marginsOf } from "./axes.js";
import { drawPanel, wholeOf } from "./panel.js";

const FRAME_MS = { least: 40, most: 3000 }; // on a computer, drawing takes time too, so no pause is shorter
const THUMBNAIL = [1.4, 1.4]; // inches
let animations = 0;

document.head.append(element("link", { rel: "stylesheet", href: new URL("plot.css", import.meta.url) }));

export function drawFigure(recorded) {
  const { frames, style } = recorded;
  const isGallery = frames[0].columns > 2 && frames[0].panels.every((panel) => !panel.axes);
  const figure = isGallery ? { ...recorded, style: { ...style, "figure.figsize": THUMBNAIL } } : recorded;
  const margins = steadyMargins(figure);
  const title = element("p", { className: "drawn-title" });
  const picture = element("div", { className: `drawn-panels ${isGallery ? "gallery" : ""}`, role: "img" });

  function show(index) {
    const { text, columns, panels } = frames[index];
    title.textContent = text;
    const names = panels.flatMap((panel) => [panel.text, panel.y.text, panel.x.text]);
    picture.ariaLabel = [strings.drawn_figure, ...names].filter(Boolean).join(", ");
    picture.style.setProperty("--columns", columns);
    picture.replaceChildren(...panels.map((panel, i) => drawPanel(panel, margins[i], figure)));
  }
  show(frames.length - 1);
  const controls = frames.length > 1 ? animate(frames, picture, show) : "";
  const credit = element("p", { className: "run-note drawn-credit" }, strings.drawn_by_subset);
  const drawn = element("div", { className: "drawn-figure" }, title, picture, controls, credit);
  drawn.classList.toggle("wide", frames.length > 1 || frames[0].panels.length > 1);
  return drawn;
}

/** For each panel, the most that any frame needs, so that the plot stands still while its labels change. */
function steadyMargins({ frames, style }) {
  const steady = [];
  for (const { panels } of frames) {
    panels.forEach((panel, i) => {
      const needed = Object.entries(marginsOf(panel, wholeOf(style), style));
      steady[i] = Object.fromEntries(needed.map(([side, room]) => [side, Math.max(room, steady[i]?.[side] ?? 0)]));
    });
  }
  return steady;
}

function animate(frames, picture, show) {
  const texts = frames.map((_, index) => `${index + 1}/${frames.length}`);
  const slider = makeSlider({ name: "frame", start: frames.length - 1, texts }, strings.frame, `drawn-${animations++}`);
  const redraw = () => show(slider.show());
  const pauseAfter = (index) => Math.max(FRAME_MS.least, Math.min(frames[index].seconds * 1000, FRAME_MS.most));
  const { button, playInView } = player(slider.input, { redraw, pauseAfter, atEnd: strings.replay });
  slider.input.addEventListener("input", redraw);
  slider.show();
  playInView(picture);
  return element(
    "div",
    { className: "drawn-controls" },
    button,
    element("div", { className: "explorer-sliders" }, ...slider.row),
  );
}
