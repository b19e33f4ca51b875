// Cuts a described shape into pieces in world space.
//
// A description is { constructor: [arguments] }, such as { box: [4, 3] }, with descriptions in place of
// shapes. A mask's source is pixels, or rows of text in which "#" is solid.

import { cross, dot, hull, minus } from "./obstacle.js";

const ORIGIN = { x: 0, y: 0 };

/** A stretched circle becomes a polygon with this many corners on it. */
const CURVE_CORNERS = 180;
/** How far that polygon strays from the curve, as a fraction of its longest radius. */
export const CURVE_ERROR = 1 - Math.cos(Math.PI / CURVE_CORNERS);

function around(centre, radius) {
  return Array.from({ length: CURVE_CORNERS }, (_, i) => ({
    x: centre.x + radius * Math.cos((2 * Math.PI * i) / CURVE_CORNERS),
    y: centre.y + radius * Math.sin((2 * Math.PI * i) / CURVE_CORNERS),
  }));
}

/** The most and the least by which a matrix stretches a length. */
export function stretchesOf({ a, b, c, d }) {
  const [sum, difference] = [Math.hypot(a + d, b - c), Math.hypot(a - d, b + c)];
  return [(sum + difference) / 2, Math.abs(sum - difference) / 2];
}

/**
 * Pieces with the same `solid` belong to one shape, so the seams between them are interior.
 * Those of a stretched circle, capsule or ring have its `longestRadius`, and are not exact.
 * `cell` is the outermost cell that a piece came from, and `part` its part if the whole shape is a compound.
 */
export function place(description, pose = ORIGIN) {
  return piecesOf(description, matrixOf(pose), {
    solid: {},
    part: description.compound ? undefined : null,
    cell: null,
  });
}

export function matrixOf(pose) {
  if ("a" in pose)
    return { a: pose.a, b: pose.b, c: pose.c, d: pose.d, tx: pose.tx ?? pose.e, ty: pose.ty ?? pose.f };
  const scale = pose.scale ?? 1;
  const scaleX = (pose.scaleX ?? scale.x ?? scale) * (pose.flipX ? -1 : 1);
  const scaleY = (pose.scaleY ?? scale.y ?? scale) * (pose.flipY ? -1 : 1);
  const snap = (value) => (Math.abs(value) < 1e-14 ? 0 : value);
  const [cos, sin] = [snap(Math.cos(pose.rotation ?? 0)), snap(Math.sin(pose.rotation ?? 0))];
  return { a: cos * scaleX, b: sin * scaleX, c: -sin * scaleY, d: cos * scaleY, tx: pose.x, ty: pose.y };
}

export function transform(m, { x, y }) {
  return { x: m.a * x + m.c * y + m.tx, y: m.b * x + m.d * y + m.ty };
}

/** The matrix that applies pose `inner`, then pose `outer`. */
export function compose(outer, inner) {
  const [m, n] = [matrixOf(outer), matrixOf(inner)];
  const { x: tx, y: ty } = transform(m, { x: n.tx, y: n.ty });
  const [a, b] = [m.a * n.a + m.c * n.b, m.b * n.a + m.d * n.b];
  return { a, b, c: m.a * n.c + m.c * n.d, d: m.b * n.c + m.d * n.d, tx, ty };
}

/** Rows of text as one-byte alpha; pixels as they are. */
export function pixelsOf(source) {
  if (!Array.isArray(source)) return source;
  const data = Uint8Array.from(source.join(""), (character) => (character === "#" ? 255 : 0));
  return { width: source[0].length, height: source.length, data };
}

function piecesOf(description, matrix, origin) {
  const scale = Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c));
  if (scale === 0) return [];
  const piece = (points, radius = 0, inner = 0) => ({
    ...origin,
    points: hull(points.map((p) => transform(matrix, p))),
    radius: radius * scale,
    inner: inner > 0 ? inner * scale : -Infinity,
    disowned: [],
  });
  const rectangle = (x, y, width, height) => {
    const corners = [
      { x, y },
      { x: x + width, y },
      { x: x + width, y: y + height },
      { x, y: y + height },
    ];
    const [, topRight, bottomRight, bottomLeft] = corners.map((p) => transform(matrix, p));
    const rightAndBottom = [
      [topRight, bottomRight],
      [bottomRight, bottomLeft],
    ];
    return { ...piece(corners), disowned: width > 0 && height > 0 ? rightAndBottom : [] };
  };
  const [most, least] = stretchesOf(matrix);
  const round = (centres, radius, inner = 0) => {
    if (radius === 0 || most - least < 1e-6 * most) return [piece(centres, radius, inner)];
    const [outside, inside] = [centres.flatMap((centre) => around(centre, radius)), around(ORIGIN, inner)];
    const outlines =
      inner > 0 ? outside.map((p, i) => [outside.at(i - 1), p, inside[i], inside.at(i - 1)]) : [outside];
    return outlines.map((points) => ({ ...piece(points), longestRadius: radius * most }));
  };
  const cutters = {
    circle: (radius) => round([ORIGIN], radius),
    ring: (inner, outer) => round([ORIGIN], outer, inner),
    segment: (from, to) => [piece([from, to])],
    capsule: (from, to, radius) => round([from, to], radius),
    box: (width, height, { anchor = ORIGIN } = {}) => [
      rectangle(-anchor.x * width, -anchor.y * height, width, height),
    ],
    polygon: (points, { fillRule } = {}) =>
      (fillRule ? filledParts(verticesOf(points), fillRule) : convexParts(verticesOf(points))).map((part) =>
        piece(part),
      ),
    mask: (source, options) => solidRuns(pixelsOf(source), options).map((run) => rectangle(...run, 1)),
    compound: (parts) =>
      parts.flatMap(({ shape, pose = ORIGIN }, index) =>
        piecesOf(shape, compose(matrix, pose), {
          ...origin,
          part: origin.part === undefined ? index : origin.part,
        }),
      ),
    grid: ({ columns, cellWidth, cellHeight = cellWidth, cells = [], tiles = {} }) =>
      [...cells].flatMap((value, index) => {
        if (value === 0) return [];
        const cell = { column: index % columns, row: Math.floor(index / columns) };
        const corner = { x: cell.column * cellWidth, y: cell.row * cellHeight };
        const shape = tiles[value] ?? { box: [cellWidth, cellHeight] };
        return piecesOf(shape, compose(matrix, corner), { ...origin, cell: origin.cell ?? cell });
      }),
  };
  const [[kind, parameters]] = Object.entries(description);
  return cutters[kind](...parameters);
}

