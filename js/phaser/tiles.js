// A Phaser TilemapLayer as a grid of its colliding tiles, and a single Tile as a mask.

import { UNTURNED } from "../common/frame.js";
import { compose, translation } from "../common/matrix.js";
import { cachedMask, cacheOf } from "../engines/sprite.js";
import { box, emptyMask, grid, matrixOf } from "../index.js";
import { CANVAS_RENDERER, pixelsOf } from "./sprites.js";

/** @import { Grid, Mask, Side, Tile } from "../index.js" */

/**
 * @typedef {object} LayerGrid
 * @property {Grid} shape
 * @property {Uint32Array} cells A copy of its values, which is quicker to compare with.
 * @property {Set<number> | null} edited The cells that have changed since it was first filled. A rollback may put
 *   these back, and no others.
 * @property {number[]} sizes The width and height of each size of tile, the cell's own first.
 */

const ORTHOGONAL = 0;

// A cell's value is 1 plus a bit for each side that blocks, plus `SIDE_SETS` times the index of the tile's size.
const LEFT = 1;
const RIGHT = 2;
const TOP = 4;
const BOTTOM = 8;
const ALL_SIDES = 15;
const SIDE_SETS = 16;

/** @type {Side[]} In the order of those bits. */
const SIDES = ["left", "right", "top", "bottom"];

/** @type {WeakMap<object, LayerGrid>} */
const grids = new WeakMap();

/** @type {Map<string, Mask>} For tiles without a picture, by size and whether they are solid. */
const plainMasks = new Map();

/**
 * The sides that Arcade blocks on. It leaves out one that lies against another colliding tile, so that a body
 * which jumps up through a row of tiles does not catch on their seams.
 * @param {any[][]} rows
 * @param {number} column
 * @param {number} row Of a tile that collides on some sides.
 */
function exposedSides(rows, column, row) {
  const tile = rows[row][column];
  // A game that writes `collideUp` itself leaves Phaser's faces out of date, so the neighbours are asked too.
  return (
    (tile.collideLeft && (tile.faceLeft || !rows[row][column - 1]?.collides) ? LEFT : 0) |
    (tile.collideRight && (tile.faceRight || !rows[row][column + 1]?.collides) ? RIGHT : 0) |
    (tile.collideUp && (tile.faceTop || !rows[row - 1]?.[column]?.collides) ? TOP : 0) |
    (tile.collideDown && (tile.faceBottom || !rows[row + 1]?.[column]?.collides) ? BOTTOM : 0)
  );
}

/**
 * @param {any} data A LayerData.
 * @param {number[]} sizes
 * @returns {LayerGrid} With no tiles yet.
 */
function emptyGrid({ width: columns, height: rows }, sizes) {
  /** @type {Record<number, Tile>} */
  const tiles = {};
  for (let size = 0; 2 * size < sizes.length; size++) {
    const shape = size === 0 ? undefined : box(sizes[2 * size], sizes[2 * size + 1]);
    for (let bits = 0; bits < ALL_SIDES; bits++) {
      tiles[SIDE_SETS * size + 1 + bits] = { shape, sides: SIDES.filter((_, i) => bits & (1 << i)) };
    }
    if (shape) tiles[SIDE_SETS * size + 1 + ALL_SIDES] = { shape };
  }
  const shape = grid({ columns, rows, cellWidth: sizes[0], cellHeight: sizes[1], tiles });
  return { shape, cells: new Uint32Array(columns * rows), edited: null, sizes };
}

/**
 * Phaser tells nobody of an edit, and games write `tile.collideDown` themselves, so every tile is looked at.
 * @param {any[][]} rows
 * @param {LayerGrid} known
 * @returns {any} A tile of a size that the grid has no shape for, if it met one.
 */
