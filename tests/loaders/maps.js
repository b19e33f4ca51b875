// Small Tiled maps for tests, and ways to look at a loaded one.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { box, contains, World } from "hittest";
import { addToWorld, loadTiled } from "hittest/tiled";

export const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** Loads every layer and tile, unless the options choose. Most of these small maps are solid throughout. */
export const load = (file, options) => loadTiled(file, { tile: () => true, ...options });

/** Loads a map from disk. `change` rewrites each file's text first. */
export function loadFile(path, options = {}, change = (text) => text) {
  const read = (file) => change(readFileSync(join(dirname(path), file), "utf8"));
  return load(change(readFileSync(path, "utf8")), { read, ...options });
}

export const tileset = (tiles = [], rest = {}) => ({
  firstgid: 1,
  name: "set",
  tilewidth: 16,
  tileheight: 16,
  tilecount: 8,
  tiles,
  ...rest,
});

/** A JSON map of 16-pixel tiles. */
export const mapOf = (layers, rest = {}) => ({
  type: "map",
  orientation: "orthogonal",
  width: 2,
  height: 2,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [tileset()],
  layers,
  ...rest,
});

export const tileLayer = (data, rest = {}) => ({
  type: "tilelayer",
  name: "Ground",
  width: data.length,
  height: 1,
  data,
  ...rest,
});

export const objectLayer = (objects, rest = {}) => ({
  type: "objectgroup",
  name: "Things",
  objects,
  ...rest,
});

export const propertyList = (values) =>
  Object.entries(values).map(([name, value]) => ({
    name,
    type: { boolean: "bool", number: "int", string: "string" }[typeof value],
    value,
  }));

/** The same map as `mapOf`, with this XML for its layers. */
export const tmxOf = (body) => `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="8"/>
${body}
</map>`;

export const isSolid = (map, x, y) =>
  map.colliders.some(({ shape, pose }) => contains(shape, pose, { x, y }));

/** A world of a loaded map. `ends(x)` is where the top of a small box ends that is sent down, and up, through x. */
export function courseOf(map) {
  const world = new World();
  addToWorld(world, map);
  const ends = (x) =>
    [60, -60].map((dy) => {
      const body = world.add(box(2, 2), { x, y: -dy / 2 });
      world.moveAndCollide(body, 0, dy);
      const { y } = body;
      world.remove(body);
      return y;
    });
  return { world, map, ends };
}

export const boundsOf = ({ shape, pose }) => Object.values(shape.bounds(pose)).map((value) => value + 0);

export const cellsOf = (grid) =>
  Array.from({ length: grid.columns * grid.rows }, (_, i) =>
    grid.get(i % grid.columns, Math.floor(i / grid.columns)),
  );

/** Everything about a loaded map as plain data. */
export function summary({ colliders, dispose, ...rest }) {
  const describe = (shape) => {
    if (shape.kind === "grid") {
      const cells = cellsOf(shape);
      const tiles = [...new Set(cells)].map((value) => shape.tile(value));
      return { cells, tiles: tiles.map((tile) => ({ ...tile, shape: tile?.shape && describe(tile.shape) })) };
    }
    const geometry = shape.geometry();
    return geometry.parts?.map((part) => [describe(part.shape), part.pose]) ?? geometry;
  };
  return {
    ...rest,
    colliders: colliders.map((collider) => ({ ...collider, shape: describe(collider.shape) })),
  };
}
