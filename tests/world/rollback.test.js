// Snapshots: after a restore, a world goes on as if the frames in between had never run.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as hittest from "hittest";
import { box, circle, emptyMask, fromBytes, memoryUsage, toBytes, World } from "hittest";
import { core } from "../../js/generated/core.js";
import { assertFastPaths } from "../support/checked.js";
import { random, scaled } from "../support/random.js";
import { makeArena, PHASES, playTick } from "./support/arena.js";
import { settledUsage } from "./support/collect.js";

const P = (x, y) => ({ x, y });
const validate = (world) => core.hittest_validate_world(world._registry.handle);

test("a game that mispredicts and rolls back, in any order, gives the answers of one that never did", () => {
  for (let seed = 0; seed < scaled(3); seed++) {
    const ticks = 40 * PHASES;
    const steady = makeArena(hittest, seed);
    const right = Array.from({ length: ticks }, (_, tick) => playTick(hittest, steady, tick, "real"));
    const [world, rng] = [makeArena(hittest, seed), random(`rollback ${seed}`)];
    const saved = [{ tick: 0, snapshot: world.snapshot() }];
    for (let tick = 0; tick < ticks; tick++) {
      if (rng.chance(0.2)) {
        const out = saved.length > 5 ? saved.splice(rng.int(0, 2), 1)[0].snapshot : undefined;
        saved.push({ tick, snapshot: world.snapshot({ out }) });
      }
      if (rng.chance(0.06)) {
        for (let ahead = rng.int(0, 3 * PHASES); ahead > 0; ahead--)
          playTick(hittest, world, tick++, "guess");
        // Another first, so that some restores go forwards in time.
        world.restore(rng.pick(saved).snapshot);
        const back = rng.pick(saved.slice(-2));
        world.restore(back.snapshot);
        validate(world);
        tick = back.tick;
      }
      assert.deepEqual(playTick(hittest, world, tick, "real"), right[tick], `seed ${seed}, tick ${tick}`);
    }
  }
});

/** Every change that a game can make to a level of static bodies, some to many bodies at once. */
function levelChanges(world, rng, shapes) {
  const spot = () => P(rng.int(0, 400), rng.int(0, 400));
  const any = () => rng.pick([...world]);
  const add = () => world.add(rng.pick(shapes), spot(), { static: rng.chance(0.9), data: rng.int(0, 9) });
  const many = (change) => () => Array.from({ length: rng.int(1, 40) }, change);
  const set =
    (key, ...values) =>
    () =>
      Object.assign(any(), { [key]: rng.pick(values) });
  return [
    many(add),
    many(() => world.size > 20 && world.remove(any())),
    many(() => any().setPosition(spot().x, spot().y)),
    () => any().setPose({ ...spot(), rotation: rng.int(0, 3), scale: rng.int(1, 2) }),
    () => world.setPositions(Uint32Array.of(any().id), Float64Array.of(spot().x, 0)),
    () => any().turnBy(1),
    () => any().teleport(),
    () => world.moveAndCollide(any(), rng.int(-9, 9), rng.int(0, 9), { ignore: rng.pick([[], any()]) }),
    () => world.moveAndCollide(any(), 3, 0, { response: "push", collidesWith: rng.int(1, 3) }),
    () => rng.pick(shapes.slice(2)).set(rng.int(0, 7), rng.int(0, 7), rng.chance()),
    set("shape", ...shapes),
    set("data", 0, -0, "door", undefined),
    set("layer", 1, 2),
    set("group", 0, 1),
    set("oneWay", null, P(0, -1)),
    set("enabled", true, false),
    set("static", true, true, false),
    () => world.step(),
    () => world.step(),
    () => world.step(),
  ];
}

