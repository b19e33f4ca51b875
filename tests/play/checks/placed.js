// A body as it lies at one moment, in pieces. Only what shapes were made from is read: no query of hittest's is asked.
import { around, boundsMeet, piece, rectangle, shifted } from "./geometry.js";

/** The games' figures are convex. */
function figurePiece(figure, { x, y, rotation }, oneWay) {
  const made = geometryOf(figure);
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const points = made.points.map((value, k, all) =>
    k % 2 ? y + all[k - 1] * sin + value * cos : x + value * cos - all[k + 1] * sin,
  );
  return piece(points, made.radius, oneWay);
}

const geometries = new WeakMap();

function geometryOf(figure) {
  if (!geometries.has(figure)) {
    const { kind, x, y, width, height, from, to, points = [0, 0], radius } = figure.geometry();
    const outline = from ? [from.x, from.y, to.x, to.y] : points;
    geometries.set(figure, kind === "box" ? rectangle(x, y, x + width, y + height) : piece(outline, radius));
  }
  return geometries.get(figure);
}

/** The indexes from first to last of the cells that meet a span. */
const cellRange = (low, high, side, count) => [
  Math.max(0, Math.floor(low / side)),
  Math.min(count - 1, Math.floor(high / side)),
];

function tilePieces(grid, { x, y }, region) {
  const side = grid.cellWidth;
  const [firstColumn, lastColumn] = cellRange(region.left - x, region.right - x, side, grid.columns);
  const [firstRow, lastRow] = cellRange(region.top - y, region.bottom - y, side, grid.rows);
  const pieces = [];
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const value = grid.get(column, row);
      if (value === 0) continue;
      const [left, top, tile] = [x + side * column, y + side * row, grid.tile(value)];
      if (tile?.shape)
        pieces.push(figurePiece(tile.shape, { x: left, y: top, rotation: 0 }, Boolean(tile.oneWay)));
      else pieces.push(rectangle(left, top, left + side, top + side));
    }
  }
  return pieces;
}

const BLOCK = 16;
const pictures = new WeakMap();

/** The solid pixels of one square block of a mask, as rectangles in the mask's own coordinates. */
function blockPieces(mask, left, top) {
  const [width, height] = [Math.min(BLOCK, mask.width - left), Math.min(BLOCK, mask.height - top)];
  const { data } = mask.toPixels({ x: left, y: top, width, height });
  const runs = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = x;
      while (x < width && data[4 * (y * width + x) + 3]) x++;
      if (x === from) continue;
      const above = runs.find((run) => run.from === from && run.to === x && run.bottom === y);
      if (above) above.bottom++;
      else runs.push({ from, to: x, top: y, bottom: y + 1 });
    }
  }
  const [x, y] = [left + mask.offset.x, top + mask.offset.y];
  return runs.map((run) => rectangle(x + run.from, y + run.top, x + run.to, y + run.bottom));
}

function pixelPieces(mask, place, region) {
  if (pictures.get(mask)?.revision !== mask.revision)
    pictures.set(mask, { revision: mask.revision, blocks: new Map() });
  const { blocks } = pictures.get(mask);
  const [x, y] = [place.x + mask.offset.x, place.y + mask.offset.y];
  const [firstColumn, lastColumn] = cellRange(
    region.left - x,
    region.right - x,
    BLOCK,
    Math.ceil(mask.width / BLOCK),
  );
  const [firstRow, lastRow] = cellRange(
    region.top - y,
    region.bottom - y,
    BLOCK,
    Math.ceil(mask.height / BLOCK),
  );
  const pieces = [];
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const key = row * mask.width + column;
      if (!blocks.has(key)) blocks.set(key, blockPieces(mask, BLOCK * column, BLOCK * row));
      for (const own of blocks.get(key)) {
        const each = place.x === 0 && place.y === 0 ? own : shifted(own, place.x, place.y);
        if (boundsMeet(each, region)) pieces.push(each);
      }
    }
  }
  return pieces;
}

/** The games turn no grid or mask, and edit only static ones. */
export class Placed {
  constructor(body) {
    const { shape, x, y, rotation, layer, collidesWith, group, enabled } = body;
    Object.assign(this, { body, shape, x, y, rotation, layer, collidesWith, group, enabled });
    this.kind = shape.kind;
    this.static = body.static;
    if (this.kind === "grid") {
      this.bounds = rectangle(x, y, x + shape.columns * shape.cellWidth, y + shape.rows * shape.cellWidth);
    } else if (this.kind === "mask") {
      const [left, top] = [x + shape.offset.x, y + shape.offset.y];
      this.bounds = rectangle(left, top, left + shape.width, top + shape.height);
      if (!this.static) this.pieces = pixelPieces(shape, this, this.bounds);
    } else {
      this.pieces = [figurePiece(shape, this, body.oneWay !== null)];
      this.bounds = around(this.pieces);
    }
    const { left, top, right, bottom } = this.bounds;
    this.centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.size = Math.max(right - left, bottom - top);
  }

  /** At least the pieces that meet a region. */
  piecesIn(region) {
    return this.pieces ?? (this.kind === "grid" ? tilePieces : pixelPieces)(this.shape, this, region);
  }

  get isCurrent() {
    const { body } = this;
    return (
      body.x === this.x &&
      body.y === this.y &&
      body.rotation === this.rotation &&
      body.enabled === this.enabled
    );
  }

  toString() {
    const made = this.shape.geometry ? JSON.stringify(this.shape.geometry()) : this.kind;
    return `body ${this.body.id} ${made} at (${this.x}, ${this.y})${this.rotation ? ` turned by ${this.rotation}` : ""}`;
  }
}
