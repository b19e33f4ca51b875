// The figures that scenes are made of.

export const TURN = 2 * Math.PI;

/** The side of a cell in the tile-grid method: about the size of a sprite's solid part. */
export const METHOD_CELL = 80;

/** Coordinates are rounded to 32 bits, so that peers which work in single precision see the same figure. */
export function regularPolygon(sides, radius) {
  const points = [];
  for (let i = 0; i < sides; i++) {
    points.push(radius * Math.cos((TURN * i) / sides), radius * Math.sin((TURN * i) / sides));
  }
  return { points: points.map(Math.fround) };
}

export function randomBox(random, low, high) {
  return { width: Math.fround(random.range(low, high)), height: Math.fround(random.range(low, high)) };
}

/** A sprite as one of the classic methods sees it. */
export function spriteFigure(pixels, anchor, method = "pixel") {
  const { width, height } = pixels;
  if (method === "box") return { width, height };
  if (method === "circle") return { radius: (width + height) / 4 };
  return { pixels, anchor };
}

/** The radius of a circle about the figure's origin that holds it at any angle. */
export function reachOf(figure) {
  if (figure.radius !== undefined) return figure.radius;
  if (figure.points) {
    const { points } = figure;
    return Math.max(...points.map((x, i) => (i % 2 ? 0 : Math.hypot(x, points[i + 1]))));
  }
  const { width, height } = figure.pixels ?? figure;
  return Math.hypot(width, height) * (figure.anchor === 0 ? 1 : 0.5);
}

/** Maps `items` through `make`, which runs once for each distinct item. */
export function mapShared(items, make) {
  const made = new Map();
  return items.map((item) => {
    if (!made.has(item)) made.set(item, make(item));
    return made.get(item);
  });
}