test("a level of static bodies comes back whole from any snapshot, however it has changed in between", () => {
  const play = (seed) => {
    const [world, rng] = [new World(), random(`level ${seed}`)];
    const changes = levelChanges(world, rng, [box(9, 9), circle(4), emptyMask(8, 8), emptyMask(8, 8)]);
    const stateOf = () => ({
      bytes: toBytes(world),
      checksum: world.checksum(),
      bodies: [...world].map((body) => [body, body.shape, body.data, body.layer, body.static, body.enabled]),
    });
    for (let i = 0; i < 5; i++) changes[0]();
    const saved = [];
    for (let turn = 0; turn < 300; turn++) {
      rng.pick(changes)();
      if (rng.chance(0.25)) {
        const out = saved.length > 4 ? saved.splice(rng.int(0, 4), 1)[0].snapshot : undefined;
        saved.push({ snapshot: world.snapshot({ out }), state: stateOf() });
        const copy = fromBytes(saved.at(-1).state.bytes);
        assert.equal(copy.checksum(), world.checksum());
        copy.dispose();
      } else if (saved.length > 0 && rng.chance(0.15)) {
        const { snapshot, state } = rng.pick(saved);
        world.restore(snapshot);
        validate(world);
        const now = stateOf();
        assert.deepEqual(
          [now.bytes, now.checksum],
          [state.bytes, state.checksum],
          `seed ${seed}, turn ${turn}`,
        );
        assert.ok(
          now.bodies.every((row, i) => row.every((value, k) => Object.is(value, state.bodies[i][k]))),
        );
      } else if (rng.chance(0.02)) {
        for (const { snapshot } of saved.splice(0)) snapshot.dispose();
      }
    }
    world.dispose();
  };
  assertFastPaths(["backdrop"], () => Array.from({ length: scaled(5) }, (_, seed) => play(seed)), 50);
});

test("a restore leaves alone a mask whose static bodies had left the world before the snapshot", () => {
  const [world, rock] = [new World(), emptyMask(8, 8)];
  const body = world.add(rock, P(0, 0), { static: true });
  for (let i = 0; i < 100; i++) world.add(circle(1), P(i, 50), { static: true });
  world.step();
  const first = world.snapshot();
  world.remove(body);
  world.step();
  const second = world.snapshot();
  rock.set(1, 1, true);
  world.restore(second);
  assert.equal(rock.count, 1);
  world.restore(first);
  assert.equal(rock.count, 0);
});

test("a snapshot of a large level that has not changed takes next to no memory, and the last frees it all", () => {
  const [world, crate] = [new World(), box(8, 8)];
  for (let i = 0; i < 20_000; i++)
    world.add(crate, P(9 * (i % 200), 9 * Math.floor(i / 200)), { static: true });
  world.step();
  world.snapshot().dispose();
  const before = memoryUsage().bytes;
  const snapshots = [world.snapshot()];
  const { bytes } = memoryUsage();
  for (let i = 0; i < 10; i++) snapshots.push(world.snapshot());
  assert.ok(memoryUsage().bytes - bytes < (bytes - before) / 10);
  for (const snapshot of snapshots) snapshot.dispose();
  assert.equal(memoryUsage().bytes, before);
});

test("bodies are again the same objects with the same data and options, and later ones are removed", () => {
  const world = new World();
  const [ball, crate] = [circle(5), box(9, 9)];
  const hero = world.add(ball, P(1, 2), { data: "hero", layer: 2 });
  const orc = world.add(crate, P(3, 3), { data: "orc" });
  world.step();
  const snapshot = world.snapshot();
  Object.assign(hero, { data: "ghost", layer: 8, shape: crate, sensor: true });
  world.remove(orc);
  world.step();
  const arrow = world.add(ball, P(7, 8));
  assert.equal(arrow.id, orc.id);
  world.restore(snapshot);
  assert.ok(world.body(0) === hero && world.body(1) === orc && hero.shape === ball);
  assert.deepEqual(
    [hero.data, hero.layer, hero.sensor, orc.removed, world.size],
    ["hero", 2, false, false, 2],
  );
  assert.deepEqual([arrow.removed, arrow.x, arrow.y], [true, 7, 8]);
  assert.throws(() => arrow.setPosition(0, 0), /removed/);
  const begun = [];
  world.eachBegin((a, b) => begun.push(a.data, b.data));
  assert.deepEqual(begun, ["hero", "orc"]);
});

test("each kind of change shows in the checksum, and lookups do not", () => {
  const changes = [
    () => {},
    (_, body) => body.setPosition(1, 2 + 2 ** -50),
    (_, body) => body.setPose({ x: 1, y: 2, rotation: 2 * Math.PI }),
    (_, body) => Object.assign(body, { collidesWith: 7 }),
    (_, body) => Object.assign(body, { fast: true }),
    (_, body) => Object.assign(body, { oneWay: P(0, -1) }),
    (_, body) => Object.assign(body, { shape: circle(3.5) }),
    (world, body) => world.remove(body),
    (world) => world.body(1).shape.set(99, 99, true),
    (world) => world.add(circle(1)),
    (world) => world.step(),
  ];
  const checksums = changes.map((change) => {
    const world = new World();
    const body = world.add(circle(3), P(1, 2));
    world.add(emptyMask(100, 100), P(0, 0), { static: true });
    change(world, body);
    const checksum = world.checksum();
    for (let i = 0; i < 300; i++) world.raycast(P(-9, 2), P(9, 2));
    world.eachBegin(() => {});
    assert.equal(world.checksum(), checksum);
    assert.equal(checksum >>> 0, checksum);
    return checksum;
  });
  assert.equal(new Set(checksums).size, changes.length);
});

