// Works out what a tile collides as: its shapes, grouped by how they collide, in a cell or as an object.

import { compose, translation } from "../common/matrix.js";
import { box, compound, matrixOf, polygon } from "../index.js";
import { turnBehavior } from "../loaders/maps/behavior.js";
import { linearInverse } from "../loaders/maps/transforms.js";
import { imageMatrix } from "./tilesets.js";

/** @import { Matrix, Shape, Vec } from "../index.js" */
/** @import { Overrides } from "../loaders/maps/behavior.js" */
/** @import { Piece } from "../loaders/maps/grids.js" */
/** @import { Part, PlacedOutline } from "./figures.js" */
/** @import { Loading } from "./layers.js" */
/** @import { TileDefinition } from "./tilesets.js" */
/** @typedef {{ behavior: Overrides, objects: PlacedOutline[] }} Group No objects: the whole tile. */

/**
 * Each shape's properties count over its tile's, and the caller's `tile` function over both.
 * @param {TileDefinition} tile
 * @param {Loading} loading
 * @param {Overrides} [imposed] What a tile object says, over all of those.
 * @returns {Group[]} None for a tile that does not collide.
 */
function groupsOf({ info, place, objects }, { behaviors }, imposed) {
  const chosen = behaviors.chosenFor(info);
  if (!chosen) return [];
  const inherited = behaviors.of(info.properties, place);
  if (objects.length === 0) return [{ behavior: { ...inherited, ...chosen, ...imposed }, objects }];
  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const object of objects) {
    const turning = matrixOf({ x: 0, y: 0, rotation: object.rotation });
    const own = turnBehavior(behaviors.of(object.properties, object.place), turning);
    const behavior = { ...inherited, ...own, ...chosen, ...imposed };
    const { layer, sensor, oneWay, collides } = behavior;
    const key = JSON.stringify({ layer, sensor, oneWay, collides });
    const group = groups.get(key) ?? { behavior, objects: [] };
    groups.set(key, group);
    group.objects.push(object);
  }
  return [...groups.values()];
}

/**
 * Whether the parts are just the rectangle of a cell.
 * @param {Part[]} parts
 * @param {Loading} loading
 */
function isWholeCell(parts, { layout }) {
  const [{ shape, pose }] = parts;
  const { x, y, width, height } = shape.bounds(pose);
  const isUpright = pose.a * pose.b === 0 && pose.c * pose.d === 0;
  const fills = x === 0 && y === 0 && width === layout.cellWidth && height === layout.cellHeight;
  return parts.length === 1 && shape.kind === "box" && isUpright && fills;
}

/**
 * A tile in a cell of a grid, in the grid's own coordinates.
 * @param {TileDefinition} tile
 * @param {number} gid
 * @param {Vec} shift How far a staggered cell lies from its place in the grid.
 * @param {Loading} loading
 * @returns {Piece[]}
 */
export function cellPieces(tile, gid, shift, loading) {
  const { layout, figures, shapes, bareShapes } = loading;
  const { foot, projection, stagger } = layout;
  const size = tile.tileset.fillsCell ? { width: layout.tileWidth, height: layout.tileHeight } : tile;
  const corner = translation(shift.x + foot.x, shift.y + foot.y - size.height);
  const image = compose(corner, imageMatrix(tile, gid, size, layout.orientation));

  /**
   * @param {PlacedOutline[]} objects
   * @returns {Shape | undefined} Nothing for a plain solid cell, which is the grid's fastest.
   */
  function shapeOf(objects) {
    const isBare = objects.length === 0;
    if (isBare && projection) return undefined;
    if (isBare && stagger) {
      const corners = stagger.outline.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }));
      return tile.place.blame(() => shapes.keep(polygon(corners)));
    }
    let parts = isBare
      ? [{ shape: shapes.keep(box(tile.width, tile.height)), pose: image }]
      : figures.parts(objects, image, projection !== undefined);
    if (projection) {
      // The grid's pose slants its cells, but Tiled draws a tile's image upright.
      const unslant = linearInverse(projection.matrix);
      parts = parts.map(({ shape, pose }) => ({ shape, pose: compose(unslant, pose) }));
    }
    return tile.place.blame(() => (isWholeCell(parts, loading) ? undefined : shapes.keep(compound(parts))));
  }

  /** Tiles without collision shapes share theirs, as a tileset may have thousands. */
  function bareShape() {
    const key = JSON.stringify(stagger ? shift : [tile.width, tile.height, image]);
    if (!bareShapes.has(key)) bareShapes.set(key, shapeOf([]));
    return bareShapes.get(key);
  }

  return groupsOf(tile, loading).map(({ behavior, objects }) => {
    const shape = objects.length > 0 ? shapeOf(objects) : bareShape();
    return { ...turnBehavior(behavior, image), ...(shape && { shape }) };
  });
}

/**
 * A tile as an object: its collision shapes, else its rectangle, about the point that it is aligned by.
 * @param {TileDefinition} tile
 * @param {number} gid
 * @param {PlacedOutline} object
 * @param {Overrides} imposed
 * @param {Loading} loading
 * @returns {{ shape: Shape, offset: Vec, behavior: Overrides }[]}
 */
export function objectPieces(tile, gid, { place, outline }, imposed, loading) {
  const { layout, figures, shapes } = loading;
  const size = { width: outline.width || tile.width, height: outline.height || tile.height };
  const alignment = tile.tileset.alignment ?? { x: layout.orientation === "isometric" ? 0.5 : 0, y: 1 };
  const corner = translation(-alignment.x * size.width, -alignment.y * size.height);
  const image = compose(corner, imageMatrix(tile, gid, size, layout.orientation));
  return groupsOf(tile, loading, imposed).map(({ behavior, objects }) => {
    const parts = figures.parts(objects, image);
    const shape = place.blame(() => (parts.length > 0 ? compound(parts) : rectangle(tile, image, loading)));
    return { shape: shapes.keep(shape), offset: { x: 0, y: 0 }, behavior: turnBehavior(behavior, image) };
  });
}

/**
 * @param {TileDefinition} tile
 * @param {Matrix} image
 * @param {Loading} loading
 */
function rectangle(tile, image, { shapes }) {
  const whole = shapes.keep(box(tile.width, tile.height));
  // Hexagonal maps turn tiles by sixths.
  if (image.a * image.b !== 0) return compound([{ shape: whole, pose: image }]);
  const drawn = whole.bounds(image);
  return box(drawn.width, drawn.height, {
    anchor: { x: -drawn.x / drawn.width, y: -drawn.y / drawn.height },
  });
}
