// Lines, markers, areas and images. Each has `points` in the figure, and is drawn only near the box.

import { clipArea, clipLine, visibleMarkers } from "./geometry.js";
import { pathOf, placeOf, svg } from "./svg.js";

const CROWD_SQUARE = 1.5;

/** A scatter has a list of sizes or colours, which may hold one for all. */
const at = (values, index) => (Array.isArray(values) ? values[index % values.length] : values);

export const strokeOf = ({ colour, width, dashes, alpha }) => ({
  fill: "none",
  stroke: colour,
  "stroke-width": width,
  "stroke-opacity": alpha,
  "stroke-dasharray": dashes?.length ? dashes.map((length) => length * width).join() : undefined,
  "stroke-linecap": dashes?.length ? "butt" : "square",
});

export const drawLine = (series, box) => [
  series.dashes && svg("path", { d: pathOf(clipLine(series.points, box)), ...strokeOf(series) }),
  series.marker && drawMarkers(series, box),
];

function drawMarkers({ points, marker, size, face, edge, edgeWidth, alpha }, box) {
  const scaled = (by) => marker.replace(/[\d.]+/g, (length) => (length * by).toFixed(2));
  const shapes = new Map([...new Set([size].flat())].map((by) => [by, scaled(by)]));
  return svg(
    "g",
    { "stroke-width": edgeWidth, "fill-opacity": alpha, "stroke-opacity": alpha },
    visibleMarkers(points, box, CROWD_SQUARE).map((i) =>
      svg("path", {
        d: shapes.get(at(size, i)),
        transform: `translate(${points[i]})`,
        fill: at(face, i),
        stroke: at(edge, i),
      }),
    ),
  );
}

export function drawArea({ points, face, edge, edgeWidth, alpha }, box) {
  const d = clipArea(points, box)
    .map((ring) => `${pathOf(ring)}Z`)
    .join("");
  return svg("path", {
    d,
    fill: face,
    "fill-rule": "evenodd",
    stroke: edge,
    "stroke-width": edgeWidth,
    opacity: alpha,
  });
}

/** Its points are the outer corners of its first and its last pixel. */
export function drawImage({ points: [first, last], pixels, alpha }) {
  const bytes = Uint8ClampedArray.from(atob(pixels.bytes), (character) => character.charCodeAt(0));
  const image = new ImageData(bytes, pixels.width);
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return svg("image", {
    href: canvas.toDataURL(),
    ...placeOf({ left: 0, top: 0, right: image.width, bottom: image.height }),
    transform: `translate(${first}) scale(${(last[0] - first[0]) / image.width} ${(last[1] - first[1]) / image.height})`,
    style: "image-rendering: pixelated",
    opacity: alpha,
  });
}
