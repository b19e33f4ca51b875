// The fast paths that read a mask's or grid's bits agree with the general search, at the sizes of games.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  box,
  circle,
  compound,
  contact,
  contains,
  distance,
  grid,
  overlaps,
  polygon,
  raycast,
} from "hittest";
import { build } from "../support/build.js";
import { assertFastPaths } from "../support/checked.js";
import { loadSprite, needsData, spriteNames } from "../support/data.js";
import { randomRows } from "../support/generators.js";
import { matrixOf, transform } from "../support/oracle/index.js";
import { along, length } from "../support/oracle/obstacle.js";
import { random, scaled } from "../support/random.js";
import { assertNear, drawn, explained, O, P, RULES, solidPixels, solidRows } from "./helpers/basics.js";
import { shifted } from "./helpers/scenes.js";

const POINT = circle(0);

/** The same shape, where no fast path sees it. */
const searched = (shape) => compound([{ shape }]);

function tileMap(rng, density, tiles) {
  const [columns, rows] = [150, 70];
  const cells = Array.from({ length: columns * rows }, () => (rng.chance(density) ? rng.int(1, 3) : 0));
  return {
    shape: grid({ columns, rows, cellWidth: 16, cellHeight: 12, cells, tiles }),
    width: 2400,
    height: 840,
  };
}

const terrain = (rng, density) => ({
  shape: drawn(...randomRows(rng, 600, 200, density)),
  width: 600,
  height: 200,
});

/** Anywhere in or just round a level, and often on the lines between its cells. */
function placeIn(rng, { width, height }) {
  const step = rng.pick([2 ** -20, 1, 4]);
  return P(...[width, height].map((side) => Math.round(rng.range(-20, side + 20) / step) * step));
}

test("boxes, circles and points overlap tile maps and terrain where the search says", () => {
  const rng = random("figures on cells");
  const slope = polygon([0, 12, 16, 12, 16, 0]);
  const levels = [
    tileMap(rng, 0.05),
    tileMap(rng, 0.6),
    tileMap(rng, 0.2, { 2: slope }),
    terrain(rng, null),
    terrain(rng, 0.002),
  ];
  for (const level of levels) {
    const twin = searched(level.shape);
    const compare = () => {
      const size = () => rng.pick([4, 12, 16, 32, rng.range(0.1, 90)]);
      const figure = rng.pick([() => box(size(), size()), () => circle(size()), () => POINT])();
      const pose = rng.pick([
        O,
        P(-300, 1e6),
        { ...P(8, 4), scale: 2 },
        { ...O, scaleX: 0.5 },
        { ...O, flipX: true },
      ]);
      const at = transform(matrixOf(pose), placeIn(rng, level));
      explained({ figure, pose, at }, () => {
        assert.equal(contains(level.shape, pose, at), contains(twin, pose, at));
        for (const rule of RULES) {
          const expected = overlaps(figure, at, twin, pose, rule);
          assert.equal(overlaps(figure, at, level.shape, pose, rule), expected);
          assert.equal(overlaps(level.shape, pose, figure, at, rule), expected);
        }
      });
    };
    assertFastPaths(
      ["cells under a figure", "point in cells"],
      () => {
        for (let i = 0; i < scaled(1500); i++) compare();
      },
      1000,
    );
  }
});

/** The push separates, ends with both shapes on its point, and is no longer than the search's. */
function checkPush(a, poseA, b, poseB) {
  const [found, general] = [b, searched(b)].map((other) => contact(a, poseA, other, poseB));
  explained({ poseA, poseB, found }, () => {
    assert.equal(found === null, general === null);
    if (!found) return;
    const pushed = (depth) => shifted(poseA, found.normal, depth);
    assert.ok(found.depth <= general.depth + 1e-9, `the search needs only ${general.depth}`);
    assert.ok(!overlaps(a, pushed(found.depth), b, poseB), "the push does not separate");
    assert.ok(overlaps(a, pushed(found.depth * 0.999), b, poseB), "a shorter push separates");
    assertNear(distance(POINT, found.point, a, pushed(found.depth)).distance, 0, 1e-9, "from the point to a");
    assertNear(distance(POINT, found.point, b, poseB).distance, 0, 1e-9, "from the point to b");
  });
  return found;
}

