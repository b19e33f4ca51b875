// Phaser tilemaps, for tiles.browser.test.js.
import { box, compound, World } from "hittest";
import { bindSprites, poseOf, shapeOf, spritesOverlap } from "hittest/phaser";
import { random } from "../support/random.js";
import { picture } from "./games.js";
import { compareCanvas, messageOf } from "./page.js";

/** Tile 0 is solid, and tile 1 is a lopsided hook. `rows` holds tile indexes, with -1 for none. */
export function layerOf(game, rows, x = 0, y = 0) {
  const map = game.scene.make.tilemap({ data: rows, tileWidth: 16, tileHeight: 16 });
  const { key } = game.texture(picture(32, 16, [0, 0, 16, 16], [16, 0, 4, 16], [20, 12, 8, 4]));
  return map.createLayer(0, map.addTilesetImage(key), x, y);
}

const filled = (columns, rows, index) =>
  Array.from({ length: rows }, () => Array.from({ length: columns }, index));

/** Edits a layer in every way that Phaser offers, and lists the edits after which the body differs from it. */
export function editLayer(game) {
  const next = random("edits");
  const layer = layerOf(
    game,
    filled(9, 7, () => next.int(-1, 1)),
    10,
    -20,
  ).setCollision(0);
  const map = layer.tilemap;
  const cell = () => [next.int(0, 8), next.int(0, 6)];
  const edits = [
    () => layer.putTileAt(next.int(0, 1), ...cell()),
    () => map.putTileAt(0, ...cell()),
    () => layer.removeTileAt(...cell(), false),
    () => map.removeTileAt(...cell()),
    () => layer.setCollision(1, next.chance()),
    () => layer.setCollisionByExclusion([-1]),
    () => layer.fill(next.int(0, 1), ...cell(), 2, 2),
    () => layer.copy(...cell(), 3, 3, ...cell()),
    () => layer.getTileAt(...cell())?.setCollision(next.chance()),
    () => layer.setPosition(next.range(-30, 30), next.range(-30, 30)),
    () => layer.setScale(next.range(0.5, 2), next.range(0.5, 2)),
  ];
  const world = new World();
  const bindings = bindSprites(world);
  const body = bindings.add(layer);
  const first = body.shape;
  const wrong = [];
  let solid = 0;
  for (let frame = 0; frame < 150; frame++) {
    const edit = edits[frame % edits.length];
    game.tick(() => {
      edit();
      bindings.sync();
    });
    for (let probe = 0; probe < 40; probe++) {
      const point = { x: next.range(-40, 200), y: next.range(-40, 160) };
      const collides = Boolean(layer.getTileAtWorldXY(point.x, point.y)?.collides);
      solid += collides;
      if (world.pick(point).length !== Number(collides)) wrong.push(`${edit}`);
    }
  }
  const result = { wrong, solid, isStatic: body.static, kept: first === shapeOf(layer), kind: first.kind };
  map.destroy();
  return { ...result, left: world.size };
}

/** From which sides a box is stopped by one tile that collides on the given sides. */
export function blockedSides(game, sides) {
  const layer = layerOf(game, [[0]]);
  for (const side of sides) layer.getTileAt(0, 0)[`collide${side}`] = true;
  const world = new World();
  world.add(shapeOf(layer), poseOf(layer), { static: true });
  const ways = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] };
  return Object.keys(ways).filter((side) => {
    const [x, y] = ways[side];
    const mover = world.add(box(4, 4), { x: 6 + 30 * x, y: 6 + 30 * y });
    const { hits } = world.moveAndCollide(mover, -60 * x, -60 * y);
    world.remove(mover);
    return hits.length > 0;
  });
}

