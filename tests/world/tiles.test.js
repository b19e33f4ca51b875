// A grid as one body: shaped tiles, and tiles with their own layer, sensor flag or one-way side.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, grid, polygon, World } from "hittest";
import { random, scaled } from "../support/random.js";
import {
  assertAt,
  assertNear,
  began,
  ended,
  everyKind,
  ORIGIN,
  P,
  paint,
  QUIET,
  STATIC,
  stepEvents,
  tileMap,
  times,
  UP,
  visits,
} from "./support/scenery.js";

const [WALL, PLAYER, LADDER, SPIKES, GLASS] = [1, 2, 4, 8, 16];
const TILES = {
  2: { layer: LADDER, sensor: true },
  3: { layer: SPIKES, sensor: true, shape: polygon([0, 16, 8, 8, 16, 16]) },
  4: { layer: GLASS },
  5: { shape: polygon([0, 16, 16, 16, 16, 0]) },
  6: { shape: paint(16, 16, (column, row) => row > column) },
  7: { shape: box(6, 40, { anchor: P(0, 0.7) }) },
  8: { oneWay: UP },
};

function level(rows, playerOptions) {
  const world = new World();
  const map = world.add(tileMap(rows, TILES), ORIGIN, { static: true, layer: WALL, data: "map" });
  const player = world.add(box(8, 8), P(4, 8), { layer: PLAYER, data: "player", ...playerOptions });
  return { world, map, player };
}

test("a sensor tile pairs and is found, but blocks no move or ray", () => {
  const { world, player } = level([".2.#"]);
  const filter = { ignore: player };
  assert.equal(world.pick(P(20, 4)).length, 1);
  assert.equal(world.pick(P(20, 4), { sensors: false }).length, 0);
  assert.deepEqual(world.raycast(P(0, 4), P(99, 4), filter).cell, { column: 3, row: 0 });
  assert.deepEqual(world.raycast(P(0, 4), P(99, 4), { ...filter, sensors: true }).cell, {
    column: 1,
    row: 0,
  });
  assert.equal(world.moveAndCollide(player, 16, 0).hits.length, 0);
  assert.equal(world.step(), 1);
  assert.deepEqual(world.moveAndCollide(player, 100, 0).wall.cell, { column: 3, row: 0 });
  assertAt(player, 40, 8);
});

test("a wall behind a sensor tile, or a tile on another layer, keeps the face that they share", () => {
  for (const row of [".2#", ".4#"]) {
    const { world, player } = level([row], { collidesWith: WALL | LADDER });
    assertAt(world.moveAndCollide(player, 100, 0).wall.normal, -1, 0);
    assertAt(player, 24, 8);
    assertAt(world.raycast(P(0, 2), P(99, 2), { collidesWith: WALL }).normal, -1, 0);
  }
});

test("a tile's layer replaces the body's", () => {
  const { world, player } = level([".4.#"], { collidesWith: GLASS });
  assert.equal(world.pick(P(20, 4), { collidesWith: WALL }).length, 0);
  assert.equal(world.pick(P(20, 4), { collidesWith: GLASS }).length, 1);
  player.setPosition(20, 8);
  assert.equal(world.step(), 1);
  player.setPosition(52, 8);
  assert.equal(world.step(), 0);
});

test("a tile that is no sensor blocks, in a body that is one", () => {
  const world = new World();
  world.add(tileMap(["#2"], { 2: { sensor: false } }), ORIGIN, { sensor: true });
  const player = world.add(box(8, 8), P(-20, 4));
  world.moveAndCollide(player, 100, 0);
  assertAt(player, 8, 4);
});

test("walking from a ladder onto spikes begins and ends each under its own filter", () => {
  const { world, player } = level([".223.."]);
  const log = [];
  for (let x = 0; x < 90; x += 2) {
    player.setPosition(x, 8);
    world.step();
    for (const [name, between] of [["any"], ["ladder", [PLAYER, LADDER]], ["spikes", [PLAYER, SPIKES]]]) {
      if (visits(world, "eachBegin", between).length) log.push(`${name} from ${x}`);
      if (visits(world, "eachEnd", between).length) log.push(`${name} to ${x}`);
    }
  }
  const expected = ["any from 10", "ladder from 10", "spikes from 42", "ladder to 48", "any to 64"];
  assert.deepEqual(log, [...expected, "spikes to 64"]);
});

test("a fast body meets spikes that it crosses within a step", () => {
  const { world, map, player } = level(["...3...."], { fast: true });
  player.setPosition(400, 8);
  assert.deepEqual(stepEvents(world, [PLAYER, SPIKES]), began("player map"));
  assert.deepEqual(world.impact(player, map).cell, { column: 3, row: 0 });
});