function copyTiles(rows, { shape, cells, edited, sizes }) {
  const { columns } = shape;
  for (const at of edited ?? []) cells[at] = shape.get(at % columns, Math.floor(at / columns));
  for (let row = 0, at = 0; row < shape.rows; row++) {
    const tiles = rows[row];
    for (let column = 0; column < columns; column++, at++) {
      const tile = tiles?.[column];
      let value = 0;
      if (tile && (tile.collideLeft || tile.collideRight || tile.collideUp || tile.collideDown)) {
        const isSolid = tile.collideLeft && tile.collideRight && tile.collideUp && tile.collideDown;
        value = 1 + (isSolid ? ALL_SIDES : exposedSides(rows, column, row));
      }
      for (let i = 0; value !== 0 && (sizes[i] !== tile.width || sizes[i + 1] !== tile.height); i += 2) {
        if (i === sizes.length) return tile;
        value += SIDE_SETS;
      }
      if (cells[at] === value) continue;
      shape.set(column, row, value);
      cells[at] = value;
      edited?.add(at);
    }
  }
}

/**
 * The layer's one grid, brought up to date. Only a new size of cell or tile makes another.
 * @param {any} layer
 * @returns {Grid}
 */
export function layerGrid({ layer: data }) {
  if (data.orientation !== ORTHOGONAL) {
    throw new RangeError(
      `the TilemapLayer "${data.name}" must be orthogonal to be a grid: load its map with hittest/tiled instead`,
    );
  }
  let known = grids.get(data);
  if (known?.sizes[0] !== data.baseTileWidth || known?.sizes[1] !== data.baseTileHeight) known = undefined;
  known ??= emptyGrid(data, [data.baseTileWidth, data.baseTileHeight]);
  for (let odd = copyTiles(data.data, known); odd; odd = copyTiles(data.data, known)) {
    known = emptyGrid(data, [...known.sizes, odd.width, odd.height]);
  }
  known.edited ??= new Set();
  grids.set(data, known);
  return known.shape;
}

/**
 * The tileset that draws a tile, and where the tile's picture lies in its image.
 * @param {any} tile
 */
function pictureOf({ tileset, index, tilemapLayer }) {
  // Only Phaser 4 plays tile animations, and only with WebGL.
  const shown =
    (!isOnCanvas(tilemapLayer) && tileset?.getAnimatedTileId?.(index, tilemapLayer.timeElapsed)) || index;
  const corner = tileset?.image && tileset.getTileTextureCoordinates(shown);
  return corner ? { tileset, corner } : undefined;
}

/** @param {any} layer */
function isOnCanvas(layer) {
  return layer.scene.sys.renderer?.type === CANVAS_RENDERER;
}

/**
 * The tile's pixels. One without a picture is solid if it collides.
 * @param {any} tile
 * @param {number} [threshold]
 * @returns {Mask}
 */
export function tileMask(tile, threshold) {
  const picture = pictureOf(tile);
  if (!picture) return plainMask(tile);
  const { tileWidth: width, tileHeight: height, image } = picture.tileset;
  const { source } = image.get();
  const quad = { x: 0, y: 0, width, height };
  const drawing = { region: { ...quad, ...picture.corner }, turn: UNTURNED, quad, width, height };
  return cachedMask(cacheOf(picture.corner, source), () => pixelsOf(source), drawing, threshold);
}

/** @param {any} tile */
function plainMask({ width, height, collides }) {
  const key = `${width} ${height} ${collides}`;
  let shape = plainMasks.get(key);
  if (!shape) {
    shape = emptyMask(width, height);
    if (collides) shape.fill(box(width, height), { x: 0, y: 0 });
    plainMasks.set(key, shape);
  }
  return shape;
}

/**
 * From the tile's mask to its layer's coordinates. A tile turns and flips about its centre.
 * @param {any} tile
 */
export function tileMatrix(tile) {
  const { pixelX, pixelY, rotation, flipX, flipY, tilemapLayer: layer } = tile;
  const tileset = pictureOf(tile)?.tileset;
  const halfWidth = (tileset?.tileWidth ?? tile.width) / 2;
  const halfHeight = (tileset?.tileHeight ?? tile.height) / 2;
  // WebGL subtracts a tileset's offset, and does not scale it with the layer.
  const offset = (!isOnCanvas(layer) && tileset?.tileOffset) || { x: 0, y: 0 };
  const x = pixelX + halfWidth - offset.x / (layer.scaleX || 1);
  const y = pixelY + halfHeight - offset.y / (layer.scaleY || 1);
  const flips = { flipX: Boolean(flipX), flipY: Boolean(flipY) };
  return compose(matrixOf({ x, y, rotation, ...flips }), translation(-halfWidth, -halfHeight));
}
