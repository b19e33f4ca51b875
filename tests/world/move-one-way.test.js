// One-way bodies and tiles block from one side only.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, polygon, segment, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { CHARACTERS, Stage, testEachCharacter } from "./support/character.js";
import { assertAt, assertNear, ORIGIN, P, paint, tileMap, times, UP } from "./support/scenery.js";

const LEDGE = { static: true, oneWay: UP };

/** Each builds a jump-through ledge from x = 0 to 96, with its top at y = 0. */
const LEDGES = {
  box: (stage) => stage.block(0, 0, 96, 6, LEDGE),
  segment: (stage) => stage.solid(segment(ORIGIN, P(96, 0)), ORIGIN, LEDGE),
  "row of bodies": (stage) => times(6, (index) => stage.block(index * 16, 0, 16, 16, LEDGE)),
  "row of tiles": (stage) => stage.solid(tileMap(["######"], { 1: { oneWay: UP } })),
  "row of thin tiles": (stage) => stage.solid(tileMap(["######"], { 1: { oneWay: UP, shape: box(16, 3) } })),
  "one-way grid": (stage) => stage.solid(tileMap(["######"]), ORIGIN, LEDGE),
  mask: (stage) =>
    stage.solid(
      paint(96, 6, () => true),
      ORIGIN,
      LEDGE,
    ),
};

for (const [name, build] of Object.entries(LEDGES)) {
  testEachCharacter(`a one-way ${name} is jumped through, landed on and walked along`, (stage) => {
    build(stage);
    const rng = random(name);
    for (let round = 0; round < scaled(5); round++) {
      const options = rng.pick([{}, { stepHeight: 3, snap: 3 }]);
      stage.standAt(rng.range(8, 30), 50);
      let [speed, movement] = [-rng.range(9, 14), undefined];
      for (let frame = 0; frame < 90; frame++) {
        movement = stage.move(0.05, speed + 0.5, options);
        assert.ok(!movement.wall && !movement.ceiling);
        speed = movement.velocity.y;
      }
      assertNear(stage.y, 0);
      stage.repeat(25, 2, 0.5, options, ({ ground }, shift) => {
        assert.ok(ground);
        assertAt(shift, 2, 0, 1e-9);
      });
    }
    stage.standAt(48, -100);
    stage.move(0, 1e5);
    stage.assertAt(48, 0);
  });

  testEachCharacter(
    `a one-way ${name} lets a character pass sideways, and fall back from inside`,
    (stage) => {
      build(stage);
      for (const [x, dx] of [
        [-20, 4],
        [116, -4],
      ]) {
        stage.standAt(x, 9);
        stage.repeat(34, dx, 0.01, {}, ({ hits }) => assert.equal(hits.length, 0));
      }
      stage.standAt(40, 50);
      stage.move(0, -49.5);
      stage.repeat(20, 0.5, 2);
      stage.assertAt(50, 40.5);
    },
  );
}

testEachCharacter(
  "a character halfway through a row of one-way tiles does not land on the next tile's corner",
  (stage) => {
    LEDGES["row of tiles"](stage);
    for (let x = 32; x < 48; x++) {
      for (const depth of [0.5, 2, 4]) {
        stage.standAt(x, depth);
        stage.repeat(10, 3, 0.2, {}, ({ hits }) => assert.equal(hits.length, 0));
      }
    }
  },
);

testEachCharacter("a one-way side can face any way", (stage) => {
  const gate = stage.block(-20, -20, 40, 40);
  for (const side of [P(1, 0), P(-1, 0), P(0, 1), P(0, -1), P(0, -5)]) {
    gate.oneWay = side;
    const [x, y] = [Math.sign(side.x) * 100, Math.sign(side.y) * 100];
    for (const response of ["slide", "stop", "bounce"]) {
      stage.body.setPosition(-x, -y);
      assert.equal(stage.move(2 * x, 2 * y, { response, up: null }).hits.length, 0);
      assert.equal(stage.move(-2 * x, -2 * y, { response, up: null }).hits.length, 1);
      assert.ok(stage.body.x * x + stage.body.y * y > 0);
    }
  }
});

testEachCharacter("a one-way slope is walked up and down without falling through", (stage) => {
  const shapes = [segment(ORIGIN, P(300, -170)), polygon([0, 0, 300, -170, 300, -160, 0, 10])];
  for (const shape of shapes) {
    const slope = stage.solid(shape, P(0.1, 0.3), LEDGE);
    stage.dropAt(30, -300);
    for (const dx of [2.3, 0, -1.7]) {
      stage.repeat(100, dx, 0.7, { snap: 3 }, ({ ground }) => assert.ok(ground?.body === slope));
    }
    stage.world.remove(slope);
  }
});

