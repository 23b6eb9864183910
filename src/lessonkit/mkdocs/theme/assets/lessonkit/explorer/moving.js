// Moves the lines and markers of a Matplotlib figure to positions from a table.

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

/** Returns a function that draws the mark for the sliders' position. The original stays, for print. */
export function movingMark(figure, mark, unit) {
  const copies = [...figure.querySelectorAll(`[data-mark="${CSS.escape(mark.id)}"]`)].map(liveCopy);
  return (position) => {
    const points = pointsAt(mark, position, unit);
    for (const draw of copies) draw(points);
  };
}

function liveCopy(still) {
  const live = still.cloneNode(true);
  live.querySelector("defs")?.remove();
  still.classList.add("still");
  live.classList.add("live");
  still.after(live);
  const line = live.querySelector("path");
  const marker = live.querySelector("use");
  const markers = marker?.parentNode;

  return (points) => {
    line?.setAttribute("d", points.map((point, i) => (point ? (points[i - 1] ? "L" : "M") + point : "")).join(""));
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
