// Draws a figure that pyplot.py recorded, to look like the build's figures. Lengths are in points.

import { element, strings } from "../page.js";
import { importRuntime } from "../release/imports.js";
import { clipLine, clipSegment, holds, legendBox, padded, scaleOf, visibleMarkers } from "./geometry.js";
import { MARKERS } from "./markers.js";

const [WIDTH, HEIGHT, EDGE] = [316.8, 223.2, 4.5];
const [LABEL_SIZE, TICK_SIZE, TICK_GAP, LABEL_ROOM] = [10.5, 9.5, 5, 15];
const GREY = "#808080";
const TEXT_ANCHORS = { left: "start", center: "middle", right: "end" };
const LINE_ANCHORS = { top: "top", center: "middle", bottom: "bottom", baseline: "bottom" };

const ruler = document.createElement("canvas").getContext("2d");
let Plot;

export async function drawFigure(recorded) {
  Plot = await importRuntime("plot.js");
  const figure = translated(recorded);
  const frame = frameOf(figure);
  const x = scaleOf(figure.x, frame.left, frame.right);
  const y = scaleOf(figure.y, frame.bottom, frame.top);
  const series = figure.series.map((one) => ({ ...one, points: pointsOf(one, frame, x, y) }));
  const drawing = Plot.plot({
    width: WIDTH,
    height: HEIGHT,
    // With these margins, a mark that is clipped is clipped to the frame.
    marginLeft: frame.left,
    marginRight: WIDTH - frame.right,
    marginTop: frame.top,
    marginBottom: HEIGHT - frame.bottom,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    r: { type: "identity" },
    color: { type: "linear", scheme: "cividis", domain: [0, 1] },
    style: { fontFamily: "inherit", overflow: "visible" },
    marks: [
      figure.axes && axesMarks(figure, frame, x, y),
      label(figure.title, [(frame.left + frame.right) / 2, frame.top - 6], { lineAnchor: "bottom" }),
      series.toSorted((a, b) => a.z - b.z).map((one) => seriesMarks(one, frame)),
      figure.legend && legendMarks(figure.legend, series, frame),
    ].filter(Boolean),
  });
  drawing.ariaHidden = "true";
  const name = [strings.drawn_figure, figure.title, figure.y.label, figure.x.label].filter(Boolean).join(", ");
  const picture = element("div", { role: "img", ariaLabel: name }, drawing);
  return element("div", { className: "drawn-figure" }, picture, element("p", {}, strings.drawn_by_subset));
}

