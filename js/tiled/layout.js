// Where Tiled draws the cells and objects of a map in each orientation. The rounding is Tiled's own.

import { compose, translation, turn } from "../common/matrix.js";
import { quote } from "../loaders/fields.js";
import { boundsAround } from "../loaders/maps/colliders.js";
import { transform } from "../loaders/maps/transforms.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Bounds, Matrix, Vec } from "../index.js" */
/** @typedef {"orthogonal" | "isometric" | "staggered" | "hexagonal" | "oblique"} Orientation */

/**
 * @typedef {object} Projection From the coordinates that objects are saved in to the pixels drawn.
 * @property {Matrix} matrix
 * @property {Matrix} curves The same for ellipses and capsules.
 */
/**
 * @typedef {object} Stagger How a staggered or hexagonal map's cells differ from a grid's rectangles.
 * @property {Vec[]} outline The diamond or hexagon, from the top left of its box.
 * @property {Vec} shift How far every other row or column is moved.
 * @property {(column: number, row: number) => boolean} isShifted
 */
/**
 * @typedef {object} Layout A grid of `cellWidth` by `cellHeight` under the projection gives the map's cells.
 * @property {Orientation} orientation
 * @property {number} cellWidth
 * @property {number} cellHeight
 * @property {Projection} [projection] None where it would change nothing.
 * @property {Stagger} [stagger]
 * @property {Vec} foot Where a tile's bottom left corner stands, in pixels from its cell's first corner.
 * @property {Bounds} bounds Of the picture.
 */
/** @typedef {{ columns: number, rows: number, tileWidth: number, tileHeight: number }} Size */

/**
 * Isometric objects are saved along the cells' two axes, on both of which a cell is `tileHeight` long.
 * @param {number} tileWidth
 * @param {number} tileHeight
 * @param {number} rows
 * @returns {Projection}
 */
export function isometricProjection(tileWidth, tileHeight, rows) {
  const across = tileWidth / tileHeight / 2;
  const half = (rows * tileWidth) / 2;
  // Tiled scales curves as if every cell were twice as wide as high. On other grids they miss their frames.
  const [x, y] = [Math.min(1, tileWidth / tileHeight), Math.min(1, tileHeight / tileWidth)];
  return {
    matrix: { a: across, b: 0.5, c: -across, d: 0.5, tx: Math.floor(half), ty: 0 },
    curves: { a: x, b: y, c: -x, d: y, tx: half, ty: 0 },
  };
}

/** @param {Size} size */
function orthogonal({ columns, rows, tileWidth, tileHeight }) {
  return {
    cellWidth: tileWidth,
    cellHeight: tileHeight,
    foot: { x: 0, y: tileHeight },
    bounds: { x: 0, y: 0, width: columns * tileWidth, height: rows * tileHeight },
  };
}

/** @param {Size} size */
function isometric({ columns, rows, tileWidth, tileHeight }) {
  const [width, height] = [tileWidth, tileHeight].map((side) => Math.floor(((columns + rows) * side) / 2));
  return {
    cellWidth: tileHeight,
    cellHeight: tileHeight,
    projection: isometricProjection(tileWidth, tileHeight, rows),
    foot: { x: -tileWidth / 2, y: tileHeight },
    bounds: { x: 0, y: 0, width, height },
  };
}

/**
 * @param {Size} size
 * @param {Fields} map
 */
function oblique(size, map) {
  const plain = orthogonal(size);
  const [c, b] = [map.measure("skewx") / size.tileHeight, map.measure("skewy") / size.tileWidth];
  if (Math.abs(b * c - 1) < 1e-9) throw map.error("its skews flatten every cell to a line", RangeError);
  const matrix = { a: 1, b, c, d: 1, tx: 0, ty: 0 };
  const corners = [0, plain.bounds.width].flatMap((x) => [0, plain.bounds.height].map((y) => ({ x, y })));
  return {
    ...plain,
    projection: { matrix, curves: matrix },
    foot: turn(matrix, plain.foot),
    bounds: boundsAround(corners.map((corner) => ({ ...turn(matrix, corner), width: 0, height: 0 }))),
  };
}

/**
 * @param {Fields} map
 * @param {string} key
 * @param {string[]} choices The first is the default.
 */
