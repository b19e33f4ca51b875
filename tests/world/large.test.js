// Ten times the usual size: the answers stay right, and memory grows no faster than the job.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, emptyMask, limits, memoryUsage, polygon, World } from "hittest";
import { assertFastPaths } from "../support/checked.js";
import { random } from "../support/random.js";
import { settledUsage } from "./support/collect.js";
import { Mirror } from "./support/mirror.js";
import { assertAt, assertNear, everyKind, ORIGIN, P, STATIC, times } from "./support/scenery.js";

const ball = circle(5);
const kinds = Object.values(everyKind());

/** The module bytes that what `make` returns takes up. */
async function bytesOf(make) {
  const before = await settledUsage();
  const thing = make();
  const bytes = memoryUsage().bytes - before.bytes;
  thing.dispose();
  return bytes;
}

function gear(points, radius) {
  const corner = (index) => {
    const [angle, reach] = [(2 * Math.PI * index) / points, radius + (index % 2) * 30];
    return P(reach * Math.cos(angle), reach * Math.sin(angle));
  };
  return polygon(times(points, corner));
}

for (const [name, movers] of [
  ["100,000 moving bodies", 100_000],
  ["1,000 bodies moving among 99,000 static ones", 1000],
]) {
  test(`${name} give the answers of brute force`, () => {
    const rng = random(name);
    const mirror = new Mirror();
    const spot = () => P(rng.range(0, 20_000), rng.range(0, 3000));
    times(100_000, (index) =>
      mirror.add(index % 8 ? ball : rng.pick(kinds), spot(), { static: index >= movers }),
    );
    mirror.step();
    mirror.setPositions(mirror.entries.slice(0, movers), ({ pose }) => P(pose.x + rng.range(-4, 4), pose.y));
    assert.ok(mirror.step() > movers / 5);
    assert.ok(mirror.query(circle(200), spot()) + mirror.raycast(spot(), spot()) > 50);
    mirror.world.dispose();
  });
}

test("a million bodies in a row pair with their neighbours", () => {
  const world = new World();
  for (let index = 0; index < 1e6; index++) world.add(ball, P(index * 9, 0));
  assert.equal(world.step(), 1e6 - 1);
  assert.equal(world.pick(P(9 * 999_999, 0)).length, 1);
  world.dispose();
});

test("5,000 bodies piled on one spot give every pair, and the pile can be left", () => {
  const world = new World();
  const bodies = times(5000, () => world.add(ball));
  const count = (5000 * 4999) / 2;
  assert.equal(world.step(), count);
  const partners = new Uint32Array(5000);
  for (const id of world.pairIds()) partners[id - bodies[0].id]++;
  assert.ok(partners.every((partnerCount) => partnerCount === 4999));
  for (const body of bodies) body.setPosition(body.id * 20, 0);
  assert.equal(world.step(), 0);
  let ends = 0;
  world.eachEnd(() => ends++);
  assert.equal(ends, count);
  world.dispose();
});

test("a pile with more pairs than the limit is refused, and no event is lost", () => {
  const world = new World();
  const couple = times(2, () => world.add(ball, P(900, 0)));
  world.step();
  const pile = times(Math.ceil(Math.sqrt(2 * limits.pairs)) + 2, () => world.add(ball));
  assert.throws(() => world.step(), { name: "RangeError", message: /pairs/ });
  for (const body of [couple[0], ...pile.slice(3)]) world.remove(body);
  assert.equal(world.step(), 3);
  const ends = [];
  world.eachEnd((a, b) => ends.push(a.id, b.id));
  assert.deepEqual(ends.sort(), [couple[0].id, couple[1].id]);
  world.dispose();
});

