import { cornersOf, legendBox, padded } from "./geometry.js";
import { drawArea, drawLine } from "./series.js";
import { label, placeOf, svg, widest } from "./svg.js";

export function drawLegend({ place, text, entries }, series, frame, style) {
  const ems = (name) => style[`legend.${name}`];
  const rows = text ? [{ text }, ...entries] : entries;
  const room = padded(frame, -ems("borderaxespad") * ems("fontsize"));
  const indent = ems("borderpad") + ems("handlelength") + ems("handletextpad");
  const row = 1 + ems("labelspacing");
  const [width, height] = [indent + widest(rows, 1) + ems("borderpad"), ems("borderpad") + row * rows.length];
  const size = Math.min(ems("fontsize"), (room.right - room.left) / width, (room.bottom - room.top) / height);
  const box = legendBox(place, width * size, height * size, room, series);
  const left = box.left + ems("borderpad") * size;
  return [
    svg("rect", { ...placeOf(box), rx: 2, fill: "var(--paper)", "fill-opacity": ems("framealpha") }),
    rows.map(({ key, text }, i) => {
      const middle = box.top + (ems("borderpad") / 2 + row * (i + 0.5)) * size;
      const keyBox = {
        left,
        right: left + ems("handlelength") * size,
        top: middle - size / 3,
        bottom: middle + size / 3,
      };
      return [
        key && drawKey(key, keyBox),
        label(text, [key ? box.left + indent * size : left, middle], size, { ha: "left" }),
      ];
    }),
  ];
}

/** A series in small: its area, or its line across the box and its marker in the middle. */
function drawKey(key, box) {
  if (key.kind === "area") return drawArea({ ...key, points: cornersOf(box) }, box);
  const [left, middle, right] = [box.left, (box.left + box.right) / 2, box.right].map((x) => [
    x,
    (box.top + box.bottom) / 2,
  ]);
  return [
    drawLine({ ...key, marker: null, points: [left, right] }, box),
    drawLine({ ...key, dashes: null, points: [middle] }, box),
  ];
}
