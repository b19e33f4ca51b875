// Seeded shapes (as descriptions, see oracle/place.js), poses and moves, all within some 20 pixels.
//
// `anywhere` draws real numbers, so nothing ever just touches. `lattice` draws small whole numbers,
// halves and quarter turns, so touching, exact fits and seams are common and every answer is exact.

import { cross, hull, minus } from "./oracle/obstacle.js";

export const KINDS = [
  "point",
  "segment",
  "circle",
  "box",
  "capsule",
  "convex",
  "concave",
  "ring",
  "compound",
  "mask",
  "grid",
  "tiles",
];
export const CONVEX_KINDS = KINDS.slice(0, 6);

/** Outlines that touch themselves: at a vertex, on an edge, along a slit to a hole, and around a hole. */
const SELF_TOUCHING = [
  [0, 0, 2, 2, 4, 0, 4, 4, 2, 2, 0, 4],
  [0, 0, 2, 0, 2, 2, 4, 2, 4, 4, 2, 4, 2, 2, 0, 2],
  [0, 0, 4, 0, 4, 3, 2, 0, 0, 3],
  [0, 0, 5, 0, 5, 5, 0, 5, 0, 2, 1, 2, 1, 4, 4, 4, 4, 1, 1, 1, 1, 2, 0, 2],
  [0, 0, 4, 0, 4, 4, 0, 4, 0, 0, 1, 3, 3, 3, 3, 1],
];
/** Outlines with slots and steps that whole-number boxes fit exactly. */
const SLOTTED = [
  [0, 0, 1, 0, 1, 3, 3, 3, 3, 0, 4, 0, 4, 4, 0, 4],
  [0, 0, 2, 0, 2, 2, 4, 2, 4, 4, 0, 4],
  [0, 0, 1, 0, 1, 2, 2, 2, 2, 0, 3, 0, 3, 2, 4, 2, 4, 0, 5, 0, 5, 3, 0, 3],
];

export function anywhere(rng) {
  return generators(rng, {
    number: rng.range,
    size: (most) => (rng.chance(0.1) ? rng.range(0.01, 0.2) : rng.range(0.2, most)),
    angle: () => rng.range(-7, 7),
    scale: () => 2 ** rng.range(-1.5, 1.2),
    exact: false,
  });
}

export function lattice(rng) {
  const number = (low, high) => (rng.chance(0.12) ? rng.int(2 * low, 2 * high) / 2 : rng.int(low, high));
  return generators(rng, {
    number,
    size: (most) => number(1, most),
    angle: () => (rng.int(-4, 4) * Math.PI) / 2,
    scale: () => rng.pick([0.5, 1, 1, 2]),
    exact: true,
  });
}

/** Whether a shape is exact only without skew and uneven scale. */
export function isRound(description) {
  const [[kind, [first]]] = Object.entries(description);
  if (kind === "compound") return first.some((part) => isRound(part.shape));
  if (kind === "grid") return Object.values(first.tiles ?? {}).some(isRound);
  return ["circle", "capsule", "ring"].includes(kind);
}

/** Rows of text for a mask: noise, or blots with holes. */
export function randomRows(rng, width, height, density = rng.pick([0.15, 0.5, 0.5, 0.85, null, null])) {
  const blots = Array.from({ length: rng.int(1, 4) }, (_, i) => ({
    x: rng.range(0, width),
    y: rng.range(0, height),
    size: rng.range(0.15, 0.6),
    solid: i === 0 || rng.chance(0.7),
  }));
  const solidAt = (x, y) =>
    density === null
      ? blots.findLast((blot) => Math.hypot((x - blot.x) / width, (y - blot.y) / height) < blot.size)?.solid
      : rng.chance(density);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (solidAt(x, y) ? "#" : ".")).join(""),
  );
}