test("an 8192 x 8192 terrain is hit, dug and walked on", () => {
  const terrain = emptyMask(8192, 8192);
  terrain.fill(box(8192, 192), P(0, 8000));
  const world = new World();
  const ground = world.add(terrain, ORIGIN, STATIC);
  const shell = world.add(circle(1), ORIGIN, { fast: true });
  shell.setPosition(16_000, 16_000);
  assert.equal(world.step(), 1);
  assertAt(world.impact(shell, ground).point, 7999, 8000, 1e-6);
  terrain.erase(box(40, 30), P(8000, 8000));
  const walker = world.add(box(10, 10), P(8010, 0));
  world.moveAndCollide(walker, 0, 1e4);
  world.moveAndCollide(walker, 1e4, 1);
  assertAt(walker, 8030, 8020, 1e-9);
  world.dispose();
  terrain.dispose();
});

test("a polygon of 10,000 points pairs, blocks and is hit as brute force says", () => {
  const rng = random("gear");
  const mirror = new Mirror();
  mirror.add(gear(10_000, 20_000), ORIGIN, STATIC);
  const onRim = (angle, reach) => P(reach * Math.cos(angle), reach * Math.sin(angle));
  times(300, () => mirror.add(rng.pick(kinds), onRim(rng.range(0, 7), rng.range(19_990, 20_060))));
  assert.ok(mirror.step() > 100);
  assertNear(mirror.world.raycast(P(3e4, 0), ORIGIN).point.x, 20_000, 1e-6);
  for (let round = 0; round < 50; round++) {
    const angle = rng.range(0, 7);
    const walker = mirror.add(ball, onRim(angle, 20_100));
    mirror.moveUntilBlocked(walker, onRim(angle, -500));
    assertNear(Math.hypot(walker.body.x, walker.body.y), 20_040, 41);
  }
});

test("memory grows no faster than the number of bodies, pixels or points", async () => {
  const jobs = {
    bodies: (size) => {
      const world = new World();
      times(10_000 * size, (index) => world.add(ball, P((index % 300) * 9, Math.floor(index / 300) * 20)));
      world.step();
      return world;
    },
    pixels: (size) => emptyMask(8192, 819 * size),
    points: (size) => gear(1000 * size, 2000 * size),
  };
  for (const [name, make] of Object.entries(jobs)) {
    const [usual, tenfold] = [await bytesOf(() => make(1)), await bytesOf(() => make(10))];
    // Arrays that double may be nearly full in one case and half empty in the other.
    assert.ok(usual > 0 && tenfold <= 20 * usual, `${name}: ${usual} bytes, then ${tenfold}`);
  }
  assert.ok((await bytesOf(() => emptyMask(8192, 8192))) < (1.25 * 8192 * 8192) / 8);
});

test("lookups find the few bodies of a layer among many of another, as those few come, go and change", () => {
  const rng = random("rare layers");
  const world = new World();
  const place = () => P(rng.range(0, 300), rng.range(0, 300));
  const bodies = times(500, (index) => world.add(ball, place(), { layer: index < 6 ? 2 : 1 }));
  const probe = circle(60);
  const CHANGES = [
    (body) => body.teleport(place()),
    (body) => Object.assign(body, { layer: rng.pick([1, 2, 3, 4]) }),
    (body) => Object.assign(body, { enabled: !body.enabled }),
    (body) => Object.assign(body, { static: !body.static }),
    (body) => {
      world.remove(body);
      world.step();
      bodies[bodies.indexOf(body)] = world.add(ball, place(), { layer: rng.pick([1, 2, 4]) });
    },
  ];
  const play = () => {
    for (let round = 0; round < 60; round++) {
      rng.pick(CHANGES)(bodies[rng.int(0, 19)]);
      for (let lookup = 0; lookup < 200; lookup++) {
        const [at, collidesWith] = [place(), rng.pick([2, 4, 6])];
        const isHit = ({ enabled, layer, x, y }) =>
          enabled && layer & collidesWith && Math.hypot(x - at.x, y - at.y) < 65;
        const ids = (found) => found.map(({ id }) => id).sort((a, b) => a - b);
        assert.deepEqual(
          ids(world.query(probe, at, { collidesWith })),
          ids(bodies.slice(0, 20).filter(isHit)),
        );
      }
    }
  };
  assertFastPaths(["rare layers"], play);
});
