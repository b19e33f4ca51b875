// Random moves through whole levels: a million through real Tiled maps, and more through generated ones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { box, circle, matrixOf, overlaps, polygon, segment, sweep, World } from "hittest";
import { addToWorld, loadTiled } from "hittest/tiled";
import { dataPath, needsData } from "../support/data.js";
import { random, scaled } from "../support/random.js";
import { CHARACTERS, checkMovement } from "./support/character.js";
import { everyKind, ORIGIN, P, paint, randomPose, STATIC, tileMap, times, UP } from "./support/scenery.js";

const SLACK = 1e-6;
const OPTIONS = [
  {},
  { stepHeight: 5, snap: 6 },
  { stepHeight: 17, maxSlope: 1.1 },
  { up: null },
  { up: null },
  { up: P(1, 0), snap: 3 },
  { response: "stop" },
  { response: "bounce" },
];

/** A world of static bodies inside a fence of no thickness, with the brute-force tests of a move in it. */
class Level {
  constructor(world, width, height) {
    Object.assign(this, { world, width, height });
    const corners = [ORIGIN, P(width, 0), P(width, height), P(0, height)];
    for (const [side, from] of corners.entries())
      world.add(segment(from, corners[(side + 1) % 4]), ORIGIN, STATIC);
    this.solids = [...world].filter((body) => !body.oneWay).map((body) => ({ body, ...body.bounds() }));
    this.hasLedges = this.solids.length < world.size;
  }

  isFree(shape, pose) {
    const [left, top, right, bottom] = [pose.x - 20, pose.y - 20, pose.x + 20, pose.y + 20];
    for (const { body, x, y, width, height } of this.solids) {
      const isNear = x < right && y < bottom && x + width > left && y + height > top;
      if (isNear && overlaps(shape, pose, body.shape, body)) return false;
    }
    return true;
  }

  freeSpot(rng, shape) {
    for (;;) {
      const spot = randomPose(rng, 1);
      Object.assign(spot, { x: rng.int(20, this.width - 20), y: rng.int(20, this.height - 20), scale: 1 });
      if (rng.chance(0.7)) spot.rotation = 0;
      if (this.isFree(shape, spot)) return spot;
    }
  }

  /** Makes a move, checks it, and returns whether it hit anything. */
  move(body, pose, move, options) {
    const movement = this.world.moveAndCollide(body, move.x, move.y, options);
    checkMovement(movement, options);
    const end = { ...pose, x: body.x, y: body.y };
    assert.ok(this.isFree(body.shape, end), "it ends inside a wall");
    assert.ok(end.x > 0 && end.y > 0 && end.x < this.width && end.y < this.height, "it passed the fence");

    const { stepHeight = 0, snap = 0, maxSlope = Math.PI / 4 } = options;
    const isWalking = options.up !== null && !options.response;
    const reach = Math.hypot(move.x, move.y) / (isWalking ? Math.cos(maxSlope) : 1);
    const extra = stepHeight * movement.hits.length + snap;
    assert.ok(Math.hypot(end.x - pose.x, end.y - pose.y) <= reach + extra + SLACK, "it went too far");
    if (movement.hits.length === 0) this.#checkShare(pose, move, end, 1);
    if (options.response === "stop" && !this.hasLedges) {
      const timeTo = ({ body: solid }) => sweep(body.shape, pose, move, solid.shape, solid)?.time ?? 1;
      this.#checkShare(pose, move, end, Math.min(...this.solids.map(timeTo)));
    }
    for (const hit of movement.hits) checkFaceIsOpen(hit);
    return movement.hits.length > 0;
  }

  #checkShare(start, move, end, share) {
    const error = Math.hypot(start.x + move.x * share - end.x, start.y + move.y * share - end.y);
    assert.ok(error < 1e-4, `it should have made ${share} of the move`);
  }
}

/** A hit square on the side of a plain cell that another plain cell covers is a catch on a seam. */
function checkFaceIsOpen({ body, cell, normal }) {
  if (!cell || normal.x * normal.y !== 0 || body.oneWay) return;
  const { shape } = body;
  const { a, b, d } = matrixOf(body);
  if (b !== 0 || a < 0 || d < 0) return;
  const isPlain = (value) => value !== 0 && !shape.tile(value)?.shape;
  const beyond = shape.get(cell.column + Math.sign(normal.x), cell.row + Math.sign(normal.y));
  assert.ok(!(isPlain(shape.get(cell.column, cell.row)) && isPlain(beyond)), "it caught on a seam");
}

