// Worlds as bytes: one that is read back is the same, and goes on the same.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import * as hittest from "hittest";
import { box, circle, fromBytes, memoryUsage, toBytes, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { makeArena, PHASES, playTick } from "./support/arena.js";
import { settledUsage } from "./support/collect.js";

const P = (x, y) => ({ x, y });
const stored = (name, version = 1) =>
  readFileSync(new URL(`../fixtures/format-${version}/${name}.bin`, import.meta.url));

test("a world that is copied through bytes at any point of a frame goes on exactly as the original", () => {
  for (let seed = 0; seed < scaled(2); seed++) {
    const original = makeArena(hittest, seed);
    let copy = fromBytes(toBytes(original));
    for (let tick = 0; tick < 30 * PHASES; tick++) {
      if (tick % 3 === 0) {
        const bytes = toBytes(copy);
        assert.deepEqual(bytes, toBytes(original));
        copy.dispose();
        copy = fromBytes(bytes);
      }
      assert.deepEqual(
        playTick(hittest, copy, tick, "real"),
        playTick(hittest, original, tick, "real"),
        `tick ${tick}`,
      );
    }
  }
});

test("a copy has the same ids, options and shared shapes, the same rule for touching, and no data", () => {
  const [world, crate] = [new World({ touching: true }), box(4, 4)];
  const gap = world.add(circle(1));
  world.add(crate, P(0, 0), { data: "left", collidesWith: ~2, oneWay: P(0.6, -0.8) });
  world.add(crate, { x: 4, y: 0, rotation: 2 * Math.PI }, { layer: 2 ** 31, sensor: true, fast: true });
  world.remove(gap);
  const copy = fromBytes(toBytes(world).buffer);
  assert.ok(copy instanceof World);
  assert.equal(JSON.stringify([...copy]), JSON.stringify([...world]));
  assert.ok(copy.body(1).shape === copy.body(2).shape && copy.body(1).shape !== crate);
  assert.deepEqual([copy.body(0), copy.body(1).data, copy.step()], [undefined, undefined, 1]);
});

test("a body that was pushed far past the limit on positions is saved and restored", () => {
  const world = new World();
  const body = world.add(circle(1));
  world.add(circle(1e9), { x: 1e9, y: 0, scale: 1e3 }, { static: true });
  world.moveAndCollide(body, 0, 0);
  assert.ok(Math.hypot(body.x, body.y) > 1e11);
  const checksum = world.checksum();
  world.restore(world.snapshot());
  assert.deepEqual([world.checksum(), fromBytes(toBytes(world)).checksum()], [checksum, checksum]);
});

test("disposing of a copy frees all of it", async () => {
  const world = makeArena(hittest, "free");
  for (let tick = 0; tick < 3 * PHASES + 1; tick++) playTick(hittest, world, tick, "real");
  const bytes = toBytes(world);
  const before = await settledUsage();
  fromBytes(bytes).dispose();
  const after = memoryUsage();
  assert.deepEqual([after.bytes, after.shapes, after.bodies], [before.bytes, before.shapes, before.bodies]);
});

test("a world's bytes with damage behind a right checksum are refused, or give a world that works", async () => {
  const [files, rng] = [[stored("world", 1), stored("world", 2)], random("damage")];
  const before = await settledUsage();
  let refused = 0;
  for (let i = 0; i < scaled(1500); i++) {
    const bytes = Buffer.from(files[i % 2]);
    bytes[rng.int(12, bytes.length - 5)] = rng.pick([0, 1, 2, 255, rng.int(0, 255)]);
    bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
    let world;
    try {
      world = fromBytes(bytes);
    } catch (error) {
      assert.match(error.message, /^bytes: /);
      refused++;
      continue;
    }
    for (let frame = 0; frame < 2; frame++) {
      for (const each of ["eachBegin", "eachEnd", "eachPair"]) world[each]((a, b) => assert.ok(a.id < b.id));
      world.step();
    }
    world.dispose();
  }
  assert.ok(refused > 100);
  assert.equal(memoryUsage().bytes, before.bytes);
});

// These files must open in every later release. Never write them anew: the README.md beside them says what they hold.
test("a world of format 1 opens whole", () => {
  const world = fromBytes(stored("world"));
  assert.deepEqual(
    [...world].map(({ id, x, y, shape }) => [id, x, y, shape.kind]),
    [
      [0, 0, 100, "grid"],
      [1, 200, 60, "mask"],
      [2, 30, 90, "box"],
      [3, 150, 20, "circle"],
      [4, 100, 20, "compound"],
      [5, 20, 96, "segment"],
      [8, 300, 0, "capsule"],
    ],
  );
  const [map, hill, hero, shot, door, ledge, late] = world;
  assert.deepEqual(
    [map.static, map.shape.get(3, 0), map.shape.tile(2).layer, hill.shape.count],
    [true, 2, 4, 20 * 10],
  );
  assert.deepEqual(
    [hero.collidesWith, shot.fast, door.turning, door.rotation, ledge.oneWay, late.enabled],
    [~2, true, true, 7, P(0, -2), false],
  );
  const events = [];
  world.eachBegin((a, b, time) => events.push(["begin", a.id, b.id, time]));
  world.eachEnd((a, b) => events.push(["end", a.id, b.id, b.removed]));
  assert.deepEqual(events, [
    ["begin", 3, 4, 0.48],
    ["end", 1, 6, true],
  ]);
  assert.deepEqual(world.impact(shot, door).normal, P(-1, 0));
  assert.equal(world.add(circle(1)).id, 9);
  world.step();
  assert.equal(world.add(circle(1)).id, 6);
});

test("a world of format 1 has the default up, weights and groups", () => {
  const world = fromBytes(stored("world"));
  assert.deepEqual(new Set([...world].map(({ weight, group }) => `${weight} ${group}`)), new Set(["1 0"]));
  const faller = world.add(box(4, 4), P(-100, 0));
  world.add(box(4, 4), P(-100, 5), { static: true });
  assert.deepEqual(world.moveAndCollide(faller, 0, 3).ground.normal, P(0, -1));
  const copy = fromBytes(toBytes(world));
  assert.deepEqual([toBytes(world)[4], copy.checksum()], [2, world.checksum()]);
});

test("a world of format 2 opens whole", () => {
  const world = fromBytes(stored("world", 2));
  const [map, lift, ghost, rider, twin, ledge, faller] = world;
  assert.deepEqual(map.shape.tile(2).sides, ["left", "top"]);
  assert.deepEqual(
    [ghost, rider, twin].map(({ x, weight, group }) => [x, weight, group]),
    [
      [-14, Infinity, -3],
      [-1, 0.25, 2 ** 40],
      [-1, 1, 2 ** 40],
    ],
  );
  // Up is to the left, and the ledge has risen past the faller's feet.
  assert.equal(world.moveAndCollide(faller, 1, 0).ground.body, ledge);
  assert.equal(faller.x, -4);
  // The lift carries its rider into the body that the rider's last move ignored.
  assert.deepEqual(world.moveAndCollide(lift, -8, 0, { response: "push" }).crushed, []);
  assert.deepEqual([rider.x, ghost.x], [-9, -14]);
});

test("every kind of shape of format 1 opens whole", () => {
  const parts = fromBytes(stored("shapes")).geometry().parts;
  assert.deepEqual(
    parts.map(({ shape }) => JSON.parse(JSON.stringify(shape))),
    JSON.parse(readFileSync(new URL("../fixtures/format-1/shapes.json", import.meta.url), "utf8")),
  );
});
