// Groups in steps, and `weight`, `group` and a world's `up` as state.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, fromBytes, grid, toBytes, World } from "hittest";
import { random, scaled } from "../support/random.js";

const P = (x, y) => ({ x, y });

function visited(world, method) {
  const seen = [];
  world[method]((a, b, time) => seen.push([a.id, b.id, time]));
  return seen;
}

test("a step finds the pairs of a world without groups, less those of two bodies of one group", () => {
  const tiles = grid({ columns: 2, rows: 2, cellWidth: 20, cells: [1, 0, 1, 1] });
  const shapes = [circle(6), circle(9), box(30, 4), tiles];
  const kinds = [{}, {}, { fast: true }, { turning: true }, { static: true }, { sensor: true }];
  let dropped = 0;
  for (let seed = 0; seed < scaled(6); seed++) {
    const rng = random(`groups ${seed}`);
    const [plain, grouped] = [new World(), new World()];
    const pose = () => ({ x: rng.int(0, 300), y: rng.int(0, 300), rotation: rng.int(-2, 2) });
    const group = () => rng.pick([0, 1, 2, -1, 2 ** 40 + 1]);
    for (let i = 0; i < 150; i++) {
      const [shape, at, kind] = [rng.pick(shapes), pose(), rng.pick(kinds)];
      plain.add(shape, at, kind);
      grouped.add(shape, at, { ...kind, group: group() });
    }
    for (let frame = 0; frame < 5; frame++) {
      for (const body of grouped) {
        if (rng.int(0, 9) === 0) body.group = group();
        const to = { x: body.x + rng.int(-9, 9), y: body.y + rng.int(-9, 9), rotation: rng.int(-2, 2) };
        if (rng.int(0, 3) > 0) for (const world of [plain, grouped]) world.body(body.id).setPose(to);
      }
      dropped += plain.step() - grouped.step();
      const apart = ([a, b]) =>
        grouped.body(a).group === 0 || grouped.body(a).group !== grouped.body(b).group;
      assert.deepEqual(visited(grouped, "eachPair"), visited(plain, "eachPair").filter(apart));
    }
  }
  assert.ok(dropped > 100);
});

test("a pair ends when its bodies join one group, and begins again when one leaves", () => {
  const world = new World();
  const [a, b] = [world.add(circle(5), P(0, 0), { group: 7 }), world.add(circle(5), P(1, 0))];
  world.step();
  b.group = 7;
  assert.deepEqual([world.step(), visited(world, "eachEnd").length], [0, 1]);
  a.group = 0;
  assert.deepEqual([world.step(), visited(world, "eachBegin")], [1, [[0, 1, 1]]]);
});

test("a body that takes over an id starts with weight 1 and no group", () => {
  const world = new World();
  const empty = world.snapshot();
  world.add(circle(5), P(0, 0), { group: 3, weight: 9, enabled: false });
  world.restore(empty);
  const body = world.add(circle(5));
  world.add(circle(5), P(1, 0), { group: 3 });
  const copy = fromBytes(toBytes(world)).body(body.id);
  assert.deepEqual([body.id, copy.weight, copy.group, world.step()], [0, 1, 0, 1]);
});

test("weight and group are in snapshots, checksums, bytes and JSON", () => {
  const world = new World();
  const body = world.add(circle(5), P(0, 0), { weight: Infinity, group: -4 });
  const [snapshot, checksum] = [world.snapshot(), world.checksum()];
  for (const [key, value] of [
    ["weight", 0.5],
    ["weight", 1],
    ["group", 4],
    ["group", 0],
  ]) {
    body[key] = value;
    assert.equal(body.toJSON()[key], value);
    assert.equal(fromBytes(toBytes(world)).body(0)[key], value);
    assert.notEqual(world.checksum(), checksum);
    world.restore(snapshot);
    const copy = fromBytes(toBytes(world)).body(0);
    assert.deepEqual([body.weight, body.group, copy.weight, copy.group], [Infinity, -4, Infinity, -4]);
    assert.equal(world.checksum(), checksum);
  }
});

test("a world's up is in its checksum and its bytes", () => {
  const worlds = [P(0, -1), null, P(3, 4)].map((up) => new World({ up }));
  const checksums = worlds.map((world) => world.checksum());
  assert.equal(new Set(checksums).size, 3);
  assert.equal(new World().checksum(), checksums[0]);
  assert.deepEqual(
    worlds.map((world) => fromBytes(toBytes(world)).checksum()),
    checksums,
  );
});

test("a bad weight, group or up is refused by name, and changes nothing", () => {
  const world = new World();
  const body = world.add(circle(5), P(0, 0), { weight: 2, group: 3 });
  const checksum = world.checksum();
  for (const [key, value, name] of [
    ...[0, -1, NaN, -Infinity].map((weight) => ["weight", weight, "RangeError"]),
    ...[0.5, NaN, Infinity, 2 ** 53].map((group) => ["group", group, "RangeError"]),
    ...["weight", "group"].flatMap((key) => ["2", null].map((value) => [key, value, "TypeError"])),
  ]) {
    const error = { name, message: new RegExp(`^${key} must`) };
    assert.throws(() => world.add(circle(1), P(0, 0), { [key]: value }), error);
    assert.throws(() => Object.assign(body, { [key]: value }), error);
  }
  assert.deepEqual([body.weight, body.group, world.checksum()], [2, 3, checksum]);
  for (const up of [P(0, 0), P(NaN, 1), 1]) assert.throws(() => new World({ up }), /Error: up/);
});