testEachCharacter("ignoring a ledge for one frame drops through it onto the next", (stage) => {
  const upper = stage.block(0, 0, 96, 4, LEDGE);
  stage.block(0, 10, 96, 4, LEDGE);
  stage.dropAt(40, -20);
  stage.move(0, 1, { ignore: upper });
  stage.repeat(10, 0, 3);
  stage.assertAt(40, 10);
});

testEachCharacter("a floor of solid and one-way tiles by turns is one floor", (stage) => {
  stage.solid(tileMap(["#2#22##2#"], { 2: { oneWay: UP } }));
  stage.standAt(8, 0);
  stage.repeat(64, 2, 1, {}, ({ ground, wall }) => assert.ok(ground && !wall));
  stage.assertAt(136, 0);
});

testEachCharacter("a wall beside a one-way tile keeps its face", (stage) => {
  stage.solid(tileMap(["22#", "22#", "22#"], { 2: { oneWay: UP } }));
  stage.standAt(10, 30);
  assertAt(stage.move(50, 0).wall.normal, -1, 0, 1e-9);
  stage.assertAt(26, 30);
});

testEachCharacter("a ledge can be made solid and one-way again", (stage) => {
  const ledge = stage.block(0, 0, 96, 4, LEDGE);
  for (const oneWay of [null, UP]) {
    ledge.oneWay = oneWay;
    stage.standAt(40, 50);
    stage.move(0, -100);
    stage.assertAt(40, oneWay ? -50 : 4 + stage.height);
  }
});

for (const [name, build] of Object.entries(LEDGES)) {
  testEachCharacter(`dropThrough drops through a one-way ${name}, but not through the floor`, (stage) => {
    build(stage);
    stage.block(-100, 40, 300, 10);
    stage.dropAt(40, -20);
    const options = { snap: 4, stepHeight: 4 };
    assert.equal(stage.move(0, 0.5, { ...options, dropThrough: true }).ground, null);
    stage.repeat(20, 0, 3, options);
    assert.ok(stage.move(0, 3, { dropThrough: true }).ground);
    stage.assertAt(40, 40);
  });

  test(`a round walker passes the corner of a one-way ${name} at any height, as a box does`, () => {
    for (const who of CHARACTERS.slice(0, 3)) {
      for (const height of [0.3, 1, 3, 5.9, 9]) {
        for (const [count, dx, dy] of [
          [1, 150, 0],
          [75, 2, 0.5],
          [30, 5, 4],
        ]) {
          const stage = new Stage(who);
          build(stage);
          stage.block(-100, height, 400, 10);
          stage.standAt(-20, height);
          stage.repeat(count, dx, dy, {}, ({ wall }) => assert.equal(wall, null));
          stage.assertAt(130, height);
        }
      }
    }
  });

  testEachCharacter(`a one-way ${name} that is moved by hand holds whoever stands on it`, (stage) => {
    build(stage);
    const ledges = [...stage.world].filter((body) => body !== stage.body);
    stage.dropAt(40, -20);
    let top = 0;
    for (const rise of [0.01, 1e-7, 0.3, 2, 7, 25, -0.01, -3, 0.1, 0]) {
      for (let frame = 0; frame < 3; frame++) {
        top -= rise;
        for (const ledge of ledges) ledge.setPosition(ledge.x, top);
        assert.ok(stage.move(0.3, 0.5, { snap: 4 }).ground, `dropped by a rise of ${rise}`);
        assertNear(stage.y, top, 1e-6);
      }
    }
  });

  testEachCharacter(`a one-way ${name} holds a rider whose position is rounded to 32 bits`, (stage) => {
    build(stage);
    const ledges = [...stage.world].filter((body) => body !== stage.body);
    for (const top of [100.1, 100.7, 5000.3, 5000.9]) {
      for (const ledge of ledges) ledge.setPosition(ledge.x, top);
      stage.body.teleport(P(40, top - 30));
      stage.move(0, 50);
      for (let frame = 0; frame < 5; frame++) {
        stage.body.setPosition(Math.fround(stage.body.x), Math.fround(stage.body.y));
        assert.ok(stage.move(1, 0.5).ground);
        assertNear(stage.y, top, 1e-6);
      }
    }
  });
}

testEachCharacter("a ledge that rises by hand catches the rider that jumped from it", (stage) => {
  const ledge = stage.block(0, 0, 96, 4, { oneWay: UP });
  for (const rise of [0.5, 1.7, 3, 4.1]) {
    stage.dropAt(40, ledge.y - 20);
    let fall = -7;
    for (let frame = 0; frame < 40; frame++) {
      ledge.setPosition(0, ledge.y - rise);
      const { ground, velocity } = stage.move(0, fall + 0.5);
      fall = ground ? 0 : velocity.y;
    }
    assertNear(stage.y, ledge.y, 1e-6);
  }
});

