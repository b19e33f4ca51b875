// Answers, and the order of a step's pairs, follow from the bodies' state alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, emptyMask, fromBytes, grid, toBytes, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { everyKind, P, randomPose, STATIC, times } from "./support/scenery.js";

const shapes = [circle(4), circle(9), box(12, 6)];

function pairsOf(world) {
  const ids = world.pairIds();
  return times(ids.length / 2, (index) => [ids[2 * index], ids[2 * index + 1]]);
}

const byIds = ([a, b], [c, d]) => a - c || b - d;

for (const [count, side] of [
  [8, 20],
  [40, 100],
  [300, 30],
  [3000, 900],
  [3000, 9000],
  [70_000, 9000],
]) {
  test(`the pairs of ${count} bodies in ${side} pixels come by their lower id, then by their higher`, () => {
    const rng = random(`order ${count}`);
    const world = new World();
    times(count, (index) =>
      world.add(rng.pick(shapes), P(rng.range(0, side), rng.range(0, side)), { static: index % 3 === 0 }),
    );
    assert.ok(world.step() > 5);
    const pairs = pairsOf(world);
    assert.ok(pairs.every(([a, b]) => a < b));
    assert.deepEqual(pairs, [...pairs].sort(byIds));
    world.dispose();
  });
}

test("a pile's pairs come in order, each with the layers that met", () => {
  const count = 150;
  const world = new World();
  times(count, (index) => world.add(shapes[0], P(8, 8), { layer: 1 << (index % 2) }));
  const all = times(count, (a) => times(count - a - 1, (k) => [a, a + 1 + k])).flat();
  const between = (layers) => {
    let found = 0;
    world.eachPair(() => found++, layers);
    return found;
  };
  world.step();
  assert.deepEqual(pairsOf(world), all);
  assert.equal(between([1, 2]), (count / 2) ** 2);

  const tiles = { 1: { layer: 4 }, 2: { layer: 8 } };
  world.add(grid({ columns: 2, rows: 1, cellWidth: 16, cells: [1, 2], tiles }), P(0, 0), { static: true });
  world.step();
  assert.deepEqual(pairsOf(world), [...all, ...times(count, (a) => [a, count])].sort(byIds));
  assert.deepEqual([between([3, 4]), between([3, 8])], [count, 0]);
});

test("pairIds writes any number of pairs, and nothing after them", () => {
  const world = new World();
  world.add(shapes[0], P(0, 0));
  const out = new Uint32Array(1600);
  for (let count = 1; count < 790; count++) {
    world.add(shapes[0], P(7 * count, 0));
    world.step();
    // A large mask grows the module's memory.
    if (count === 600) emptyMask(8192, 8192).dispose();
    const expected = out.map((_, i) => (i < 2 * count ? (i + 1) >> 1 : 9999));
    assert.deepEqual(world.pairIds(out.fill(9999)), expected);
  }
});

test("the pairs of fast bodies come first, by time and then by ids", () => {
  const rng = random("fast order");
  const world = new World();
  const spot = () => P(20 * rng.int(0, 30), 20 * rng.int(0, 30));
  const bodies = times(900, (index) =>
    world.add(rng.pick(shapes), spot(), { fast: index % 4 === 0, static: index % 4 === 1 }),
  );
  for (const body of bodies) if (body.fast) body.setPosition(body.x + 60, body.y);
  world.step();
  const found = [];
  world.eachBegin((a, b, time) => found.push({ ids: [a.id, b.id], slow: !a.fast && !b.fast, time }));
  assert.ok(found.filter(({ time }) => time > 0 && time < 1).length > 100 && found.at(-1).slow);
  const sorted = [...found].sort((p, q) => p.slow - q.slow || p.time - q.time || byIds(p.ids, q.ids));
  assert.deepEqual(
    pairsOf(world),
    sorted.map(({ ids }) => ids),
  );
});

test("worlds that reach one state by different histories list the same pairs in the same order", () => {
  const play = (history) => {
    const rng = random("history");
    const spot = () => P(rng.range(0, 500), rng.range(0, 500));
    const world = new World();
    const bodies = times(1200, (index) =>
      world.add(rng.pick(shapes), spot(), { static: index >= 60, fast: index < 10 }),
    );
    history(world, bodies);
    world.step();
    for (const body of bodies.slice(0, 60)) body.setPosition(body.x + 9, body.y - 4);
    assert.ok(world.step() > 100);
    return pairsOf(world);
  };
  const fresh = play(() => {});
  const histories = {
    "many steps": (world) => times(100, () => world.step()),
    "many lookups": (world) => times(300, (index) => world.pick(P(index, index))),
    "disabled and enabled": (_, bodies) => {
      for (const body of bodies) body.enabled = body.id % 3 === 0;
      for (const body of [...bodies].reverse()) body.enabled = true;
    },
    "a step with other shapes": (world, bodies) => {
      const own = bodies.map((body) => body.shape);
      for (const body of bodies) body.shape = circle(0.01);
      world.step();
      for (const body of bodies) body.shape = own[body.id];
    },
  };
  for (const [name, history] of Object.entries(histories)) assert.deepEqual(play(history), fresh, name);
});

