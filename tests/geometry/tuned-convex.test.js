// Convex shapes, and points in polygons, take paths of their own. Their answers are judged by brute force.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, contact, contains, overlaps, polygon, raycast } from "hittest";
import { assertFastPaths } from "../support/checked.js";
import { anywhere, CONVEX_KINDS, lattice } from "../support/generators.js";
import { along, distanceToEdge } from "../support/oracle/obstacle.js";
import { random, scaled } from "../support/random.js";
import { assertNear, O, P } from "./helpers/basics.js";
import { checkContains, checkDistance, checkOverlapTimes, checkSweep } from "./helpers/checks.js";
import { checkScene, everyPair, repeat, sceneOf, shifted } from "./helpers/scenes.js";

for (const family of [anywhere, lattice]) {
  test(`the gap and the sweep of two convex polygons are exact, drawn ${family.name}`, () => {
    const check = (draw) => {
      const scene = sceneOf(draw, draw.shape(draw.rng.pick(["convex", "box"])), draw.shape("convex"));
      for (const query of [checkDistance, checkSweep]) checkScene(scene, query);
    };
    assertFastPaths(["polygon gap", "polygon sweep"], () => repeat("polygons", family, 600, check), 200);
  });

  test(`convex shapes contain points, and overlap for a time, exactly, drawn ${family.name}`, () => {
    const check = (scene) => {
      for (const query of [checkContains, checkOverlapTimes]) checkScene(scene, query);
    };
    assertFastPaths(
      ["convex contains", "convex times"],
      () => everyPair("convex", family, 15, check, CONVEX_KINDS),
      200,
    );
  });
}

const POINT = circle(0);

/** Asserts that points inside the outline leave by the shortest way. */
function pushPoints(rng, corners, place, count) {
  const shape = polygon(corners);
  for (let i = 0; i < scaled(count); i++) {
    const at = place();
    if (!overlaps(POINT, at, shape, O)) continue;
    const shortest = Math.min(...corners.map((corner, k) => distanceToEdge(at, corners.at(k - 1), corner)));
    const angle = rng.pick([0, rng.range(0, 7)]);
    const pose = { x: 30, y: -7, rotation: angle };
    const from = along(
      along(pose, P(Math.cos(angle), Math.sin(angle)), at.x),
      P(-Math.sin(angle), Math.cos(angle)),
      at.y,
    );
    const { normal, depth } = contact(POINT, from, shape, pose);
    assertNear(depth, shortest, 1e-4, `the push from ${at.x}, ${at.y}`);
    assert.equal(overlaps(POINT, shifted(from, normal, depth), shape, pose), false);
    assertNear(raycast(shape, pose, from, O), { time: 0, normal });
  }
}

test("a point leaves a jagged polygon of thousands of corners by the shortest way", () => {
  const rng = random("jagged");
  const corners = Array.from({ length: 3000 }, (_, i) =>
    along(O, P(Math.cos((Math.PI * i) / 1500), Math.sin((Math.PI * i) / 1500)), rng.range(300, 500)),
  );
  const place = () => P(rng.range(-350, 350), rng.range(-350, 350));
  assertFastPaths(["point in polygon"], () => pushPoints(rng, corners, place, 60), 60);
});

test("a point leaves a staircase by the shortest way, and of equal ways takes the upward", () => {
  const rng = random("staircase");
  const steps = Array.from({ length: 20 }, (_, i) => [i, rng.int(0, 6)]);
  const corners = [...steps.flatMap(([i, y]) => [P(4 * i, 2 * y), P(4 * i + 4, 2 * y)]), P(80, 20), P(0, 20)];
  const place = () =>
    rng.chance() ? P(rng.int(0, 80), rng.int(0, 20)) : P(rng.range(0, 80), rng.range(0, 20));
  assertFastPaths(["point in polygon"], () => pushPoints(rng, corners, place, 400), 200);
  const ell = polygon([0, 0, 4, 0, 4, 4, 9, 4, 9, 9, 0, 9]);
  assert.ok(contains(ell, O, P(2, 2)));
  assertNear(contact(POINT, P(2, 2), ell, O), { normal: P(0, -1), depth: 2, point: P(2, 0) });
});