function translated(figure) {
  const words = JSON.parse(document.getElementById("figure-words")?.textContent ?? "{}");
  const keys = Object.keys(words).sort((a, b) => b.length - a.length);
  if (!keys.length) return figure;
  const literals = keys.map((key) => key.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const wholeWord = new RegExp(`(?<![\\p{L}\\p{N}_])(?:${literals.join("|")})(?![\\p{L}\\p{N}_])`, "gu");
  const say = (text) => text?.replace(wholeWord, (word) => words[word]);
  const pairs = (list) => list.map(([key, text]) => [key, say(text)]);
  const axis = (given) => ({ ...given, label: say(given.label), ticks: pairs(given.ticks) });
  return {
    ...figure,
    x: axis(figure.x),
    y: axis(figure.y),
    title: say(figure.title),
    legend: figure.legend && { ...figure.legend, entries: pairs(figure.legend.entries) },
    series: figure.series.map((one) => ({ ...one, text: say(one.text) })),
  };
}

function textWidth(text, size) {
  ruler.font = `100px ${getComputedStyle(document.body).fontFamily}`;
  return (Math.max(...text.split("\n").map((line) => ruler.measureText(line).width)) * size) / 100;
}

const widestTick = ({ ticks }) => Math.max(0, ...ticks.map(([, text]) => textWidth(text, TICK_SIZE)));

/** What the labels leave of the figure, in the shape that it asks for. */
function frameOf({ x, y, title, axes, shape }) {
  const room = padded({ left: 0, top: 0, right: WIDTH, bottom: HEIGHT }, -EDGE);
  room.top += title ? LABEL_ROOM : TICK_SIZE / 2;
  if (axes) {
    room.left += Math.min(widestTick(y), WIDTH / 3) + TICK_GAP + (y.label ? LABEL_ROOM : 0);
    room.bottom -= TICK_SIZE + TICK_GAP + (x.label ? LABEL_ROOM : 0);
    room.right -= Math.min(widestTick(x) / 2, TICK_SIZE);
  }
  if (!shape) return room;
  const [width, height] = [room.right - room.left, room.bottom - room.top];
  const [across, down] = [Math.max(0, width - height / shape) / 2, Math.max(0, height - width * shape) / 2];
  return { left: room.left + across, right: room.right - across, top: room.top + down, bottom: room.bottom - down };
}

function pointsOf(series, frame, x, y) {
  const shares = { limits: [0, 1] };
  const across = series.spans === "x" ? scaleOf(shares, frame.left, frame.right) : x;
  const down = series.spans === "y" ? scaleOf(shares, frame.bottom, frame.top) : y;
  return series.x.map((value, i) =>
    value === null || series.y[i] === null ? null : [across(value), down(series.y[i])],
  );
}

const XY = { x: (point) => point?.[0], y: (point) => point?.[1] };
const sidesOf = (box) => ({ x1: () => box.left, x2: () => box.right, y1: () => box.top, y2: () => box.bottom });

/** A colour is a name, or a place on the colour map. Plot takes the second only from a function. */
const paint = (colour) => (typeof colour === "number" ? () => colour : colour);

function label(text, point, options) {
  return text ? Plot.text([point], { ...XY, text: () => text, fontSize: LABEL_SIZE, ...options }) : null;
}

function axesMarks(figure, frame, x, y) {
  const { left, right, top, bottom } = frame;
  const across = figure.x.ticks.map(([value]) => x(value));
  const down = figure.y.ticks.map(([value]) => y(value));
  const grid = [
    ...across.flatMap((at) => [[at, top], [at, bottom], null]),
    ...down.flatMap((at) => [[left, at], [right, at], null]),
  ];
  const tick = { fontSize: TICK_SIZE };
  const yLabelAt = left - TICK_GAP - widestTick(figure.y) - LABEL_ROOM / 2 - 2;
  return [
    Plot.line(grid, { ...XY, stroke: GREY, strokeOpacity: 0.2, strokeWidth: 0.6 }),
    Plot.line(
      [
        [left, top],
        [left, bottom],
        [right, bottom],
      ],
      { ...XY, stroke: GREY, strokeWidth: 0.8 },
    ),
    figure.x.ticks.map(([, text], i) => label(text, [across[i], bottom + TICK_GAP], { ...tick, lineAnchor: "top" })),
    figure.y.ticks.map(([, text], i) => label(text, [left - TICK_GAP, down[i]], { ...tick, textAnchor: "end" })),
    label(figure.x.label, [(left + right) / 2, bottom + TICK_GAP + TICK_SIZE + 4], { lineAnchor: "top" }),
    label(figure.y.label, [yLabelAt, (top + bottom) / 2], { rotate: -90 }),
  ];
}

function seriesMarks(series, frame) {
  if (series.kind === "text") return noteMarks(series, frame);
  const near = padded(frame, 20);
  if (series.kind !== "band") return lineMarks(series, near, true);
  if (series.points.includes(null)) return null;
  const [top, bottom] = series.points.map(([, y]) => Math.max(near.top, Math.min(y, near.bottom)));
  return bandMark(series, { ...frame, top, bottom }, true);
}

function bandMark({ colour, alpha, width }, box, clip) {
  return Plot.rect([0], { ...sidesOf(box), clip, fill: colour, stroke: colour, strokeWidth: width, opacity: alpha });
}

function strokeOf({ colour, width, dashes, alpha }) {
  return {
    stroke: paint(colour),
    strokeWidth: width,
    strokeOpacity: alpha,
    strokeDasharray: dashes?.length ? dashes.map((length) => length * width).join() : undefined,
    strokeLinecap: dashes?.length ? "butt" : "square",
  };
}

function lineMarks(series, near, clip) {
  return [
    series.dashes && Plot.line(clipLine(series.points, near), { ...XY, ...strokeOf(series), clip, z: null }),
    series.marker && markerMark(series, series.points, near, clip),
  ];
}

function markerMark({ marker, size, face, edge, edgeWidth, alpha }, points, near, clip) {
  const colours = (colour) => (Array.isArray(colour) ? (i) => colour[i] : colour);
  return Plot.dot(visibleMarkers(points, near, 1.5), {
    x: (i) => points[i][0],
    y: (i) => points[i][1],
    r: Array.isArray(size) ? (i) => size[i] / 2 : size / 2,
    symbol: MARKERS[marker],
    fill: colours(face),
    stroke: colours(edge),
    strokeWidth: edgeWidth,
    fillOpacity: alpha,
    strokeOpacity: alpha,
    sort: null,
    clip,
  });
}

/** A text has one point. An annotation has a second, which must be in the frame, as in Matplotlib. */
function noteMarks(note, frame) {
  const [anchor, target] = note.points;
  if (!anchor || (target !== undefined && !holds(padded(frame, 0.01), target))) return null;
  const [dx, dy] = note.offset ?? [0, 0];
  const place = [anchor[0] + dx, anchor[1] - dy];
  const look = { fill: note.colour, fontSize: note.size, opacity: note.alpha };
  const alignment = { textAnchor: TEXT_ANCHORS[note.ha], lineAnchor: LINE_ANCHORS[note.va] };
  const isInFigure = holds({ left: 0, top: 0, right: WIDTH, bottom: HEIGHT }, place);
  return [
    note.arrow && arrowMarks(note.arrow, arrowStart(note, place, target), target),
    isInFigure && label(note.text, place, { ...look, ...alignment }),
  ].filter(Boolean);
}

/** Where a line from the middle of the text to the target leaves the text, or else enters the figure. */
function arrowStart({ text, size, ha, va }, place, target) {
  const [inFigure] = clipSegment(place, target, { left: 0, top: 0, right: WIDTH, bottom: HEIGHT });
  if (!text || inFigure !== place) return inFigure;
  const [width, height] = [textWidth(text, size), size * text.split("\n").length];
  const left = place[0] - width * { left: 0, center: 0.5, right: 1 }[ha];
  const top = place[1] - height * { top: 0, center: 0.5, baseline: 0.8, bottom: 1 }[va];
  const box = padded({ left, top, right: left + width, bottom: top + height }, 2);
  return clipSegment([left + width / 2, top + height / 2], target, box)[1];
}

/** Plot's arrow has one head, so a head at the start is a second arrow on the way back. */
function arrowMarks(arrow, from, to) {
  const bend = (-2 * Math.atan(arrow.bend) * 180) / Math.PI;
  const draw = ([x1, y1], [x2, y2], [insetStart, insetEnd], options) => {
    const ends = { x1: () => x1, y1: () => y1, x2: () => x2, y2: () => y2, insetStart, insetEnd };
    return Plot.arrow([0], { ...ends, ...strokeOf(arrow), strokeLinecap: "round", headAngle: 53, ...options });
  };
  const headLength = 7 / arrow.width; // Plot multiplies it by the width
  const [atStart, atEnd] = arrow.heads;
  return [
    atEnd || !atStart ? draw(from, to, arrow.gaps, { bend, headLength: atEnd ? headLength : 0 }) : null,
    atStart ? draw(to, from, arrow.gaps.toReversed(), { bend: -bend, headLength }) : null,
  ];
}

function legendMarks({ place, entries }, series, frame) {
  const [pad, key, gap, row] = [0.3, 2, 0.8, 1.3].map((ems) => ems * TICK_SIZE);
  const width = 2 * pad + key + gap + Math.max(...entries.map(([, text]) => textWidth(text, TICK_SIZE)));
  const box = legendBox(place, width, pad + row * entries.length, padded(frame, -TICK_SIZE / 2), series);
  const rows = entries.map(([index, text], i) => {
    const [left, middle] = [box.left + pad, box.top + pad / 2 + row * (i + 0.5)];
    const words = label(text, [left + key + gap, middle], { fontSize: TICK_SIZE, textAnchor: "start" });
    return [keyMarks(series[index], { left, right: left + key, top: middle - pad, bottom: middle + pad }), words];
  });
  return [Plot.rect([0], { ...sidesOf(box), fill: "var(--paper)", fillOpacity: 0.85, rx: 2 }), rows];
}

/** A series in small: its line across the box, and its marker in the middle. */
function keyMarks(series, box) {
  if (series.kind === "band") return bandMark(series, box, false);
  const middle = (box.top + box.bottom) / 2;
  const line = {
    ...series,
    marker: null,
    points: [
      [box.left, middle],
      [box.right, middle],
    ],
  };
  const marker = { ...series, dashes: null, points: [[(box.left + box.right) / 2, middle]] };
  return [line, marker].map((part) => lineMarks(part, box, false));
}
