// A character never catches on a seam, fits a gap of its own size, and rests in a corner.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { box, compound, polygon, ring, segment } from "hittest";
import { random, scaled } from "../support/random.js";
import { CHARACTERS, Stage, testEachCharacter } from "./support/character.js";
import { assertAt, assertNear, ORIGIN, P, paint, tileMap, times } from "./support/scenery.js";

const tile = box(16, 16);
const alongFloor = (make) => times(20, (index) => make(P(index * 16, 0), index));

/** Ways to build a floor 320 long whose top is at y = 0, as parts with their poses. */
const FLOORS = {
  tiles: [{ shape: tileMap(["#".repeat(20), "#".repeat(20)]) }],
  "shaped tiles": [
    {
      shape: tileMap(["1234".repeat(5)], {
        2: box(16, 4),
        3: polygon([0, 0, 16, 0, 8, 16]),
        4: paint(16, 16, (column, row) => row <= column),
      }),
    },
  ],
  pixels: [{ shape: paint(320, 8, (column, row) => row <= column % 8) }],
  "abutting bodies": alongFloor((pose) => ({ shape: tile, pose })),
  "overlapping bodies": alongFloor((pose) => ({ shape: box(24, 9), pose })),
  "segments end to end": alongFloor((pose) => ({ shape: segment(ORIGIN, P(16, 0)), pose })),
  "the parts of a compound": [{ shape: compound(alongFloor((pose) => ({ shape: tile, pose }))) }],
  "a concave polygon": [
    { shape: polygon([P(320, 0), ORIGIN, ...alongFloor(({ x }, i) => P(x + 8, i % 2 ? 4 : 30))]) },
  ],
  "grids side by side": times(5, (index) => ({ shape: tileMap(["####"]), pose: P(index * 64, 0) })),
};

/** Builds a floor turned about the origin and then moved, and returns its own axes and coordinates. */
function lay(stage, parts, rotation, offset) {
  const snap = (value) => (Math.abs(value) < 1e-12 ? 0 : value);
  const [cos, sin] = [snap(Math.cos(rotation)), snap(Math.sin(rotation))];
  const turn = (x, y) => P(x * cos - y * sin, x * sin + y * cos);
  const place = (x, y) => P(turn(x, y).x + offset.x, turn(x, y).y + offset.y);
  for (const { shape, pose = ORIGIN } of parts) stage.solid(shape, { ...place(pose.x, pose.y), rotation });
  return { turn, place };
}

for (const [name, parts] of Object.entries(FLOORS)) {
  testEachCharacter(`nothing catches on a surface of ${name}`, (character) => {
    const rng = random(name);
    const scenes = [
      ...[0, 1, 2, 3].map((quarter) => [(quarter * Math.PI) / 2, ORIGIN]),
      [0, P(0.1, 0.7)],
      [0, P(1e7 + 0.1, -1e7 + 0.3)],
      ...times(scaled(3), () => [rng.range(0, 7), P(rng.range(-999, 999), rng.range(-999, 999))]),
    ];
    for (const [rotation, offset] of scenes) {
      const stage = new Stage(character);
      const { turn, place } = lay(stage, parts, rotation, offset);
      const up = turn(0, -1);
      stage.body.setPose({ ...place(16, -stage.half - 1), rotation });
      let along = 16;
      // Whole speeds stop exactly on the seams. The heavy pull meets a seam at a steep angle.
      for (const [count, speed, pull] of [
        [40, 2, 3],
        [10, 0.37, 40],
        [2, 100, 0.5],
        [30, -4, 0.001],
        [20, -7.3, 1],
      ]) {
        const move = turn(speed, pull);
        stage.repeat(count, move.x, move.y, { up: rng.chance() ? up : null }, ({ hits }) => {
          assert.ok(hits.length > 0, "the surface was not felt");
          for (const { normal } of hits) assertAt(normal, up.x, up.y, 1e-4);
        });
        along += count * speed;
        const expected = place(along, -stage.half);
        assertAt(stage.body, expected.x, expected.y, 1e-4);
      }
    }
  });
}

testEachCharacter("a slide along a floor with no pull toward it meets nothing", (stage) => {
  for (const { shape, pose } of FLOORS["abutting bodies"]) stage.solid(shape, pose);
  stage.dropAt(8, -33.3);
  stage.repeat(100, 2.9, 0, {}, ({ wall }) => assert.equal(wall, null));
  stage.assertAt(298, 0);
});

testEachCharacter("a bounce on a seam is a bounce off the floor", (stage) => {
  for (const { shape, pose } of FLOORS["abutting bodies"]) stage.solid(shape, pose);
  for (let x = 20; x < 60; x++) {
    stage.standAt(x, -5);
    assertAt(stage.move(10, 10, { response: "bounce" }).velocity, 10, -10, 1e-9);
  }
});

