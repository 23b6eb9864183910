// Makes the elements of a drawing. What Python recorded goes only into attributes that are named here, and into text.

const ASCENT = { top: 0.78, center: 0.32, center_baseline: 0.32, baseline: 0, bottom: -0.22 }; // to the baseline, in ems
const ANCHORS = { left: "start", center: "middle", right: "end" };
export const LINE_HEIGHT = 1.2;

/** Children may be nested lists, and whatever is false is left out. */
export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) made.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) made.append(child);
  return made;
}

export const pathOf = (points) =>
  points.map((point, i) => (point ? (points[i - 1] ? "L" : "M") + point.map((at) => at.toFixed(2)) : "")).join("");

export const placeOf = ({ left, top, right, bottom }) => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});

/** `turn` is in degrees, against the clock. */
export function label(text, [x, y], size, { ha = "center", va = "center", turn = 0, ...attributes } = {}) {
  const lines = text.split("\n");
  const above = { top: 0, center: 0.5, center_baseline: 0.5 }[va] ?? 1;
  const first = ASCENT[va] - above * (lines.length - 1) * LINE_HEIGHT;
  const transform = `translate(${x} ${y}) rotate(${-turn})`;
  return (
    text &&
    svg(
      "text",
      { transform, "font-size": size, "text-anchor": ANCHORS[ha], ...attributes },
      lines.map((line, i) => svg("tspan", { x: 0, y: (first + i * LINE_HEIGHT) * size }, line)),
    )
  );
}

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `100px ${getComputedStyle(document.querySelector("article") ?? document.body).fontFamily}`;

export const textWidth = (text, size) =>
  (Math.max(...text.split("\n").map((line) => ruler.measureText(line).width)) * size) / 100;

export const textHeight = (text, size) => (text ? text.split("\n").length * size * LINE_HEIGHT : 0);

export const widest = (items, size) => items.reduce((most, { text }) => Math.max(most, textWidth(text, size)), 0);

/** Smaller, if that is what it takes to fit. */
export const sizeToFit = (text, size, room) => size * Math.min(1, room / textWidth(text, size));