test("a mask that two worlds share goes back for both, and its revision goes up", () => {
  const ground = emptyMask(64, 64);
  const [one, other] = [new World(), new World()];
  for (const world of [one, other]) world.add(ground, P(0, 0), { static: true });
  const snapshot = one.snapshot();
  ground.fill(box(9, 9), P(0, 0));
  const { revision } = ground;
  one.restore(snapshot);
  assert.deepEqual([ground.count, other.pick(P(1, 1))], [0, []]);
  assert.ok(ground.revision > revision);
});

test("a wrong snapshot, or a restore in a visitor, is refused by name and changes nothing", () => {
  const [world, other] = [new World(), new World()];
  for (let i = 0; i < 2; i++) world.add(circle(1));
  const [good, disposed, foreign] = [world.snapshot(), world.snapshot(), other.snapshot()];
  disposed.dispose();
  disposed.dispose();
  world.step();
  const checksum = world.checksum();
  assert.throws(() => world.restore(foreign), /snapshot belongs to another world/);
  assert.throws(() => world.snapshot({ out: foreign }), /options.out belongs to another world/);
  assert.throws(() => world.restore(disposed), /snapshot has been disposed/);
  assert.throws(() => world.restore({}), /snapshot must be a snapshot/);
  assert.throws(() => world.eachPair(() => world.restore(good)), /restore must not be called from a visitor/);
  assert.equal(world.checksum(), checksum);
  world.dispose();
  assert.throws(() => world.restore(good), /world has been disposed/);
});

test("a snapshot or restore that runs out of memory changes neither the world nor the snapshot", () => {
  const play = (world, from, to) =>
    Array.from({ length: to - from }, (_, i) => playTick(hittest, world, from + i, "real"));
  const right = play(makeArena(hittest, "memory", 30), 0, 25);
  const calls = [
    (world) => world.snapshot(),
    (world, out) => world.snapshot({ out }),
    (world, old) => world.restore(old),
  ];
  for (const call of calls) {
    let failures = 0;
    for (let nth = 1; failures === nth - 1; nth++) {
      const world = makeArena(hittest, "memory", 30);
      play(world, 0, 7);
      const old = world.snapshot();
      play(world, 7, 17);
      // To go back, a restore must first save the pixels that this one needs.
      const latest = call === calls[2] ? world.snapshot() : old;
      core.hittest_fail_allocation(nth);
      try {
        call(world, old);
      } catch (error) {
        assert.match(error.message, /out of memory/);
        failures++;
        assert.deepEqual(play(world, 17, 25), right.slice(17));
        world.restore(old);
        assert.deepEqual(play(world, 7, 12), right.slice(7, 12));
      }
      core.hittest_fail_allocation(0);
      for (const thing of [world, old, latest]) thing.dispose();
    }
    assert.ok(failures > 0);
  }
});

test("a reused snapshot and its restore allocate nothing in a steady game", () => {
  const [world, shape] = [new World(), circle(6)];
  const bodies = Array.from({ length: 1000 }, (_, i) =>
    world.add(shape, P(11 * (i % 40), 20 * Math.floor(i / 40))),
  );
  const out = world.snapshot();
  const frame = () => {
    world.step();
    world.snapshot({ out });
    for (const body of bodies) body.setPosition(body.x, body.y + 1);
    world.step();
    world.restore(out);
  };
  for (let i = 0; i < 5; i++) frame();
  const { allocations } = memoryUsage();
  for (let i = 0; i < 50; i++) frame();
  assert.equal(memoryUsage().allocations, allocations);
});

test("a snapshot keeps disposed shapes alive, and one that is forgotten frees them", async () => {
  const before = await settledUsage();
  const world = new World();
  (() => {
    const ground = emptyMask(2000, 2000);
    const body = world.add(ground);
    ground.dispose();
    const snapshot = world.snapshot();
    body.data = { snapshot };
    world.clear();
    world.restore(snapshot);
    assert.equal(body.shape.fill(box(3, 3), P(0, 0)).count, 9);
    world.clear();
  })();
  const after = await settledUsage();
  assert.equal(after.shapes, before.shapes);
  assert.ok(after.bytes - before.bytes < 100_000);
  assert.equal(world.size, 0);
});