function randomMove(rng) {
  const reach = rng.pick([1e-6, 1, 8, 8, 8, 40, 40, 600]);
  const part = rng.pick([() => rng.range(-reach, reach), () => rng.int(-8, 8), () => rng.int(-1, 1) * reach]);
  return P(part(), part());
}

/** Each character wanders in runs that keep a heading, so that it presses on walls and into corners. */
function wander(level, rng, count) {
  let blocked = 0;
  for (let moves = 0; moves < count; ) {
    const { name, shape } = rng.pick(CHARACTERS);
    const pose = level.freeSpot(rng, shape);
    const body = level.world.add(shape, pose);
    let [move, options] = [randomMove(rng), rng.pick(OPTIONS)];
    for (const last = Math.min(count, moves + 250); moves < last; moves++) {
      if (rng.chance(0.2)) move = randomMove(rng);
      if (rng.chance(0.05)) options = rng.pick(OPTIONS);
      try {
        if (level.move(body, pose, move, options)) blocked++;
      } catch (cause) {
        const end = P(body.x, body.y);
        assert.fail(`${cause.message}: ${JSON.stringify({ name, pose, move, options, end })}`);
      }
      pose.x = body.x;
      pose.y = body.y;
    }
    level.world.remove(body);
  }
  assert.ok(blocked > count / 10, `only ${blocked} of ${count} moves hit anything`);
}

const DESERT_SAND = new Set([29, 33, 35, 36, 43, 44, 14, 9]);
const MAPS = [
  ["desert.tmx", 350_000, { tile: ({ id }) => !DESERT_SAND.has(id) }],
  ["orthogonal-outside.tmj", 350_000, { layers: ["Fringe", "Objects"] }],
  ["sticker-knight/sandbox.tmx", 300_000, { layers: ["ground", "castle", "game", "bounds"] }],
];

for (const [file, count, options] of MAPS) {
  test(`${count} random moves through ${file} keep every promise`, needsData, async () => {
    const path = dataPath("maps", file);
    const read = (name) => readFileSync(join(dirname(path), name));
    const map = await loadTiled(readFileSync(path), { ...options, read });
    const world = new World();
    addToWorld(world, map);
    wander(new Level(world, map.width, map.height), random(file), scaled(count));
  });
}

const SHAPED_TILES = {
  2: polygon([0, 16, 16, 16, 16, 0]),
  3: polygon([0, 0, 16, 16, 0, 16]),
  4: polygon([0, 0, 16, 0, 16, 5]),
  5: box(16, 5),
  6: circle(7),
  7: paint(16, 16, (column, row) => row > 8 + 4 * Math.sin(column / 2)),
};
const tiled = (rng, letters) =>
  tileMap(
    times(25, () => times(25, () => rng.pick(letters)).join("")),
    SHAPED_TILES,
  );
const scatter = (world, rng, options) => {
  const kinds = Object.values(everyKind(32));
  times(30, () => world.add(rng.pick(kinds), randomPose(rng, 400), { static: true, ...options }));
};

/** Each fills a world 400 pixels square. */
const GENERATED = {
  "plain tiles": (world, rng) => world.add(tiled(rng, "...#"), ORIGIN, STATIC),
  "shaped tiles": (world, rng) => world.add(tiled(rng, `${".".repeat(24)}##234567`), ORIGIN, STATIC),
  "tiles turned and scaled": (world, rng) =>
    world.add(tiled(rng, "........##23"), { x: 200, y: -150, rotation: 0.7, scale: 1.3 }, STATIC),
  "pixel caves": (world, rng) => {
    const cave = paint(400, 400, () => true);
    times(60, () => cave.erase(circle(rng.range(15, 45)), P(rng.range(0, 400), rng.range(0, 400))));
    world.add(cave, ORIGIN, STATIC);
  },
  "a jumble of every kind": scatter,
  "a jumble with one-way bodies": (world, rng) => {
    scatter(world, rng);
    scatter(world, rng, { oneWay: UP });
  },
};

for (const [name, build] of Object.entries(GENERATED)) {
  test(`random moves through ${name} keep every promise`, () => {
    for (let round = 0; round < scaled(3); round++) {
      const rng = random(`${name} ${round}`);
      const world = new World();
      build(world, rng);
      wander(new Level(world, 400, 400), rng, 5000);
    }
  });
}
