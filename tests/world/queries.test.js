// `query`, `pick`, rays and sweeps in a world: filters, and always the latest poses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, emptyMask, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { Mirror } from "./support/mirror.js";
import { assertAt, everyKind, ORIGIN, P, randomPose, STATIC, times } from "./support/scenery.js";

const kinds = Object.values(everyKind());
const probe = circle(1);

/** Which of the five queries find something at a point. */
function sightings(world, { x, y }, filter) {
  const [from, to] = [P(x, y - 30), P(x, y + 30)];
  const answers = {
    query: world.query(probe, P(x, y), filter).length,
    pick: world.pick(P(x, y), filter).length,
    raycast: world.raycast(from, to, filter),
    raycastAll: world.raycastAll(from, to, filter).length,
    sweep: world.sweep(probe, from, P(0, 60), filter),
  };
  return Object.keys(answers).filter((name) => answers[name]);
}
const ALL = ["query", "pick", "raycast", "raycastAll", "sweep"];

function randomFilter(rng, mirror) {
  const someBody = () => rng.pick(mirror.entries).body;
  return rng.pick([
    undefined,
    undefined,
    { collidesWith: rng.pick([0, 1, 2, 6, 2 ** 31]) },
    { sensors: rng.chance() },
    { ignore: someBody() },
    { ignore: times(40, someBody), collidesWith: 3, sensors: true },
  ]);
}

/** Runs one query of each sort around `centre`, and returns how many bodies they met. */
function askEverything(mirror, rng, extent, centre) {
  const spot = () => randomPose(rng, extent, centre);
  const filter = () => randomFilter(rng, mirror);
  const from = spot();
  const reach = rng.pick([0, 20, extent, 1e6]);
  const move = rng.pick([P(reach, 0), P(0, -reach), P(rng.range(-reach, reach), rng.range(-reach, reach))]);
  return (
    mirror.query(rng.chance(0.05) ? box(extent, extent) : rng.pick(kinds), spot(), filter()) +
    mirror.queryBody(rng.pick(mirror.entries), filter()) +
    mirror.pick(spot(), filter()) +
    mirror.raycast(from, P(from.x + move.x, from.y + move.y), filter()) +
    mirror.raycast(P(from.x - move.x, from.y - move.y), from, filter()) +
    mirror.sweep(rng.pick(kinds), spot(), move, filter())
  );
}

for (const [name, centre, touching, staticShare] of [
  ["moving bodies", P(-200, -200), false, 0],
  ["static bodies", ORIGIN, false, 1],
  ["both, with touching", ORIGIN, true, 0.5],
  ["both, 1e7 from the origin", P(1e7, 1e7), false, 0.5],
]) {
  test(`queries equal brute force among ${name}, as they change with and without steps`, () => {
    const rng = random(name);
    const mirror = new Mirror({ touching });
    const spot = () => randomPose(rng, 400, centre);
    const spawn = () =>
      mirror.add(rng.chance(0.02) ? box(rng.range(1, 900), 30) : rng.pick(kinds), spot(), {
        static: rng.chance(staticShare),
        sensor: rng.chance(0.15),
        fast: rng.chance(0.05),
        layer: rng.pick([1, 1, 2, 5, 2 ** 31]),
        collidesWith: rng.pick([-1, -1, 0]),
      });
    const nudge = ({ pose }) => P(pose.x + rng.int(-3, 3), pose.y + rng.int(-3, 3));
    const changes = [
      (entry) => mirror.setPose(entry, spot()),
      (entry) => mirror.setPosition(entry, entry.pose.x + rng.int(-9, 9), entry.pose.y),
      (entry) => mirror.set(entry, "shape", rng.pick(kinds)),
      (entry) => mirror.set(entry, "enabled", !entry.enabled || rng.chance()),
      (entry) => mirror.set(entry, "layer", rng.pick([1, 2])),
      (entry) => mirror.set(entry, "static", rng.chance(staticShare)),
      (entry) => mirror.remove(entry) ?? spawn(),
    ];
    times(250, spawn);
    let met = 0;
    for (let round = 0; round < scaled(200); round++) {
      times(rng.pick([0, 1, 1, 3, 80]), () => rng.pick(changes)(rng.pick(mirror.entries)));
      if (rng.chance(0.05)) mirror.setPositions(mirror.entries, nudge);
      if (rng.chance(0.1)) mirror.world.step();
      met += askEverything(mirror, rng, 400, centre);
    }
    assert.ok(met > 1000, `only ${met} bodies met`);
  });
}

test("every query sees a body at once when it is added, moved, disabled, enabled and removed", () => {
  for (const options of [{}, STATIC, { fast: true }]) {
    for (const settle of [() => {}, (world) => world.step()]) {
      const world = new World();
      times(300, (index) => world.add(probe, P(index * 5, -500), options));
      settle(world);
      const [here, there] = [ORIGIN, P(7000, 3000)];
      const body = world.add(circle(5), here, options);
      const check = (atHere, atThere) => {
        assert.deepEqual([sightings(world, here), sightings(world, there)], [atHere, atThere]);
        settle(world);
        assert.deepEqual([sightings(world, here), sightings(world, there)], [atHere, atThere]);
      };
      check(ALL, []);
      body.setPose(there);
      check([], ALL);
      body.enabled = false;
      check([], []);
      body.setPose(here);
      body.enabled = true;
      check(ALL, []);
      world.remove(body);
      check([], []);
    }
  }
});