export function verticesOf(points) {
  if (typeof points[0] !== "number") return points;
  return Array.from({ length: points.length / 2 }, (_, i) => ({ x: points[2 * i], y: points[2 * i + 1] }));
}

/** Positive when the outline runs clockwise on screen. */
export function signedArea(points) {
  return (
    points.reduce((sum, p, i) => sum + cross(minus(points.at(i - 1), points[0]), minus(p, points[0])), 0) / 2
  );
}

/** The outline itself when it is convex, else its trapezoids between the heights of its vertices. */
function convexParts(points) {
  if (signedArea(hull(points)) - Math.abs(signedArea(points)) < 1e-9) return [points];
  const heights = [...new Set(points.map((p) => p.y))].sort((p, q) => p - q);
  const edges = points.map((p, i) => [points.at(i - 1), p]);
  return slabSides(edges, heights).flatMap((sides) =>
    sides.flatMap((side, k) => (k % 2 ? [[...sides[k - 1], ...side]] : [])),
  );
}

/** How many times an outline goes round a point, by adding up the angles of its edges. */
export function windingNumber(points, point) {
  const angles = points.map((p, i) => {
    const [from, to] = [minus(points.at(i - 1), point), minus(p, point)];
    return Math.atan2(cross(from, to), dot(from, to));
  });
  return Math.round(angles.reduce((sum, angle) => sum + angle) / (2 * Math.PI));
}

export const isFilled = (winding, fillRule) => (fillRule === "evenodd" ? winding % 2 : winding) !== 0;

/** Cuts the plane at the height of every vertex and crossing, and keeps the cells whose middles are filled. */
function filledParts(points, fillRule) {
  const edges = points.map((p, i) => [points.at(i - 1), p]);
  const crossings = edges.flatMap(([p, q]) =>
    edges.flatMap(([r, s]) => {
      const t = cross(minus(r, p), minus(s, r)) / cross(minus(q, p), minus(s, r));
      const u = cross(minus(r, p), minus(q, p)) / cross(minus(q, p), minus(s, r));
      return t > 0 && t < 1 && u > 0 && u < 1 ? [p.y + t * (q.y - p.y)] : [];
    }),
  );
  const heights = [...points.map((p) => p.y), ...crossings]
    .sort((p, q) => p - q)
    .filter((y, i, all) => i === 0 || y - all[i - 1] > 1e-12);
  return slabSides(edges, heights, 1e-12).flatMap((sides) =>
    sides.slice(1).flatMap((right, k) => {
      const corners = [...sides[k], ...right];
      const [x, y] = ["x", "y"].map((axis) => corners.reduce((sum, p) => sum + p[axis] / 4, 0));
      const wide = right[0].x + right[1].x - sides[k][0].x - sides[k][1].x > 1e-12;
      return wide && isFilled(windingNumber(points, { x, y }), fillRule) ? [corners] : [];
    }),
  );
}

/** For each slab between two heights, the parts of the edges that cross it, from left to right. */
function slabSides(edges, heights, slack = 0) {
  const at = ([p, q], y) => ({ x: p.x + ((q.x - p.x) * (y - p.y)) / (q.y - p.y), y });
  return heights.slice(1).map((bottom, i) => {
    return edges
      .filter(
        ([p, q]) =>
          Math.min(p.y, q.y) <= heights[i] + slack && Math.max(p.y, q.y) >= bottom - slack && p.y !== q.y,
      )
      .map((edge) => [at(edge, heights[i]), at(edge, bottom)])
      .sort((s, t) => s[0].x + s[1].x - t[0].x - t[1].x);
  });
}

/** [x, y, width] of each run of solid pixels. */
function solidRuns({ width, height, data }, { threshold = 128, anchor = ORIGIN } = {}) {
  const stride = data.length / (width * height);
  const runs = [];
  for (let row = 0; row < height; row++) {
    let start = 0;
    for (let column = 0; column <= width; column++) {
      if (column < width && data[(row * width + column + 1) * stride - 1] >= threshold) continue;
      if (column > start) runs.push([start - anchor.x * width, row - anchor.y * height, column - start]);
      start = column + 1;
    }
  }
  return runs;
}
