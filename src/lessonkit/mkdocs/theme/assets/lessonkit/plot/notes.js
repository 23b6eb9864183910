// Texts and their arrows.

import { clipSegment, holds, padded } from "./geometry.js";
import { strokeOf } from "./series.js";
import { label, pathOf, svg, textWidth } from "./svg.js";

const HEAD = { length: 5, angle: 0.46 };

/** A text has one point. An annotation has a second, which must be in the frame, as in Matplotlib. */
export function drawNote(note, frame, whole) {
  const [anchor, target] = note.points;
  if (!anchor || (target !== undefined && !note.spans && !holds(padded(frame, 0.01), target))) return null;
  const place = [anchor[0] + note.offset[0], anchor[1] - note.offset[1]];
  const { text, size, ha, va, turn, colour, alpha } = note;
  const shown = note.arrow && clipSegment(place, target, whole);
  return [
    shown && drawArrow(note.arrow, text && shown[0] === place ? edgeOfText(note, place, target) : shown[0], shown[1]),
    holds(whole, place) && label(text, place, size, { ha, va, turn, fill: colour, opacity: alpha }),
  ];
}

/** Where a line from the middle of the text to the target leaves the text. */
function edgeOfText({ text, size, ha, va }, place, target) {
  const [width, height] = [textWidth(text, size), size * text.split("\n").length];
  const left = place[0] - width * { left: 0, center: 0.5, right: 1 }[ha];
  const top = place[1] - height * ({ top: 0, baseline: 0.8, bottom: 1 }[va] ?? 0.5);
  const box = padded({ left, top, right: left + width, bottom: top + height }, 2);
  return clipSegment([left + width / 2, top + height / 2], target, box)[1];
}

const direction = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);
const moved = ([x, y], angle, by) => [x + by * Math.cos(angle), y + by * Math.sin(angle)];

/** A curve that is pulled towards one point, as Matplotlib's arc3 is. */
function drawArrow(arrow, from, to) {
  const pull = [
    (from[0] + to[0]) / 2 - arrow.bend * (to[1] - from[1]),
    (from[1] + to[1]) / 2 + arrow.bend * (to[0] - from[0]),
  ];
  const ends = [from, to].map((end, i) => moved(end, direction(end, pull), arrow.gaps[i]));
  const heads = ends
    .filter((_, i) => arrow.heads[i])
    .map((tip) => {
      const [one, other] = [-1, 1].map((side) => moved(tip, direction(tip, pull) + side * HEAD.angle, HEAD.length));
      return pathOf([one, tip, other]);
    });
  const d = `M${ends[0]}Q${pull} ${ends[1]}${heads.join("")}`;
  return svg("path", { d, ...strokeOf(arrow), "stroke-linecap": "round" });
}