describe("a gap of exactly the character's size", () => {
  /** Each builds solid ground from x = -48 to 60 and y = 0 to 48, but for a shaft from x = 0 to 12. */
  const shafts = {
    bodies: (stage) => [-48, 12].map((x) => times(4, (row) => stage.block(x, row * 12, 48, 12))),
    tiles: (stage) =>
      stage.solid(
        tileMap(
          times(4, () => "####.####"),
          undefined,
          12,
        ),
        P(-48, 0),
      ),
    pixels: (stage) =>
      stage.solid(
        paint(108, 48, (column) => column < 48 || column >= 60),
        P(-48, 0),
      ),
  };
  for (const [name, build] of Object.entries(shafts)) {
    testEachCharacter(`in ${name} lets it fall through and jump back`, (stage) => {
      build(stage);
      stage.standAt(6, -5);
      assert.equal(stage.move(0, 100).hits.length, 0);
      assert.equal(stage.move(0, -70).hits.length, 0);
      stage.repeat(10, 1.7, 1);
      stage.repeat(10, -0.3, -1.5);
      stage.assertAt(6, 20);
    });
  }

  testEachCharacter("as a tunnel lets it walk in after any landing", (stage) => {
    const rng = random("tunnel");
    stage.floor();
    times(8, (index) => stage.block(index * 16, -stage.height - 16, 16, 16));
    for (let round = 0; round < scaled(20); round++) {
      const options = rng.pick([{}, { stepHeight: 4, snap: 4 }]);
      stage.standAt(-30, -rng.range(0, 90));
      stage.repeat(3, 0, rng.range(31, 60), options);
      stage.repeat(20, 10, 0.7, options);
      stage.assertAt(170, 0);
    }
  });

  testEachCharacter("is found by sliding along a wall that leads into it", (stage) => {
    stage.block(-48, -100, 48, 200);
    stage.block(12, 0, 48, 100);
    stage.standAt(17.3, -80);
    stage.repeat(40, -1.1, 4);
    stage.assertAt(6, 80);
  });

  testEachCharacter("less a millionth of a pixel stops it", (stage) => {
    stage.block(-48, 0, 48, 48);
    stage.block(12 - 1e-6, 0, 48, 48);
    stage.standAt(6, -5);
    stage.repeat(5, 0, 100);
    assert.ok(stage.y < stage.height);
  });

  test("between diagonal tiles is no gap", () => {
    for (const character of CHARACTERS) {
      const stage = new Stage(character);
      stage.solid(tileMap(["#.", ".#"], undefined, 64));
      stage.standAt(96, 32 + stage.half);
      stage.repeat(3, -100, 100, { up: null });
      stage.assertAt(70, 64, 1e-6);
    }
  });
});

testEachCharacter("a character driven into an acute corner comes to rest, and can leave", (character) => {
  const rng = random("corners");
  for (let round = 0; round < scaled(40); round++) {
    const stage = new Stage(character);
    const [opening, heading] = [rng.pick([0.05, 0.2, 0.5, 1, 1.5]), rng.range(0, 7)];
    const toward = (angle, length) =>
      P(Math.cos(heading + angle) * length, Math.sin(heading + angle) * length);
    const [left, right] = [toward(opening / 2, 2000), toward(-opening / 2, 2000)];
    const walls = rng.pick([
      [segment(ORIGIN, left), segment(ORIGIN, right)],
      [polygon([left, ORIGIN, right, toward(Math.PI, 500)])],
    ]);
    for (const wall of walls) stage.solid(wall);
    const start = toward(0, 600);
    stage.body.setPose(start);
    const push = toward(Math.PI + rng.range(-0.4, 0.4), rng.pick([30, 900]));
    // A walker whose sideways part leads out of the corner would rightly walk away.
    const options = { up: rng.chance() || push.x * start.x > 0 ? null : undefined };
    stage.repeat(120, push.x, push.y, options);
    stage.repeat(10, push.x, push.y, options, (_, shift) => assertAt(shift, 0, 0, 1e-7));
    if (options.up === null) assert.ok(Math.hypot(stage.body.x, stage.body.y) < 11 / Math.sin(opening / 2));
    const away = toward(0, 50);
    stage.repeat(1, away.x, away.y, options, (_, shift) =>
      assertNear(Math.hypot(shift.x, shift.y), 50, 1e-6),
    );
  }
});

testEachCharacter("a character under a ceiling that slopes down to the floor does not shake", (stage) => {
  stage.floor();
  stage.solid(polygon([0, -40, 200, 0, 200, -40]));
  for (const options of [{}, { stepHeight: 5, snap: 5 }]) {
    stage.standAt(0, 0);
    stage.repeat(60, 3, 1, options);
    stage.repeat(20, 3, 1, options, ({ ground }, shift) => {
      assertAt(shift, 0, 0, 1e-9);
      assert.ok(ground);
    });
    assertNear(stage.y, 0);
    assert.ok(stage.x > 100);
  }
});

test("a ball slides round the inside of a ring without losing its pace", () => {
  const stage = new Stage(CHARACTERS.find(({ name }) => name === "circle"));
  stage.solid(ring(100, 110));
  stage.body.setPosition(94, 0);
  for (let frame = 0; frame < 100; frame++) {
    const heading = Math.atan2(stage.body.y, stage.body.x) + 1;
    stage.repeat(1, 3 * Math.cos(heading), 3 * Math.sin(heading), { up: null }, (_, shift) =>
      assertNear(Math.hypot(shift.x, shift.y), 3 * Math.sin(1), 0.2),
    );
  }
});