function generators(rng, { number, size, angle, scale, exact }) {
  const times = (count, make) => Array.from({ length: count }, make);
  const point = (reach = 4) => ({ x: number(-reach, reach), y: number(-reach, reach) });
  const anchored = () => (rng.chance(0.3) ? [{ anchor: { x: number(0, 2) / 2, y: number(0, 2) / 2 } }] : []);
  const sign = () => rng.pick([1, 1, -1]);

  /** Either winding, any first vertex, with repeated and collinear points. */
  function outline(corners) {
    const points = corners.flatMap((p, i) => {
      const next = corners[(i + 1) % corners.length];
      const middle = { x: (p.x + next.x) / 2, y: (p.y + next.y) / 2 };
      return rng.chance(0.85) ? [p] : [p, rng.pick([p, middle])];
    });
    if (rng.chance()) points.reverse();
    points.push(...points.splice(0, rng.int(0, points.length - 1)));
    return { polygon: [rng.chance() ? points : points.flatMap(({ x, y }) => [x, y])] };
  }

  function ends() {
    const from = point(3);
    const to = rng.pick([point(), { ...from, x: from.x + size(6) }, { ...from, y: from.y - size(6) }]);
    return [from, to];
  }

  function tiled(tiles) {
    const [columns, rows, cellWidth] = [
      rng.int(1, 4),
      rng.int(1, 4),
      exact ? rng.pick([1, 2, 2]) : number(0.5, 3),
    ];
    const cellHeight = rng.chance(0.7) ? cellWidth : size(3);
    const density = rng.range(0.3, 1);
    const cells = times(columns * rows, () => (rng.chance(density) ? rng.int(1, 4) : 0));
    return { grid: [{ columns, rows, cellWidth, cellHeight, cells, tiles: tiles(cellWidth, cellHeight) }] };
  }

  function tile(width, height) {
    if (rng.chance(0.25))
      return shape(rng.pick(exact ? ["circle", "box", "convex", "mask"] : KINDS.slice(1, -1)), 1);
    return rng.pick([
      { polygon: [[0, height, width, height, width, 0]] },
      { polygon: [[0, 0, 0, height, width, height]] },
      { polygon: [[0, 0, width, 0, 0, height]] },
      { box: [width, height / 2] },
    ]);
  }

  const makers = {
    point: () => {
      const p = point(2);
      return rng.pick([
        { circle: [0] },
        { box: [0, 0] },
        { segment: [p, p] },
        { capsule: [p, p, 0] },
        { ring: [0, 0] },
      ]);
    },
    segment: () => {
      const [from, to] = ends();
      const flat = [
        { box: [size(6), 0] },
        { box: [0, size(6)] },
        { capsule: [from, to, 0] },
        outline([from, to, to]),
      ];
      return rng.chance(0.6) ? { segment: [from, to] } : rng.pick(flat);
    },
    circle: () => ({ circle: [size(5)] }),
    box: () => ({ box: [size(5), size(5), ...anchored()] }),
    capsule: () => ({ capsule: [...ends(), size(3)] }),
    convex: () => {
      const corners = hull(times(rng.int(3, 14), () => point()));
      return corners.length > 2 ? outline(corners) : makers.convex();
    },
    concave: () => {
      if (rng.chance(0.6)) return outline(simpleOutline(() => times(rng.int(4, 7), () => point())));
      const flat = rng.pick(rng.pick([SELF_TOUCHING, SLOTTED]));
      const shear = rng.pick([0, 0, 1]);
      return outline(
        times(flat.length / 2, (_, i) => ({
          x: flat[2 * i] + shear * flat[2 * i + 1] - 2,
          y: flat[2 * i + 1] - 2,
        })),
      );
    },
    ring: () => {
      const inner = rng.chance(0.05) ? 0 : size(7);
      return { ring: [inner, inner + rng.pick([size(3), size(1), 1 / 64])] };
    },
    compound: (depth) => {
      const kinds = depth < 2 ? KINDS : CONVEX_KINDS;
      const parts = times(rng.int(1, 3), () => shape(rng.pick(kinds), depth + 1));
      return { compound: [parts.map((part) => ({ shape: part, pose: pose(part, 3) }))] };
    },
    mask: () => ({ mask: [randomRows(rng, rng.int(1, 8), rng.int(1, 6)), ...anchored()] }),
    grid: () => tiled(() => ({})),
    tiles: () => tiled((width, height) => ({ 2: tile(width, height), 3: tile(width, height) })),
  };

  function shape(kind = rng.pick(KINDS), depth = 0) {
    return makers[kind](depth);
  }

  /** Any pose under which the shape is exact, in any of the ways to write one. */
  function pose(description, reach = 4) {
    const { x, y } = point(reach);
    if (rng.chance(0.35)) return { x, y };
    const rotation = rng.chance(0.75) ? angle() : 0;
    const factor = rng.chance() ? scale() : 1;
    const round = isRound(description);
    const [scaleX, scaleY] = [factor * sign(), (round || rng.chance() ? factor : scale()) * sign()];
    const skew = round ? 0 : number(-1, 1);
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)].map((v) => (exact ? Math.round(v) : v));
    const linear = {
      a: cos * scaleX,
      b: sin * scaleX,
      c: (skew * cos - sin) * scaleY,
      d: (skew * sin + cos) * scaleY,
    };
    return rng.pick([
      { x, y, rotation },
      { x, y, rotation, scaleX, scaleY },
      { x, y, rotation, scale: factor, flipX: rng.chance(), flipY: rng.chance() },
      { x, y, rotation, scale: { x: scaleX, y: scaleY } },
      { ...linear, ...(rng.chance() ? { tx: x, ty: y } : { e: x, f: y }) },
    ]);
  }

  /** Along an axis, a diagonal or any direction; now and then no move at all. */
  function move(reach = 12) {
    const { x, y } = point(reach);
    if (rng.chance(0.03)) return { x: 0, y: 0 };
    return rng.pick([
      { x, y },
      { x, y },
      { x, y: 0 },
      { x: 0, y },
      { x, y: x * sign() },
    ]);
  }

  return { rng, exact, number, angle, point, shape, pose, move };
}

/** Draws points until they make an outline with no edge that meets another. */
function simpleOutline(draw) {
  const side = (p, q, r) => Math.sign(cross(minus(q, p), minus(r, p)));
  const meet = ([p, q], [r, s]) => side(p, q, r) * side(p, q, s) <= 0 && side(r, s, p) * side(r, s, q) <= 0;
  for (;;) {
    const points = draw();
    const edges = points.map((p, i) => [points.at(i - 1), p]);
    const apart = (i, k) => k < i + 2 || k - i === edges.length - 1 || !meet(edges[i], edges[k]);
    if (edges.every((_, i) => edges.every((_, k) => apart(i, k)))) return points;
  }
}
