// Lifts and crushers: the "push" response shoves and carries other bodies.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, overlaps, polygon, segment, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { CHARACTERS, isStuck, Stage, testEachCharacter } from "./support/character.js";
import { assertAt, assertNear, everyKind, P, STATIC, tileMap, times, UP } from "./support/scenery.js";

const PUSH = { response: "push" };

/** Pushes, checks that the whole move was made, and returns the crushed bodies. */
function push(world, lift, dx, dy, options) {
  const { x, y } = lift;
  const { crushed } = world.moveAndCollide(lift, dx, dy, { ...PUSH, ...options });
  assertAt(lift, x + dx, y + dy);
  return crushed;
}

for (const [name, options] of Object.entries({ solid: {}, "one-way": { oneWay: UP }, static: STATIC })) {
  testEachCharacter(`a rider keeps its place on a ${name} lift that goes every way`, (stage) => {
    const rng = random(name);
    const lift = stage.block(0, 0, 60, 4, options);
    stage.dropAt(30, -20);
    const moves = [P(0, -3), P(0, 3), P(2, 0), P(-1.3, -0.7), P(0.1, 9.9), P(0, -500), P(300, 300)];
    moves.push(...times(scaled(20), () => P(rng.range(-9, 9), rng.range(-9, 9))));
    for (const { x, y } of moves) {
      for (let frame = 0; frame < 10; frame++) {
        assert.equal(push(stage.world, lift, x, y).length, 0);
        assert.ok(!isStuck(stage.world, stage.body));
        assert.ok(stage.move(0, 0.5).ground?.body === lift, `off the lift on (${x}, ${y})`);
        stage.assertAt(lift.x + 30, lift.y, 1e-6);
      }
    }
  });

  testEachCharacter(`a rising ${name} lift picks a character up off the floor`, (stage) => {
    stage.floor();
    const lift = stage.block(0, 10, 60, 4, options);
    stage.standAt(30, 0);
    for (let frame = 0; frame < 10; frame++) {
      push(stage.world, lift, 0, -3.3);
      stage.move(0, 0.5);
    }
    stage.assertAt(30, -23);
  });

  testEachCharacter(`a sinking ${name} lift leaves its rider on the floor`, (stage) => {
    stage.floor();
    const lift = stage.block(0, -10, 60, 4, options);
    stage.standAt(30, -10);
    for (let frame = 0; frame < 10; frame++) assert.equal(push(stage.world, lift, 0, 3).length, 0);
    stage.assertAt(30, 0);
  });

  testEachCharacter(`a wall wipes the rider off a ${name} lift without crushing it`, (stage) => {
    const lift = stage.block(0, 0, 60, 4, options);
    stage.block(50, -100, 10, 99);
    stage.standAt(30, 0);
    for (let frame = 0; frame < 10; frame++) assert.equal(push(stage.world, lift, 3, 0).length, 0);
    stage.assertAt(44, 0);
  });
}

testEachCharacter("a rider walks and jumps on a moving lift", (stage) => {
  const lift = stage.block(0, 0, 200, 4, {});
  stage.standAt(30, 0);
  for (let frame = 0; frame < 20; frame++) {
    push(stage.world, lift, 1.1, -0.9);
    stage.move(2, 0.5);
  }
  stage.assertAt(lift.x + 70, lift.y, 1e-6);
  stage.move(0, -10);
  const { x, y } = stage;
  push(stage.world, lift, 5, 1);
  stage.assertAt(x, y, 0);
});

testEachCharacter("a rider stays put on a sloping lift", (stage) => {
  const lift = stage.solid(polygon([0, 0, 100, -40, 100, 10, 0, 10]), P(0, 0), {});
  stage.dropAt(50, -100);
  const height = stage.y;
  for (let frame = 0; frame < 40; frame++) {
    push(stage.world, lift, frame < 20 ? 1.3 : -2, frame % 20 < 10 ? -2.1 : 1.7);
    stage.move(0, 0.5);
    stage.assertAt(lift.x + 50, lift.y + height, 1e-6);
  }
});

testEachCharacter("a moving wall shoves a character along the floor, however fast it goes", (stage) => {
  stage.floor();
  const wall = stage.block(-20, -40, 2, 40, {});
  stage.standAt(0, 0);
  for (const dx of [5, 5, 5, 0.1, 1000]) assert.equal(push(stage.world, wall, dx, 0).length, 0);
  stage.assertAt(wall.x + 8, 0, 1e-6);
  const { x } = stage;
  push(stage.world, wall, -30, 0);
  push(stage.world, wall, 30, -10);
  stage.assertAt(x, 0, 1e-6);
});

testEachCharacter(
  "a crusher names a character that has nowhere to go, and leaves it out of the floor",
  (stage) => {
    stage.floor();
    const crusher = stage.block(-50, -stage.height - 25, 100, 20, {});
    stage.standAt(0, 0);
    assert.equal(push(stage.world, crusher, 0, 5).length, 0);
    const crushed = push(stage.world, crusher, 0, 3);
    assert.ok(crushed.length === 1 && crushed[0] === stage.body);
    stage.assertAt(0, 0);
  },
);

testEachCharacter("a lift that rises into a ceiling crushes its rider", (stage) => {
  const lift = stage.block(-50, 0, 100, 20, {});
  stage.block(-500, -stage.height - 15, 1000, 10);
  stage.standAt(0, 0);
  assert.ok(push(stage.world, lift, 0, -8)[0] === stage.body);
  stage.assertAt(0, -5);
});

