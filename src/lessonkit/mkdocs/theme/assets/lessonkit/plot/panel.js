// One plot, as an SVG that looks like the build's. Lengths are in points.

import { drawAxes, drawColourBar, drawGrid, drawTitle, frameOf } from "./axes.js";
import { padded, scaleOf } from "./geometry.js";
import { drawLegend } from "./legend.js";
import { drawNote } from "./notes.js";
import { drawArea, drawImage, drawLine } from "./series.js";
import { placeOf, svg } from "./svg.js";

const DRAW = { line: drawLine, area: drawArea, image: drawImage };
const REACH = 20; // how far outside the frame a marker or a wide line can still show in it
const FIXED_COLOURS = "color: #000; --paper: #fff"; // on colours that stand for values, which no scheme changes
let clips = 0;

export function wholeOf(style) {
  const [right, bottom] = style["figure.figsize"].map((inches) => inches * 72);
  return { left: 0, top: 0, right, bottom };
}

export function drawPanel(panel, margins, { series: recorded, style }) {
  const whole = wholeOf(style);
  const frame = frameOf(margins, panel.shape, whole);
  const series = panel.series
    .map((index) => ({ ...recorded[index], points: pointsOf(recorded[index], panel, frame) }))
    .sort((a, b) => a.z - b.z);
  const [notes, marks] = [true, false].map((isText) => series.filter((one) => (one.kind === "text") === isText));
  const id = `drawn-frame-${clips++}`;
  return svg(
    "svg",
    { viewBox: `0 0 ${whole.right} ${whole.bottom}`, fill: "currentColor", "stroke-linejoin": "round" },
    svg("clipPath", { id }, svg("rect", placeOf(frame))),
    panel.axes && [drawGrid(panel, frame, style), drawAxes(panel, frame, margins, style)],
    drawTitle(panel, frame, style),
    svg(
      "g",
      { style: panel.ground ? FIXED_COLOURS : undefined },
      svg(
        "g",
        { "clip-path": `url(#${id})` },
        marks.map((one) => DRAW[one.kind](one, padded(frame, REACH))),
      ),
      notes.map((note) => drawNote(note, frame, whole)),
    ),
    panel.legend && drawLegend(panel.legend, marks, frame, style),
    panel.bar && drawColourBar(panel.bar, frame, margins, style),
  );
}

function pointsOf(series, panel, frame) {
  const axis = (name) => (series.spans.includes(name) ? { limits: [0, 1] } : panel[name]);
  const [across, down] = [scaleOf(axis("x"), frame.left, frame.right), scaleOf(axis("y"), frame.bottom, frame.top)];
  return series.x.map((x, i) => (x === null || series.y[i] === null ? null : [across(x), down(series.y[i])]));
}
