// What stands round a plot: its title, ticks, labels, grid and colour bar, and the room that they leave.

import { cornersOf, scaleOf } from "./geometry.js";
import { label, pathOf, placeOf, sizeToFit, svg, textHeight, widest } from "./svg.js";

const EDGE = 4.5;
const BAR = { gap: 8, width: 10 };
const SLANT = 45; // degrees, of tick labels that would touch

/** The room that each side's labels take. */
export function marginsOf({ text, x, y, axes, bar }, whole, style) {
  const [size, tickSize] = [style["font.size"], style["xtick.labelsize"]];
  const beside = (axis, ticks) => ticks + style["xtick.major.pad"] + textHeight(axis.text, size) + (axis.text ? 2 : 0);
  const across = (axis) => Math.min(widest(axis.ticks, tickSize), whole.right / 3);
  const left = EDGE + (axes ? beside(y, across(y)) : 0);
  const right = EDGE + (bar ? BAR.gap + BAR.width + beside(bar, across(bar)) : Math.min(across(x) / 2, 2 * tickSize));
  const isSlanted = (widest(x.ticks, tickSize) + 3) * x.ticks.length > (whole.right - left - right) * 1.1;
  const below = isSlanted
    ? (across(x) + tickSize) * Math.SQRT1_2
    : Math.max(0, ...x.ticks.map((tick) => textHeight(tick.text, tickSize)));
  return {
    left,
    right,
    top: EDGE + (text ? textHeight(text, size) + style["axes.titlepad"] / 2 : tickSize / 2),
    bottom: EDGE + (axes ? beside(x, below) : 0),
    isSlanted,
  };
}

/** What the margins leave, in the shape that the plot asks for. */
export function frameOf(margins, shape, whole) {
  const [width, height] = [whole.right - margins.left - margins.right, whole.bottom - margins.top - margins.bottom];
  const [across, down] = shape
    ? [width - height / shape, height - width * shape].map((spare) => Math.max(0, spare) / 2)
    : [0, 0];
  const [left, top] = [margins.left + across, margins.top + down];
  return { left, top, right: left + width - 2 * across, bottom: top + height - 2 * down };
}

export function drawGrid({ x, y, grid }, frame, style) {
  const { left, right, top, bottom } = frame;
  const places = (name, axis, start, end) =>
    grid.includes(name) ? axis.ticks.map(({ at }) => scaleOf(axis, start, end)(at)) : [];
  const lines = [
    ...places("x", x, left, right).flatMap((at) => [[at, top], [at, bottom], null]),
    ...places("y", y, bottom, top).flatMap((at) => [[left, at], [right, at], null]),
  ];
  const look = {
    stroke: style["grid.color"],
    "stroke-opacity": style["grid.alpha"],
    "stroke-width": style["grid.linewidth"],
  };
  return svg("path", { d: pathOf(lines), ...look });
}

export function drawAxes({ x, y }, frame, margins, style) {
  const [size, tickSize, gap] = [style["font.size"], style["xtick.labelsize"], style["xtick.major.pad"]];
  const [topLeft, , bottomRight, bottomLeft] = cornersOf(frame);
  const look = { fill: "none", stroke: style["axes.edgecolor"], "stroke-width": style["axes.linewidth"] };
  const across = scaleOf(x, frame.left, frame.right);
  const slant = margins.isSlanted ? { turn: SLANT, ha: "right" } : {};
  return [
    svg("path", { class: "frame", d: pathOf([topLeft, bottomLeft, bottomRight]), ...look }),
    x.ticks.map(({ at, text }) => label(text, [across(at), frame.bottom + gap], tickSize, { va: "top", ...slant })),
    alongTheFrame(x.text, frame, frame.bottom + margins.bottom - EDGE, size),
    drawUpright(y, frame, frame.left, -1, margins.left, style),
  ];
}

export const drawTitle = ({ text }, frame, style) =>
  alongTheFrame(text, frame, frame.top - style["axes.titlepad"] / 2, style["font.size"]);

function alongTheFrame(text, { left, right }, bottom, size) {
  const middle = (left + right) / 2;
  return label(text, [middle, bottom], sizeToFit(text, size, Math.max(right - left, middle * 1.5)), { va: "bottom" });
}

/** The ticks and the label of an axis that stands at `edge`, on its left (-1) or its right (1). */
function drawUpright(axis, { top, bottom }, edge, side, margin, style) {
  const down = scaleOf(axis, bottom, top);
  const [tickSize, ticksAt] = [style["xtick.labelsize"], edge + side * style["xtick.major.pad"]];
  const size = sizeToFit(axis.text, style["font.size"], top + bottom);
  return [
    axis.ticks.map(({ at, text }) => label(text, [ticksAt, down(at)], tickSize, { ha: side < 0 ? "right" : "left" })),
    label(axis.text, [edge + side * (margin - EDGE), (top + bottom) / 2], size, {
      turn: 90,
      va: side < 0 ? "top" : "bottom",
    }),
  ];
}

export function drawColourBar(bar, frame, margins, style) {
  const [left, right] = [frame.right + BAR.gap, frame.right + BAR.gap + BAR.width];
  const height = (frame.bottom - frame.top) / bar.bands.length;
  const bands = bar.bands.map((fill, i) => {
    const bottom = frame.bottom - i * height;
    return svg("rect", { ...placeOf({ left, right, top: bottom - height, bottom }), fill });
  });
  const axis = drawUpright(bar, frame, right, 1, margins.right - BAR.gap - BAR.width, style);
  return [svg("g", { "shape-rendering": "crispEdges" }, bands), axis];
}