test("a point in terrain or tiles leaves by a push no longer than the search's, and a ray from there has its normal", () => {
  const rng = random("points in cells");
  for (const level of [terrain(rng, null), terrain(rng, 0.9), tileMap(rng, 0.9)]) {
    assertFastPaths(
      ["point contact"],
      () => {
        for (let i = 0; i < scaled(60); i++) {
          const pose = rng.pick([
            O,
            { ...P(3, 9), rotation: rng.range(-4, 4) },
            { ...O, scaleX: -2, scaleY: 0.5 },
          ]);
          const at = transform(matrixOf(pose), placeIn(rng, level));
          const push = checkPush(POINT, at, level.shape, pose);
          if (!push) continue;
          assertNear(checkPush(level.shape, pose, POINT, at), { depth: push.depth, cell: push.cell });
          assertNear(raycast(level.shape, pose, at, O), { time: 0, point: at, normal: push.normal });
          if (push.cell) assert.notEqual(level.shape.get(push.cell.column, push.cell.row), 0);
        }
      },
      20,
    );
  }
});

test("a point deep in a large mask finds a hole of one pixel, and of equal ways out takes the upward", () => {
  const rock = drawn(...solidRows(1024, 1024));
  assertNear(contact(POINT, P(512, 512), rock, O), { normal: P(0, -1), depth: 512 });
  rock.set(812, 912, false);
  assertNear(contact(POINT, P(512, 512), rock, O), { normal: P(0.6, 0.8), depth: 500 });
});

/** By brute force: offsets of `a` at which two pixels coincide block everything less than a pixel from them. */
function shortestPush(rowsA, at, rowsB) {
  const blocked = new Set(
    solidPixels(rowsA).flatMap((p) => solidPixels(rowsB).map((q) => `${q.x - p.x} ${q.y - p.y}`)),
  );
  const around = (value) => [Math.floor(value), Math.ceil(value)];
  const isFree = (x, y) => around(x).every((i) => around(y).every((j) => !blocked.has(`${i} ${j}`)));
  const wholes = Array.from({ length: 81 }, (_, i) => i - 40);
  const pushes = [at.x, ...wholes].flatMap((x) =>
    [at.y, ...wholes].filter((y) => isFree(x, y)).map((y) => P(x - at.x, y - at.y)),
  );
  return Math.min(...pushes.map(length));
}

test("masks that line up get exactly the shortest push", () => {
  const rng = random("shortest");
  assertFastPaths(
    ["mask contact"],
    () => {
      for (let i = 0; i < scaled(150); i++) {
        const [rowsA, rowsB] = [0, 1].map(() => randomRows(rng, rng.int(1, 16), rng.int(1, 16)));
        const at = P(...[0, 1].map(() => rng.int(-5, 5) + rng.pick([0, 0.5, rng()])));
        const depth = checkPush(drawn(...rowsA), at, drawn(...rowsB), O)?.depth ?? 0;
        explained({ rowsA, at, rowsB }, () => assertNear(depth, shortestPush(rowsA, at, rowsB)));
      }
    },
    50,
  );
});

function pushSprites(rng, sprites, others, count) {
  for (let i = 0; i < scaled(count); i++) {
    const [a, b] = [rng.pick(sprites), rng.pick(others)];
    const poseB = {
      ...P(rng.int(-99, 99), 7),
      ...rng.pick([{}, {}, { flipX: true }, { scale: 3, rotation: 1 }]),
    };
    const corner = along(placeIn(rng, b), P(a.width, a.height), -0.5);
    checkPush(a, { ...poseB, ...transform(matrixOf(poseB), corner) }, b, poseB);
  }
}

test("sprites leave each other, and terrain, by a push no longer than the search's", () => {
  const rng = random("sprite pushes");
  const sprites = [
    [30, 40],
    [64, 64],
    [130, 70],
    [200, 150],
  ].map((size) => drawn(...randomRows(rng, ...size, null)));
  const others = [
    ...sprites,
    drawn(...randomRows(rng, 90, 90, 0.01)),
    drawn(...randomRows(rng, 1200, 500, null)),
  ];
  assertFastPaths(["mask contact"], () => pushSprites(rng, sprites, others, 200), 60);
});

test("real sprites leave each other by a push no longer than the search's", needsData, () => {
  const sprites = spriteNames().map((name) => build({ mask: [loadSprite(name)] }));
  assertFastPaths(["mask contact"], () => pushSprites(random("real pushes"), sprites, sprites, 300), 100);
});
