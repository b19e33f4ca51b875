// A Phaser TilemapLayer as a grid of its colliding tiles, and a single Tile as a mask.

import { UNTURNED } from "../common/frame.js";
import { compose, translation } from "../common/matrix.js";
import { cachedMask, cacheOf } from "../engines/sprite.js";
import { box, emptyMask, grid, matrixOf } from "../index.js";
import { CANVAS_RENDERER, pixelsOf } from "./sprites.js";

/** @import { Grid, Mask, Tile } from "../index.js" */

/**
 * @typedef {object} LayerGrid
 * @property {Grid} shape
 * @property {Uint32Array} cells A copy of its values, which is quicker to compare with.
 * @property {number[]} sizes The width and height of each size of tile, the cell's own first.
 */

const ORTHOGONAL = 0;

// A cell's value has a bit for each side that collides, and above those the index of the tile's size.
const UP = 1;
const DOWN = 2;
const LEFT = 4;
const RIGHT = 8;
const SIDE_SETS = 16;

/** @type {WeakMap<object, LayerGrid>} */
const grids = new WeakMap();

/** @type {Map<string, Mask>} For tiles without a picture, by size and whether they are solid. */
const plainMasks = new Map();

/**
 * A tile blocks from the side that its colliding sides face on balance, and from all sides if they cancel out.
 * @param {number} sides
 */
function oneWayOf(sides) {
  const x = Math.sign(sides & RIGHT) - Math.sign(sides & LEFT);
  const y = Math.sign(sides & DOWN) - Math.sign(sides & UP);
  return x === 0 && y === 0 ? undefined : { x, y };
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
    for (let sides = 1; sides < SIDE_SETS; sides++) {
      const oneWay = oneWayOf(sides);
      if (shape || oneWay) tiles[SIDE_SETS * size + sides] = { shape, oneWay };
    }
  }
  const shape = grid({ columns, rows, cellWidth: sizes[0], cellHeight: sizes[1], tiles });
  return { shape, cells: new Uint32Array(columns * rows), sizes };
}

/**
 * Phaser tells nobody of an edit, and games write `tile.collideDown` themselves, so every tile is looked at.
 * @param {any[][]} rows
 * @param {LayerGrid} known
 * @returns {any} A tile of a size that the grid has no shape for, if it met one.
 */
function copyTiles(rows, { shape, cells, sizes }) {
  const { columns } = shape;
  for (let row = 0, at = 0; row < shape.rows; row++) {
    const tiles = rows[row];
    for (let column = 0; column < columns; column++, at++) {
      const tile = tiles?.[column];
      let value = !tile
        ? 0
        : (tile.collideUp ? UP : 0) |
          (tile.collideDown ? DOWN : 0) |
          (tile.collideLeft ? LEFT : 0) |
          (tile.collideRight ? RIGHT : 0);
      for (let i = 0; value !== 0 && (sizes[i] !== tile.width || sizes[i + 1] !== tile.height); i += 2) {
        if (i === sizes.length) return tile;
        value += SIDE_SETS;
      }
      if (cells[at] === value) continue;
      shape.set(column, row, value);
      cells[at] = value;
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