/** The moves from a cell into its neighbour that are stopped, in a layer of tiles with random sides. */
export function crossSeams(game) {
  const next = random("seams");
  const { physics } = game.scene;
  const layer = layerOf(
    game,
    filled(8, 8, () => (next.chance() ? 0 : -1)),
  );
  for (const tile of layer.filterTiles(({ index }) => index === 0)) {
    const open = next.int(0, 3);
    tile.setCollision(...[0, 1, 2, 3].map((side) => side !== open && next.chance(0.8)));
  }
  const world = new World();
  bindSprites(world).add(layer);
  const body = world.add(box(4, 4, { anchor: { x: 0.5, y: 0.5 } }));
  const dot = physics.add.sprite(0, 0, game.texture(picture(4, 4)));
  physics.add.collider(dot, layer);
  const stopped = { arcade: [], ours: [] };
  for (const { pixelX, pixelY } of layer.getTilesWithin()) {
    for (const [dx, dy] of [
      [9, 0],
      [-9, 0],
      [0, 9],
      [0, -9],
    ]) {
      const [x, y] = [pixelX + 8, pixelY + 8];
      dot.body.reset(x, y);
      dot.setVelocity(60 * dx, 60 * dy);
      game.tick();
      if (Math.hypot(dot.x - x, dot.y - y) < 8) stopped.arcade.push(`${[x, y, dx, dy]}`);
      body.teleport({ x, y });
      if (world.moveAndCollide(body, dx, dy).hits.length > 0) stopped.ours.push(`${[x, y, dx, dy]}`);
    }
  }
  return stopped;
}

/** Whether a tile that is dug out collides: after a rollback, after the next `sync`, and once it is put back. */
export function rollBackDigging(game) {
  const layer = layerOf(game, [[0]]).setCollision(0);
  const world = new World();
  const bindings = bindSprites(world);
  bindings.add(layer);
  const snapshot = world.snapshot();
  layer.removeTileAt(0, 0);
  bindings.sync();
  const changes = [
    () => world.restore(snapshot),
    () => bindings.sync(),
    () => [layer.putTileAt(0, 0, 0), bindings.sync()],
  ];
  return changes.map((change) => {
    change();
    return world.pick({ x: 8, y: 8 }).length > 0;
  });
}

export function growTile(game) {
  const layer = layerOf(game, [
    [0, -1, -1],
    [-1, -1, -1],
  ]).setCollision(0);
  const bindings = bindSprites(new World());
  const body = bindings.add(layer);
  layer.getTileAt(0, 0).setSize(40, 24);
  bindings.sync();
  return body.shape.cellsHit(box(1, 1), { x: 38, y: 22 }).length;
}

/** Tiles that are turned and flipped, in a moved and scaled layer, against the pixels drawn. */
export function drawTiles(game) {
  const next = random("tiles");
  const layer = layerOf(
    game,
    filled(5, 4, (_, column) => (column === 2 ? -1 : 1)),
    3,
    5,
  ).setScale(1.5, 1.5);
  const parts = layer.getTilesWithin().map((tile) => {
    tile.setFlip(next.chance(), next.chance()).rotation = (next.int(0, 3) * Math.PI) / 2;
    return { shape: shapeOf(tile), pose: poseOf(tile) };
  });
  return compareCanvas(game.render(), compound(parts), { x: 0, y: 0 }, "tiles");
}

/** The tile indexes that an Arcade overlap reports for a dot at each place. */
export function overlapTiles(game) {
  const layer = layerOf(game, [[1, -1]]);
  const dot = game.scene.physics.add.sprite(0, 0, game.texture(picture(2, 2)));
  return [2, 10, 24].map((x) => {
    const found = [];
    dot.body.reset(x, 4);
    game.tick(() =>
      game.scene.physics.overlap(dot, layer, (_, tile) => found.push(tile.index), spritesOverlap),
    );
    return found;
  });
}

export function refuseLayers(game) {
  const layer = layerOf(game, [[0]]);
  const tile = layer.getTileAt(0, 0);
  Object.assign(layer.layer, { name: "Floor", orientation: 1 });
  const slanted = messageOf(() => shapeOf(layer));
  layer.destroy();
  return [slanted, messageOf(() => shapeOf(layer)), messageOf(() => shapeOf(tile))];
}