/** Enough lookups to make the world build its trees, and its masks their tables. */
const lookAround = (world) => times(300, (index) => world.pick(P(index % 60, index / 5)));

test("a body is separated from several walls alike before and after lookups, and in a copy", () => {
  const world = new World();
  const crate = box(16, 16);
  const body = world.add(crate, P(30, 30));
  for (const wall of [P(37, 35), P(27, 17), P(23, 32), P(33, 2), P(32, 1)]) world.add(crate, wall, STATIC);
  const [start, copy] = [world.snapshot(), fromBytes(toBytes(world))];
  world.separate();
  const first = toBytes(world);
  assert.notDeepEqual([body.x, body.y], [30, 30]);
  world.restore(start);
  for (const again of [world, copy]) {
    lookAround(again);
    again.separate();
    assert.deepEqual(toBytes(again), first);
  }
});

/** Each layout gives a function that makes a shape and its pose. */
const LAYOUTS = {
  "a heap of every kind": (rng) => {
    const kinds = Object.values(everyKind());
    return () => [rng.pick(kinds), randomPose(rng, 48)];
  },
  "shapes on a lattice": (rng) => {
    const kinds = [...Object.values(everyKind()), ...times(10, () => box(16, 16))];
    return () => [rng.pick(kinds), P(8 * rng.int(0, 6), 8 * rng.int(0, 6))];
  },
  // Each face ties with its neighbours, but not with all the others.
  "faces a few roundings apart": (rng) => {
    const wall = box(16, 48);
    return () => [wall, P(32 + rng.int(0, 12) * 2 ** -38, rng.int(0, 2) * 8)];
  },
};

/** Calls whose answers are plain data. */
function randomCalls(rng, kinds) {
  const spot = () => P(8 * rng.int(-2, 8), 8 * rng.int(-2, 8));
  const [from, to, shape] = [spot(), spot(), rng.pick(kinds)];
  const move = P(to.x - from.x, to.y - from.y);
  const plain = (hit) => hit && { ...hit, body: hit.body.id };
  const moved = (world, act) => {
    const body = world.add(shape, P(from.x / 2 + 16, from.y / 2 + 8));
    act(body);
    const end = P(body.x, body.y);
    world.remove(body);
    return end;
  };
  return [
    (world) => plain(world.raycast(from, to)),
    (world) => world.raycastAll(from, to).map(plain),
    (world) => plain(world.nearest(from)),
    (world) => plain(world.sweep(shape, from, move)),
    (world) => plain(world.sweep(shape, from, { ...move, turn: 1 })),
    (world) => world.sweepAll(shape, from, move).map(plain),
    (world) => world.visibility(from, 60),
    (world) => moved(world, (body) => world.moveAndCollide(body, move.x, move.y)),
    (world) => moved(world, () => world.separate()),
  ];
}

for (const [name, layout] of Object.entries(LAYOUTS)) {
  test(`among ${name}, no answer depends on the lookups that ran or on the order of the index`, () => {
    const kinds = Object.values(everyKind(8));
    for (let round = 0; round < scaled(150); round++) {
      const rng = random(`${name} ${round}`);
      const place = layout(rng);
      const walls = times(rng.int(3, 12), place);
      const calls = randomCalls(rng, kinds);
      const answerAfter = (history) => {
        const world = new World();
        const bodies = walls.map(([shape, pose]) => world.add(shape, pose, STATIC));
        history(world, bodies);
        const answer = calls.map((call) => call(world));
        world.dispose();
        return answer;
      };
      const enableInOrder = (order) => (_, bodies) => {
        for (const body of bodies) body.enabled = false;
        for (const body of order(bodies)) body.enabled = true;
      };
      assert.deepEqual(
        answerAfter(lookAround),
        answerAfter(() => {}),
        `round ${round}, after lookups`,
      );
      assert.deepEqual(
        answerAfter(enableInOrder((bodies) => bodies.reverse())),
        answerAfter(enableInOrder((bodies) => bodies)),
        `round ${round}, indexed backwards`,
      );
    }
  });
}

test("a body under more walls than one walk lists is pushed out of them all", () => {
  const world = new World();
  const wall = box(16, 16);
  times(600, (index) => world.add(wall, P(0, index / 100), STATIC));
  const body = world.add(box(4, 4), P(6, 20));
  world.moveAndCollide(body, 0, 0);
  assert.deepEqual(
    world.query(body.shape, body).filter((other) => other !== body),
    [],
  );
});