testEachCharacter("a ledge that rises by hand catches a falling character that never stood on it", (who) => {
  const rng = random("falling");
  for (const [shape, options] of [
    [box(96, 4), { oneWay: UP }],
    [box(96, 4), LEDGE],
    [tileMap(["######"], { 1: { oneWay: UP } }), {}],
    [tileMap(["######"], { 1: { oneWay: UP } }), { static: true }],
  ]) {
    for (let round = 0; round < scaled(20); round++) {
      const stage = new Stage(who);
      const ledge = stage.solid(shape, ORIGIN, options);
      const rise = rng.pick([0.5, 3, 20]);
      stage.standAt(40, -rng.range(1, 60));
      let fall = rng.range(-3, 0);
      for (let frame = 0; frame < 40; frame++) {
        const { ground, velocity } = stage.move(0, fall + 0.5);
        fall = ground ? 0 : velocity.y;
        ledge.setPosition(0, ledge.y - rise);
      }
      stage.move(0, 0.5);
      assertNear(stage.y, ledge.y, 1e-6);
      stage.move(0, 0.5, { dropThrough: true });
      ledge.setPosition(0, ledge.y - rise);
      assert.equal(stage.move(0, 1).ground, null);
    }
  }
});

testEachCharacter(
  "a ledge that rises by hand through a nearer one, or through the floor, catches a character",
  (who) => {
    for (const [nearer, gap] of [
      [LEDGE, 3],
      [LEDGE, 0],
      [{ static: true }, 0],
    ]) {
      const stage = new Stage(who);
      stage.block(0, 0, 96, 4, nearer);
      const ledge = stage.block(0, 6, 96, 4, LEDGE);
      stage.standAt(40, -gap);
      stage.move(0, 0.5);
      ledge.setPosition(0, -30);
      assert.ok(stage.move(0, 0.5).ground?.body === ledge);
      stage.assertAt(40, -30);
    }
  },
);

testEachCharacter("a ledge that is tilted by hand catches a falling character", (stage) => {
  const ledge = stage.block(0, 0, 96, 4, LEDGE);
  stage.standAt(70, -4);
  stage.move(0, 0.5);
  ledge.setPose({ x: 0, y: 0, rotation: -0.3 });
  assert.ok(stage.move(0, 0.5).ground?.body === ledge);
  assertNear(stage.y, -70 * Math.tan(0.3), 2);
});

testEachCharacter(
  "a ledge lets go of a rider that teleports, and of one that it leaves far behind",
  (stage) => {
    const ledge = stage.block(0, 0, 96, 4, { oneWay: UP });
    stage.dropAt(40, -20);
    stage.body.teleport(P(40, 1 - stage.half));
    assert.equal(stage.move(0, 1).ground, null);
    stage.dropAt(40, -20);
    ledge.setPosition(0, -600);
    stage.move(0, 1);
    stage.assertAt(40, 1);
  },
);

testEachCharacter("a ladder of one-way tiles holds a rider on the rung where it stood", (stage) => {
  const ladder = stage.solid(
    tileMap(
      times(8, () => "########"),
      { 1: { oneWay: UP } },
      4,
    ),
  );
  stage.standAt(16, 20);
  stage.move(0, 0.5);
  for (let frame = 1; frame <= 10; frame++) {
    ladder.setPosition(0, -0.3 * frame);
    stage.move(0, 0.5);
    assertNear(stage.y, 20 - 0.3 * frame, 1e-6);
  }
});

testEachCharacter("a one-way slope of pixels is walked up and down", (stage) => {
  const slope = stage.solid(
    paint(200, 110, (x, y) => Math.abs(y - 103 + x / 2) < 3),
    ORIGIN,
    LEDGE,
  );
  stage.dropAt(20, 0);
  for (const dx of [2, -2])
    stage.repeat(dx > 0 ? 70 : 45, dx, 0.5, { stepHeight: 4, snap: 4 }, ({ ground }) =>
      assert.ok(ground?.body === slope),
    );
});

test("a box that is halfway through one slanted ledge lands on the next, when `up` is slanted too", () => {
  for (let rotation = 0.1; rotation < 6; rotation += 0.37) {
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const turned = (x, y) => P(x * cos - y * sin, x * sin + y * cos);
    const [world, up] = [new World(), turned(0, -1)];
    for (const y of [0, -10]) world.add(box(40, 4), { ...turned(0, y), rotation }, { oneWay: up });
    for (const x of [-15, 35]) {
      const body = world.add(box(20, 20), { ...turned(x, -22), rotation });
      assert.ok(world.moveAndCollide(body, -5 * up.x, -5 * up.y, { up }).ground, `at ${rotation}`);
      world.remove(body);
    }
  }
});
