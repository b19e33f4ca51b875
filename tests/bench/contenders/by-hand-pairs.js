// The few lines that a game would write for each query between two shapes. Each fills one reused result.
import { filling, MISS } from "./support/outputs.js";
import { isSolid, packedOverlap, packSprite } from "./support/pixels.js";

const result = { normalX: 0.5, normalY: 0.5, pointX: 0.5, pointY: 0.5 };

function report(value, normalX, normalY, pointX, pointY) {
  result.normalX = normalX;
  result.normalY = normalY;
  result.pointX = pointX;
  result.pointY = pointY;
  return value;
}

const clamp = (value, limit) => Math.max(-limit, Math.min(limit, value));

// Both figures are alike: circles of radius `r`, or squares that reach `r` from their centres. The first stands
// at the origin, and the second at (x, y).

function castCircle(r, reach, x, y, dx, dy) {
  const excess = x * x + y * y - reach * reach;
  if (excess < 0) return 0;
  const [speed, closing] = [dx * dx + dy * dy, -(x * dx + y * dy)];
  const discriminant = closing * closing - speed * excess;
  if (closing <= 0 || discriminant <= 0) return MISS;
  const time = (closing - Math.sqrt(discriminant)) / speed;
  const normalX = (x + dx * time) / reach;
  const normalY = (y + dy * time) / reach;
  return time < 1 ? report(time, normalX, normalY, normalX * r, normalY * r) : MISS;
}

function castBox(r, reach, x, y, dx, dy) {
  const sideX = dx > 0 ? -1 : 1;
  const sideY = dy > 0 ? -1 : 1;
  const enterX = (sideX * reach - x) / dx;
  const enterY = (sideY * reach - y) / dy;
  const time = Math.max(enterX, enterY, 0);
  if (time >= Math.min((-sideX * reach - x) / dx, (-sideY * reach - y) / dy, 1)) return MISS;
  const level = enterY > enterX;
  return report(time, level ? 0 : sideX, level ? sideY : 0, clamp(x + dx * time, r), clamp(y + dy * time, r));
}

const QUERIES = {
  circles: {
    contains: (r, x, y) => +(x * x + y * y <= r * r),
    contact(r, x, y) {
      const squared = x * x + y * y;
      if (squared >= 4 * r * r) return MISS;
      const apart = Math.sqrt(squared);
      return report(2 * r - apart, x / apart, y / apart, (r * x) / apart, (r * y) / apart);
    },
    distance(r, x, y) {
      const apart = Math.sqrt(x * x + y * y);
      return report(Math.max(apart - 2 * r, 0), x / apart, y / apart, (r * x) / apart, (r * y) / apart);
    },
    raycast: (r, x, y, dx, dy) => castCircle(r, r, x, y, dx, dy),
    sweep: (r, x, y, dx, dy) => castCircle(r, 2 * r, x, y, dx, dy),
  },
  boxes: {
    contains: (r, x, y) => +(x >= -r && x < r && y >= -r && y < r),
    contact(r, x, y) {
      const depthX = 2 * r - Math.abs(x);
      const depthY = 2 * r - Math.abs(y);
      if (depthX <= 0 || depthY <= 0) return MISS;
      if (depthX < depthY) return report(depthX, Math.sign(x), 0, Math.sign(x) * r, y / 2);
      return report(depthY, 0, Math.sign(y), x / 2, Math.sign(y) * r);
    },
    distance(r, x, y) {
      const gapX = x - clamp(x, 2 * r);
      const gapY = y - clamp(y, 2 * r);
      return report(Math.sqrt(gapX * gapX + gapY * gapY), gapX, gapY, clamp(x / 2, r), clamp(y / 2, r));
    },
    raycast: (r, x, y, dx, dy) => castBox(r, r, x, y, dx, dy),
    sweep: (r, x, y, dx, dy) => castBox(r, 2 * r, x, y, dx, dy),
  },
};

export function figures({ calls, figuresA: [figure], x, y, moveX, moveY }, { kind, query }) {
  const [ask, r] = [QUERIES[kind][query], figure.radius ?? figure.width / 2];
  return filling(calls, (values) => {
    for (let i = 0; i < calls; i++) values[i] = ask(r, x[i], y[i], moveX[i], moveY[i]);
  });
}

/** A loop over the cells under the box. */
export function cellLoop({
  calls,
  figuresA: [{ columns, cellSide, cells }],
  figuresB: [{ width, height }],
  x,
  y,
}) {
  const perCell = 1 / cellSide;
  function overlaps(left, top) {
    const [first, last] = [(left * perCell) | 0, ((left + width) * perCell) | 0];
    for (let row = (top * perCell) | 0, bottom = ((top + height) * perCell) | 0; row <= bottom; row++) {
      for (let column = first; column <= last; column++) if (cells[row * columns + column]) return 1;
    }
    return 0;
  }
  return filling(calls, (values) => {
    for (let i = 0; i < calls; i++) values[i] = overlaps(x[i] - width / 2, y[i] - height / 2);
  });
}

/** Every whole move of up to `reach` pixels, shortest first. */
function movesByLength(reach) {
  const side = 2 * reach + 1;
  const moves = Array.from({ length: side * side }, (_, i) => [
    (i % side) - reach,
    Math.floor(i / side) - reach,
  ]);
  return Int16Array.from(moves.sort(([a, b], [c, d]) => a * a + b * b - c * c - d * d).flat());
}

/** Tries ever longer whole moves on bit-packed sprites until one is free. The answer is whether any was needed. */
export function nearestFreeOffset({ calls, figuresA, a, b, x, y }) {
  const [sprites, moves] = [figuresA.map(({ pixels }) => packSprite(pixels)), movesByLength(150)];
  return filling(calls, (values) => {
    for (let i = 0; i < calls; i++) {
      const [atX, atY] = [Math.round(x[i]) | 0, Math.round(y[i]) | 0];
      let k = 0;
      while (
        k < moves.length &&
        packedOverlap(sprites[a[i]], sprites[b[i]], atX + moves[k], atY + moves[k + 1])
      )
        k += 2;
      values[i] = report(+(k > 0), moves[k], moves[k + 1], 0, 0);
    }
  });
}

/** The same for a point in an image: the way to the nearest empty pixel is the normal of a ray that starts inside. */
export function nearestEmptyPixel({ calls, figuresA: [{ pixels }], x, y }) {
  const moves = movesByLength(150);
  return filling(calls, (values) => {
    for (let i = 0; i < calls; i++) {
      const [atX, atY] = [x[i] | 0, y[i] | 0];
      let k = 0;
      while (k < moves.length && isSolid(pixels, atX + moves[k], atY + moves[k + 1])) k += 2;
      values[i] = report(+(k > 0), moves[k], moves[k + 1], 0, 0);
    }
  });
}