testEachCharacter("a crusher that passes right over a trapped character in one move names it", (stage) => {
  stage.block(6, -50, 10, 100);
  const crusher = stage.block(-30, -50, 4, 100, {});
  stage.standAt(0, 0);
  assert.ok(push(stage.world, crusher, 200, 0)[0] === stage.body);
  stage.assertAt(0, 0);
});

testEachCharacter("a one-way lift passes a character from above and from the side", (stage) => {
  stage.floor();
  const lift = stage.block(-20, -40, 40, 4, { oneWay: UP });
  stage.standAt(0, 0);
  for (const [dx, dy] of [
    [0, 32],
    [100, 0],
    [-100, 0],
    [0, -32],
  ]) {
    times(8, () => assert.equal(push(stage.world, lift, dx / 8, dy / 8).length, 0));
    stage.assertAt(0, 0, 0);
  }
});

test("a lift with no thickness crushes a point against the ceiling, and does not pass it", () => {
  for (const rise of [0.1, 3, 40]) {
    const world = new World();
    world.add(box(200, 10), P(-50, -22), STATIC);
    const point = world.add(circle(0), P(20, -1));
    const lift = world.add(segment(P(0, 0), P(60, 0)));
    while (lift.y - rise > -11.95) assert.deepEqual(push(world, lift, 0, -rise), []);
    assert.ok(push(world, lift, 0, -rise - 0.1)[0] === point);
  }
});

test("a push leaves static bodies and sensors where they are", () => {
  const world = new World();
  const others = [STATIC, { sensor: true }].map((options) => world.add(box(10, 10), P(30, 0), options));
  push(world, world.add(box(10, 10)), 100, 0);
  for (const body of others) assertAt(body, 30, 0);
});

test("a lift carries all its riders, once each", () => {
  const world = new World();
  const riders = times(300, (index) => world.add(box(10, 10), P(index * 10, -10)));
  const lift = world.add(box(3000, 4));
  for (const [dx, dy] of [
    [0, -3],
    [4, 0],
    [-7, 2],
    [5, -5],
  ]) {
    assert.equal(push(world, lift, dx, dy).length, 0);
    for (const [index, rider] of riders.entries()) assertAt(rider, lift.x + index * 10, lift.y - 10, 1e-9);
  }
});

test("a lift raises a stack of crates", () => {
  const world = new World();
  const crates = times(3, (index) => world.add(box(10, 10), P(15, -10 - 10 * index)));
  const lift = world.add(box(40, 4));
  for (let frame = 0; frame < 10; frame++) assert.equal(push(world, lift, 0, -3).length, 0);
  for (const [index, crate] of crates.entries()) assertNear(crate.y, -40 - 10 * index);
});

test("a push follows `up` when it decides who rides", () => {
  for (const [up, carried] of [
    [P(0, 1), true],
    [UP, false],
    [null, false],
  ]) {
    const world = new World();
    const hanging = world.add(box(10, 10), P(15, 4));
    push(world, world.add(box(40, 4)), 5, 0, { up });
    assertAt(hanging, carried ? 20 : 15, 4);
  }
});

test("a lift carries a stack of crates sideways and down", () => {
  const world = new World();
  const crates = times(3, (index) => world.add(box(10, 10), P(15, -10 - 10 * index)));
  const lift = world.add(box(40, 4));
  for (let frame = 0; frame < 10; frame++) push(world, lift, 2, frame % 2 ? 3 : -1);
  for (const [index, crate] of crates.entries()) assertAt(crate, 35, -10 * index, 1e-9);
});

testEachCharacter("a rising one-way lift catches a character that jumps or falls onto it", (who) => {
  const rng = random("catch");
  for (let round = 0; round < scaled(30); round++) {
    const stage = new Stage(who);
    const lift = stage.block(0, 0, 60, 4, { oneWay: UP });
    stage.standAt(30, -rng.range(0, 40));
    const rise = rng.range(0.1, 12);
    let fall = rng.range(-6, 6);
    for (let frame = 0; frame < 60; frame++) {
      push(stage.world, lift, 0, -rise);
      fall = stage.move(0, fall + 0.5).velocity.y;
    }
    stage.assertAt(30, lift.y, 1e-6);
  }
});

test("a pusher of any kind in a crowded maze puts nobody in a wall, nor in itself unless crushed", () => {
  const rng = random("maze");
  const kinds = Object.values(everyKind(32));
  const isIn = (body, other) => overlaps(body.shape, body, other.shape, other);
  let [crushes, shoves] = [0, 0];
  for (let round = 0; round < scaled(40); round++) {
    const world = new World();
    const rows = times(12, () => times(12, () => rng.pick("......#")).join(""));
    const maze = world.add(tileMap(rows), P(0, 0), STATIC);
    const pusher = world.add(kinds[round % kinds.length], P(90, 90));
    const crowd = times(6, () =>
      world.add(rng.pick(CHARACTERS).shape, P(rng.range(40, 150), rng.range(40, 150))),
    );
    for (const body of crowd) {
      while (!world.fits(body)) body.setPosition(rng.range(40, 150), rng.range(40, 150));
    }
    for (let frame = 0; frame < 30; frame++) {
      for (const body of crowd) world.moveAndCollide(body, rng.range(-3, 3), 3);
      const before = crowd.map((body) => body.x);
      const crushed = push(world, pusher, rng.range(-15, 15), rng.range(-15, 15));
      for (const [index, body] of crowd.entries()) {
        assert.ok(!isIn(body, maze) && (crushed.includes(body) || !isIn(body, pusher)), `round ${round}`);
        if (body.x !== before[index]) shoves++;
      }
      crushes += crushed.length;
    }
  }
  assert.ok(crushes > 10 && shoves > 100);
});
