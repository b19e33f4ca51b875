// A character that starts inside something solid gets out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { isStuck, Stage, testEachCharacter } from "./support/character.js";
import { assertAt, everyKind, ORIGIN, P, paint, tileMap, times } from "./support/scenery.js";

const FLOORS = {
  "one body": (stage) => stage.floor(),
  "abutting bodies": (stage) => times(10, (index) => stage.block(index * 16, 0, 16, 32)),
  tiles: (stage) => stage.solid(tileMap(times(3, () => "#".repeat(10)))),
  pixels: (stage) => stage.solid(paint(160, 48, () => true)),
};

for (const [name, build] of Object.entries(FLOORS)) {
  testEachCharacter(`a character sunk in a floor of ${name} rises straight out, then moves`, (stage) => {
    build(stage);
    for (const depth of [1e-7, 0.5, 3, 7]) {
      for (const x of [64, 69.9, 70.5, 73]) {
        stage.standAt(x, depth);
        stage.move(0, 0);
        stage.assertAt(x, 0, 1e-6);
        stage.standAt(x, depth);
        assert.ok(stage.move(2, 1).ground);
        stage.assertAt(x + 2, 0, 1e-6);
      }
    }
  });
}

testEachCharacter("a character sunk in both a floor and a wall leaves by the corner", (stage) => {
  stage.floor();
  stage.block(0, -100, 50, 100);
  for (const response of ["slide", "stop", "bounce"]) {
    stage.standAt(-4, 3);
    stage.move(0, 0, { response });
    stage.assertAt(-6, 0, 1e-6);
  }
});

testEachCharacter("a character between two walls too close for it stays, and climbs out", (stage) => {
  stage.block(-25, -30, 20, 60);
  stage.block(5, -30, 20, 60);
  stage.standAt(0, 0);
  const move = (dx, dy) => stage.world.moveAndCollide(stage.body, dx, dy);
  assert.equal(move(0, 0).stuck, true);
  stage.assertAt(0, 0, 0);
  for (let frame = 0; frame < 40; frame++) {
    const { y } = stage;
    if (!move(1, -1).stuck) break;
    assertAt(stage, 0, y - 1, 0.7);
  }
  assert.ok(stage.y < -25 && !isStuck(stage.world, stage.body));
});

testEachCharacter("a character buried deep in tiles or pixels gets out", (who) => {
  const heaps = [
    (stage) => stage.solid(tileMap(times(20, () => "#".repeat(20)))),
    (stage) => stage.solid(paint(320, 320, () => true)),
  ];
  for (const build of heaps) {
    const stage = new Stage(who);
    build(stage);
    stage.standAt(150, 100);
    stage.move(0, 1);
    assert.ok(Math.hypot(stage.x - 150, stage.y - 100) < 400);
  }
});

testEachCharacter("a character buried in a body that others wall in stays, and is stuck", (stage) => {
  times(400, (index) => stage.block((index % 20) * 16, Math.floor(index / 20) * 16, 16, 16));
  stage.standAt(150, 100);
  assert.equal(stage.world.moveAndCollide(stage.body, 0, 1).stuck, true);
  stage.assertAt(150, 100, 0);
});

testEachCharacter(
  "a character dropped anywhere in a jumble of every kind is free after one move, or says that it is stuck",
  (who) => {
    const rng = random(`jumble ${who.name}`);
    const kinds = Object.values(everyKind(40));
    let [inside, stuck] = [0, 0];
    for (let round = 0; round < scaled(10); round++) {
      const stage = new Stage(who);
      const spot = () => P(rng.range(0, 150), rng.range(0, 150));
      times(12, () => stage.solid(rng.pick(kinds), { ...spot(), rotation: rng.pick([0, rng.range(0, 7)]) }));
      for (let drop = 0; drop < 20; drop++) {
        stage.body.setPose(spot());
        if (isStuck(stage.world, stage.body)) inside++;
        if (stage.world.moveAndCollide(stage.body, rng.range(-3, 3), rng.range(-3, 3)).stuck) stuck++;
        else assert.ok(!isStuck(stage.world, stage.body));
      }
    }
    assert.ok(inside > 50 && stuck < inside / 5, `${stuck} of ${inside} stuck`);
  },
);

test("a body whose centre is only on the surface of a wall is not buried, and is not moved through it", () => {
  const world = new World();
  world.add(tileMap(["#.#", "#.#", "#.#", "#.#", "#.#"]));
  const body = world.add(circle(9), P(16, 40));
  assert.equal(world.moveAndCollide(body, 0, 0).stuck, true);
  assertAt(body, 16, 40);
});

test("a crouching character that stands up grows out of the floor, not through it", () => {
  const world = new World();
  world.add(box(100, 2), P(-50, 4));
  const body = world.add(box(8, 8, { anchor: P(0.5, 0.5) }));
  body.shape = box(8, 20, { anchor: P(0.5, 0.5) });
  world.moveAndCollide(body, 0, 1);
  assertAt(body, 0, -6, 1e-9);
});

test("bodies spawned on one spot part as they walk away", () => {
  for (const shape of [circle(5), box(10, 10)]) {
    const world = new World({ up: null });
    const bodies = times(100, () => world.add(shape, ORIGIN));
    times(400, () => {
      for (const [i, body] of bodies.entries()) world.moveAndCollide(body, Math.cos(i), Math.sin(i));
    });
    assert.equal(world.step(), 0);
  }
});

testEachCharacter(
  "a character stays on a platform that is raised or tilted into it without a push",
  (stage) => {
    const plank = stage.solid(box(200, 8, { anchor: P(0.5, 0.5) }), ORIGIN, {});
    stage.dropAt(50, -50);
    for (let frame = 0; frame < 100; frame++) {
      plank.setPose({ x: 0, y: -frame, rotation: -0.4 * Math.sin(frame / 30) });
      assert.ok(stage.move(0, 1, { snap: 3 }).ground?.body === plank);
    }
  },
);

test("a wave that spawns in a dense scatter spreads within a few frames, and marches on", () => {
  for (const shape of [circle(5), box(10, 10)]) {
    const [world, rng] = [new World({ up: null }), random("dense scatter")];
    const wave = times(200, () => world.add(shape, P(rng.range(0, 30), rng.range(0, 30))));
    const march = (frames) => times(frames, () => wave.map((body) => world.moveAndCollide(body, 1, 0)));
    const pairsAtFirst = world.step();
    march(10);
    assert.ok(world.step() < pairsAtFirst / 5, `${world.step()} of ${pairsAtFirst} pairs are left`);
    const before = wave.map(({ x }) => x);
    march(60);
    const walking = wave.filter(({ x }, i) => x - before[i] > 30).length;
    assert.ok(walking > 150, `only ${walking} walk`);
  }
});

test("a wave that spawns on one spot and walks one way spreads at once, in the open and in a corner", () => {
  for (const shape of [circle(5), box(10, 10, { anchor: P(0.5, 0.5) })]) {
    for (const spot of [P(200, 200), P(6, 6)]) {
      const world = new World({ up: null });
      for (const wall of [box(1000, 10), box(10, 1000)]) world.add(wall, P(-10, -10), { static: true });
      const wave = times(100, () => world.add(shape, spot));
      times(2, () => {
        for (const body of wave) world.moveAndCollide(body, 1, 1);
      });
      assert.ok(wave.filter((body) => !world.fits(body)).length <= 10);
      assert.ok(wave.every(({ x, y }) => x >= 5 && y >= 5 && Math.hypot(x - spot.x, y - spot.y) < 160));
    }
  }
});
