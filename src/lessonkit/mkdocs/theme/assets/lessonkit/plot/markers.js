// Matplotlib's markers, as symbols for Observable Plot. Each is drawn with the radius that has the given area.

const radiusOf = (area) => Math.sqrt(area / Math.PI);

const circle = (scale) => ({
  draw(pen, area) {
    pen.moveTo(scale * radiusOf(area), 0);
    pen.arc(0, 0, scale * radiusOf(area), 0, 2 * Math.PI);
  },
});

/** Each outline is a flat list of x and y, in radii. */
const outlines = (...lists) => ({
  draw(pen, area) {
    for (const list of lists) {
      const [x, y, ...rest] = list.map((value) => value * radiusOf(area));
      pen.moveTo(x, y);
      for (let i = 0; i < rest.length; i += 2) pen.lineTo(rest[i], rest[i + 1]);
      if (rest.length > 2) pen.closePath();
    }
  },
});

const star = Array.from({ length: 10 }, (_, i) => {
  const [reach, angle] = [i % 2 ? 0.382 : 1, (i * Math.PI) / 5];
  return [reach * Math.sin(angle), -reach * Math.cos(angle)];
});

export const MARKERS = {
  ".": circle(0.5),
  o: circle(1),
  s: outlines([-1, -1, 1, -1, 1, 1, -1, 1]),
  "^": outlines([0, -1, 1, 1, -1, 1]),
  v: outlines([0, 1, 1, -1, -1, -1]),
  "<": outlines([-1, 0, 1, -1, 1, 1]),
  ">": outlines([1, 0, -1, -1, -1, 1]),
  D: outlines([0, -1.41, 1.41, 0, 0, 1.41, -1.41, 0]),
  d: outlines([0, -1.41, 0.85, 0, 0, 1.41, -0.85, 0]),
  "*": outlines(star.flat()),
  "+": outlines([-1, 0, 1, 0], [0, -1, 0, 1]),
  x: outlines([-1, -1, 1, 1], [-1, 1, 1, -1]),
  "|": outlines([0, -1, 0, 1]),
  _: outlines([-1, 0, 1, 0]),
};