test("a body that creeps a long way in tiny moves is found all along", () => {
  const world = new World();
  times(2000, (index) => world.add(probe, P(index * 3, 50)));
  const snail = world.add(probe, ORIGIN);
  world.step();
  for (let x = 0; x < 1000; x += 0.3) {
    snail.setPosition(x, 0);
    assert.ok(world.pick(P(x + 0.9, 0))[0] === snail, `lost at ${x}`);
  }
});

test("every query sees an edit to a mask at once", () => {
  const terrain = emptyMask(300, 300);
  const world = new World();
  world.add(terrain, ORIGIN, STATIC);
  world.step();
  assert.deepEqual(sightings(world, P(250, 250)), []);
  terrain.fill(circle(4), P(250, 250));
  assert.deepEqual(sightings(world, P(250, 250)), ALL);
});

test("a sensor is in `query` and `pick`, and stops rays and sweeps only when asked", () => {
  const world = new World();
  world.add(circle(5), ORIGIN, { sensor: true });
  assert.deepEqual(sightings(world, ORIGIN), ["query", "pick"]);
  assert.deepEqual(sightings(world, ORIGIN, { sensors: true }), ALL);
  assert.deepEqual(sightings(world, ORIGIN, { sensors: false }), []);
});

test("a filter lasts for one call", () => {
  const world = new World();
  const body = world.add(circle(5), ORIGIN, { layer: 2 });
  for (const filter of [{ ignore: body }, { ignore: [body, body] }, { collidesWith: 1 }]) {
    assert.deepEqual(sightings(world, ORIGIN, filter), []);
    assert.deepEqual(sightings(world, ORIGIN), ALL);
  }
});

test("a ray from a shooter that has since been removed may still ignore it", () => {
  const world = new World();
  const shooter = world.add(circle(5));
  world.remove(shooter);
  times(2, () => world.step());
  world.add(circle(5));
  assert.deepEqual(sightings(world, ORIGIN, { ignore: shooter }), ALL);
});

test("of bodies hit at the same time, the one with the lowest id is named", () => {
  for (const firstIsStatic of [false, true]) {
    const world = new World();
    const bodies = times(40, (index) =>
      world.add(box(10 + index * 9, 10), P(50, -5), { static: index % 2 === (firstIsStatic ? 0 : 1) }),
    );
    assert.equal(world.raycast(ORIGIN, P(100, 0)).body.id, bodies[0].id);
    assert.equal(world.sweep(probe, ORIGIN, P(100, 0)).body.id, bodies[0].id);
    assert.deepEqual(
      world.raycastAll(ORIGIN, P(100, 0)).map((hit) => hit.body.id),
      bodies.map((body) => body.id),
    );
  }
});

test("a ray across the whole range of coordinates finds a small body among far ones", () => {
  const world = new World();
  times(500, (index) => world.add(probe, P(index * 1e6, index * 1e6 + 50), { static: index % 2 === 0 }));
  const target = world.add(circle(2), P(4e8, 4e8));
  assert.equal(world.raycast(P(-1e9, -1e9), P(1e9, 1e9))?.body.id, target.id);
  assert.equal(world.query(box(1e9, 1e9), P(-5, -5)).length, 501);
});

test("a query returns every one of 50,000 bodies", () => {
  const world = new World();
  times(50_000, (index) => world.add(probe, P(index * 3, 0), { static: index % 2 === 0 }));
  assert.equal(new Set(world.query(box(2e5, 10), P(-5, -5))).size, 50_000);
  assert.equal(world.raycastAll(P(-5, 0), P(2e5, 0)).length, 50_000);
  world.dispose();
});

test("`out` is emptied, filled and returned, and other results are the caller's to keep", () => {
  const world = new World();
  const [near, far] = [world.add(box(10, 10), P(20, -5)), world.add(box(10, 10), P(60, -5))];
  const list = [far, far, far];
  assert.equal(world.pick(P(25, 0), { out: list }), list);
  assert.ok(list.length === 1 && list[0] === near);
  assert.equal(world.query(probe, ORIGIN, { out: list }).length, 0);

  const kept = world.raycast(ORIGIN, P(100, 0));
  const out = world.raycast(ORIGIN, P(100, 0));
  assert.equal(world.raycast(P(100, 0), ORIGIN, { out }), out);
  assertAt(out.point, 70, 0, 1e-9);
  assert.equal(world.sweep(probe, P(40, 0), P(100, 0), { out }), out);
  assertAt(out.point, 60, 0, 1e-9);
  assert.ok(out.body === far && kept.body === near);
  assertAt(kept.point, 20, 0, 1e-9);
});
