// Where things fall in a figure. A point is [x, y] from the top left, or null for a gap; a box has four sides.

const CROWD = 3000; // markers, past which those that fall together are drawn once

/** From an axis's values to places between `start` and `end`. On a log axis, 0 and less lie far below. */
export function scaleOf({ log, limits }, start, end) {
  const warp = log ? (value) => (value > 0 ? Math.log10(value) : -1000) : (value) => value;
  const [low, high] = limits.map(warp);
  return (value) => {
    const share = (warp(value) - low) / (high - low);
    return start + Math.max(-1e300, Math.min(share, 1e300)) * (end - start);
  };
}

export const padded = (box, by) => ({
  left: box.left - by,
  right: box.right + by,
  top: box.top - by,
  bottom: box.bottom + by,
});

export const holds = (box, point) =>
  point !== null && point[0] >= box.left && point[0] <= box.right && point[1] >= box.top && point[1] <= box.bottom;

export const cornersOf = ({ left, top, right, bottom }) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** For each side, whether a point is beyond it, and where a line from an inner to an outer point meets it. */
const sidesOf = (box) =>
  [
    [0, box.left, -1],
    [0, box.right, 1],
    [1, box.top, -1],
    [1, box.bottom, 1],
  ].map(([axis, side, outward]) => ({
    isBeyond: (point) => (point[axis] - side) * outward > 0,
    meet(inner, outer) {
      const share = (side - inner[axis]) / (outer[axis] - inner[axis]);
      return inner.map((value, i) => (i === axis ? side : value + share * (outer[i] - value)));
    },
  }));

/** The part of a segment that is inside the box, or null. */
export function clipSegment(from, to, box) {
  let [first, last] = [from, to];
  if (holds(box, from) && holds(box, to)) return [from, to];
  for (const { isBeyond, meet } of sidesOf(box)) {
    if (isBeyond(first) && isBeyond(last)) return null;
    if (isBeyond(first)) first = meet(last, first);
    else if (isBeyond(last)) last = meet(first, last);
  }
  return [first, last];
}

/** The rings between the gaps, each cut off at the box. */
export function clipArea(points, box) {
  const rings = [[]];
  for (const point of points) {
    if (point) rings.at(-1).push(point);
    else rings.push([]);
  }
  const cut = (ring, { isBeyond, meet }) =>
    ring.flatMap((point, i) => {
      const before = ring.at(i - 1);
      if (isBeyond(point)) return isBeyond(before) ? [] : [meet(before, point)];
      return isBeyond(before) ? [meet(point, before), point] : [point];
    });
  return rings.map((ring) => sidesOf(box).reduce(cut, ring)).filter((ring) => ring.length);
}

/** A browser drops a line whose points are very far away, or spends minutes on its dashes. */
export function clipLine(points, box) {
  const clipped = [];
  for (let i = 1; i < points.length; i++) {
    const ends = points[i - 1] && points[i] && clipSegment(points[i - 1], points[i], box);
    if (!ends) continue;
    if (clipped.at(-1) !== ends[0]) clipped.push(null, ends[0]);
    clipped.push(ends[1]);
  }
  return clipped;
}

/** The indices of the markers worth drawing. In a crowd, the last one in each square of that side stands for it. */
export function visibleMarkers(points, box, side) {
  const indices = [...points.keys()].filter((i) => holds(box, points[i]));
  if (indices.length <= CROWD) return indices;
  const square = (i) => Math.round(points[i][0] / side) * 1e4 + Math.round(points[i][1] / side);
  return [...new Map(indices.map((i) => [square(i), i])).values()].sort((a, b) => a - b);
}

const PLACES = {
  "upper right": [1, 0],
  "upper left": [0, 0],
  "lower left": [0, 1],
  "lower right": [1, 1],
  right: [1, 0.5],
  "center left": [0, 0.5],
  "center right": [1, 0.5],
  "lower center": [0.5, 1],
  "upper center": [0.5, 0],
  center: [0.5, 0.5],
};

/** As in Matplotlib, the best place is the first that hides the fewest points and lines. */
export function legendBox(place, width, height, room, series) {
  const boxAt = ([across, down]) => {
    const left = room.left + across * (room.right - room.left - width);
    const top = room.top + down * (room.bottom - room.top - height);
    return { left, top, right: left + width, bottom: top + height };
  };
  if (place !== "best") return boxAt(PLACES[place]);
  const crosses = (box, { kind, points, dashes }) =>
    (kind === "area" ? clipArea(points, box) : dashes ? clipLine(points, box) : []).length > 0;
  const hidden = (box, one) => one.points.filter((point) => holds(box, point)).length + crosses(box, one);
  const boxes = Object.values(PLACES).map(boxAt);
  const costs = boxes.map((box) => series.reduce((sum, one) => sum + hidden(box, one), 0));
  return boxes[costs.indexOf(Math.min(...costs))];
}