function oneOf(map, key, choices) {
  const value = map.string(key, "") || choices[0];
  if (choices.includes(value)) return value;
  throw map.error(
    `the ${key} ${quote(value)} is not supported, only ${choices.map(quote).join(", ")}`,
    RangeError,
  );
}

/**
 * A staggered map is a hexagonal one whose hexagons have two sides of no length.
 * @param {Size} size
 * @param {Fields} map
 * @param {number} side The length of those two sides.
 */
function hexagonal({ columns, rows, tileWidth, tileHeight }, map, side) {
  const isColumns = oneOf(map, "staggeraxis", ["y", "x"]) === "x";
  const shiftedParity = oneOf(map, "staggerindex", ["odd", "even"]) === "odd" ? 1 : 0;
  const [sideX, sideY] = isColumns ? [side, 0] : [0, side];
  // The corners of a cell lie on four upright lines and four level ones. Two of them coincide.
  const [left, top] = [Math.trunc((tileWidth - sideX) / 2), Math.trunc((tileHeight - sideY) / 2)];
  const [right, bottom] = [left + sideX, top + sideY];
  const [width, height] = [right + left, bottom + top];
  if (width <= 0 || height <= 0) throw map.error("its tiles are too small to be staggered", RangeError);
  const corners = isColumns
    ? [0, top, left, 0, right, 0, width, top, right, height, left, height]
    : [left, 0, width, top, width, bottom, left, height, 0, bottom, 0, top];
  return {
    cellWidth: isColumns ? right : width,
    cellHeight: isColumns ? height : bottom,
    stagger: {
      outline: Array.from({ length: 6 }, (_, i) => ({ x: corners[2 * i], y: corners[2 * i + 1] })),
      shift: isColumns ? { x: 0, y: top } : { x: left, y: 0 },
      isShifted: (/** @type {number} */ column, /** @type {number} */ row) =>
        ((isColumns ? column : row) & 1) === shiftedParity,
    },
    foot: { x: 0, y: height },
    bounds: {
      x: 0,
      y: 0,
      width: isColumns ? columns * right + left : columns * width + (rows > 1 ? left : 0),
      height: isColumns ? rows * height + (columns > 1 ? top : 0) : rows * bottom + top,
    },
  };
}

/** @type {Record<Orientation, (size: Size, map: Fields) => Omit<Layout, "orientation">>} */
const LAYOUTS = {
  orthogonal,
  isometric,
  staggered: (size, map) => hexagonal(size, map, 0),
  hexagonal: (size, map) => hexagonal(size, map, map.integer("hexsidelength", { fallback: 0, min: 0 })),
  oblique,
};

/**
 * @param {Fields} map
 * @returns {Layout & Size}
 */
export function readLayout(map) {
  const orientation = /** @type {Orientation} */ (oneOf(map, "orientation", Object.keys(LAYOUTS)));
  const size = {
    tileWidth: map.integer("tilewidth", { min: 1 }),
    tileHeight: map.integer("tileheight", { min: 1 }),
    columns: map.integer("width", { min: 0 }),
    rows: map.integer("height", { min: 0 }),
  };
  return { orientation, ...size, ...LAYOUTS[orientation](size, map) };
}

/**
 * The pose of a grid that starts at a cell, in a layer that is moved by `offset`.
 * @param {Layout} layout
 * @param {import("../index.js").Cell} first
 * @param {Vec} offset
 */
export function gridPose({ cellWidth, cellHeight, projection }, { column, row }, offset) {
  const [x, y] = [column * cellWidth, row * cellHeight];
  if (!projection) return { x: offset.x + x, y: offset.y + y };
  const matrix = compose(translation(offset.x, offset.y), projection.matrix, translation(x, y));
  return { x: matrix.tx, y: matrix.ty, ...matrix };
}

/**
 * @param {Layout} layout
 * @param {number} column
 * @param {number} row
 * @returns {Vec} A point well inside the cell, in pixels.
 */
export function insideCell({ cellWidth, cellHeight, projection, stagger }, column, row) {
  const shift = stagger?.isShifted(column, row) ? stagger.shift : { x: 0, y: 0 };
  const point = { x: (column + 0.5) * cellWidth + shift.x, y: (row + 0.5) * cellHeight + shift.y };
  return projection ? transform(projection.matrix, point) : point;
}