test("a bullet's impact is at the first tile that it collides with", () => {
  const { world, map, player } = level([".2.4.#"], { fast: true, collidesWith: WALL });
  player.setPosition(400, 8);
  world.step();
  assert.deepEqual(world.impact(player, map).cell, { column: 5, row: 0 });
});

test("world.contact pushes out of the tiles that the body collides with", () => {
  const { world, map, player } = level(["44", "##"], { collidesWith: WALL });
  player.setPosition(4, 9);
  const { normal, depth } = world.contact(player, map);
  assertAt(normal, 0, -1);
  assert.equal(depth, 1);
});

test("setting a cell begins and ends pairs, and opens a door", () => {
  const { world, map, player } = level([".#."]);
  map.shape.set(0, 0, 3);
  assert.deepEqual(stepEvents(world, [PLAYER, SPIKES]), began("player map"));
  assert.deepEqual(stepEvents(world, [PLAYER, SPIKES]), QUIET);
  map.shape.set(0, 0, 2);
  assert.deepEqual(stepEvents(world, [PLAYER, SPIKES]), ended("player map"));
  map.shape.set(1, 0, 0);
  assert.equal(world.moveAndCollide(player, 40, 0).hits.length, 0);
});

test("a tile that reaches beyond the grid is found there", () => {
  const { world, map } = level(["..7"]);
  world.add(circle(1), P(35, -25));
  assert.equal(world.step(), 1);
  assert.ok(world.pick(P(35, -20))[0] === map);
  assert.deepEqual(world.raycast(P(0, -20), P(90, -20)).cell, { column: 2, row: 0 });
});

test("a grid answers as its tiles do when each is a body of its own", () => {
  const rng = random("tiles");
  const kinds = Object.values(everyKind(10));
  const whole = box(16, 16);
  let hits = 0;
  for (let round = 0; round < scaled(12); round++) {
    const rows = times(8, () => times(8, () => rng.pick([..."........#234567"])).join(""));
    const [joined, split] = [new World(), new World()];
    const { shape } = joined.add(tileMap(rows, TILES), ORIGIN, STATIC);
    for (const cell of times(64, (index) => ({ column: index % 8, row: index >> 3 }))) {
      const value = shape.get(cell.column, cell.row);
      const { shape: own = whole, ...options } = TILES[value] ?? {};
      if (value) split.add(own, P(cell.column * 16, cell.row * 16), { ...options, ...STATIC, data: cell });
    }
    for (let query = 0; query < 150; query++) {
      const filter = { collidesWith: rng.int(1, 31), sensors: rng.pick([undefined, true, false]) };
      const [from, to] = times(2, () => P(rng.range(-30, 150), rng.range(-30, 150)));
      const probe = rng.pick(kinds);
      const ask = (world) => {
        const body = world.add(probe, from, { layer: PLAYER, collidesWith: filter.collidesWith });
        world.step();
        const met = (layer) => visits(world, "eachPair", [PLAYER, layer]).length > 0;
        const paired = [WALL, LADDER, SPIKES, GLASS].map(met);
        world.remove(body);
        return {
          found: [world.query(probe, from, filter).length > 0, world.pick(to, filter).length > 0, paired],
          casts: [world.raycast(from, to, filter), world.sweep(probe, from, P(to.x - 60, to.y - 60), filter)],
        };
      };
      const [actual, expected] = [ask(joined), ask(split)];
      assert.deepEqual(actual.found, expected.found);
      for (const [index, hit] of expected.casts.entries()) {
        assertNear(actual.casts[index]?.time ?? 2, hit?.time ?? 2);
        if (hit) hits++;
      }
    }
  }
  assert.ok(hits > 1000);
});

test("a grid of 4096 x 4096 cells is one body, whose hits name their cells", () => {
  const shape = grid({ columns: 4096, rows: 4096, cellWidth: 16, tiles: TILES });
  shape.set(4095, 4095, 1);
  shape.set(4000, 4095, 8);
  const world = new World();
  world.add(shape, ORIGIN, STATIC);
  const far = 4095 * 16;
  assert.deepEqual(world.raycast(P(1, 2), P(far + 8, far + 9)).cell, { column: 4095, row: 4095 });
  const player = world.add(box(8, 8), P(64_004, 0));
  assert.deepEqual(world.moveAndCollide(player, 0, 1e5).ground.cell, { column: 4000, row: 4095 });
  assertAt(player, 64_004, far - 8);
  assert.equal(world.step(), 0);
  player.setPosition(far, far);
  assert.equal(world.step(), 1);
  world.dispose();
  shape.dispose();
});
