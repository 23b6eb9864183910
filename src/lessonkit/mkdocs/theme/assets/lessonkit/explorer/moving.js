// Moves the lines and markers of a Matplotlib figure to positions from a table.

const ROUNDING = 0.5; // points by which one on the frame's edge may seem outside it

/** The entry at these indices. An axis of length 1 serves every index. */
export function lookUp({ shape, data }, indices) {
  return data[shape.reduce((offset, length, axis) => offset * length + (length > 1 ? indices[axis] : 0), 0)];
}

function pointsAt({ trail, x, y }, position, unit) {
  const fixed = trail ? position.slice(0, -1) : position;
  const length = trail ? position.at(-1) + 1 : Math.max(x.shape.at(-1), y.shape.at(-1));
  return Array.from({ length }, (_, index) => {
    const point = [lookUp(x, [...fixed, index]), lookUp(y, [...fixed, index])];
    return point.includes(null) ? null : point.map((value) => value * unit);
  });
}

/** Undoes `_as_moves` of figures/explorer.py. */
function addUpMoves({ shape, data }, isTrail) {
  const stride = isTrail ? 1 : shape.at(-1);
  for (const [index, move] of data.entries()) if (move !== null) data[index] += data[index - stride] ?? 0;
}

/** Returns a function that draws the mark for the sliders' position. The original stays, for print. */
export function movingMark(figure, mark, unit) {
  for (const table of [mark.x, mark.y]) addUpMoves(table, mark.trail);
  const copies = [...figure.querySelectorAll(`[data-mark="${CSS.escape(mark.id)}"]`)].map((still) =>
    liveCopy(still, mark.trail),
  );
  return (position) => {
    const points = pointsAt(mark, position, unit);
    for (const draw of copies) draw(points);
  };
}

/** Returns whether a point is inside the rectangle that the line is clipped to, if it is clipped. */
function frameTest(line) {
  const frame = line.ownerSVGElement.querySelector(`[id="${line.getAttribute("clip-path")?.slice(5, -1)}"] > rect`);
  if (!frame) return () => true;
  const [left, top, width, height] = ["x", "y", "width", "height"].map((side) => frame[side].baseVal.value);
  const isBetween = (value, start, length) => Math.abs(value - start - length / 2) <= length / 2 + ROUNDING;
  return ([x, y]) => isBetween(x, left, width) && isBetween(y, top, height);
}

function liveCopy(still, isTrail) {
  const live = still.cloneNode(true);
  live.querySelector("defs")?.remove();
  still.classList.add("still");
  live.classList.add("live");
  still.after(live);
  const line = live.querySelector("path");
  const marker = live.querySelector("use");
  const markers = marker?.parentNode;

  // A run that diverges would cross the frame again and again, and hide all else in it.
  const isInFrame = isTrail && line ? frameTest(line) : () => true;
  const isJoined = (from, to) => from && (isInFrame(from) || isInFrame(to));

  return (points) => {
    const step = (point, i) => (point ? (isJoined(points[i - 1], point) ? "L" : "M") + point : "");
    line?.setAttribute("d", points.map(step).join(""));
    markers?.replaceChildren(
      ...points.filter(Boolean).map(([x, y]) => {
        const placed = marker.cloneNode();
        placed.setAttribute("x", x);
        placed.setAttribute("y", y);
        return placed;
      }),
    );
  };
}
