// Laws that hold whatever the shapes, checked without the oracle's answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, contact, distance, overlaps, overlapTimes, raycast, sweep } from "hittest";
import { anywhere, CONVEX_KINDS, lattice } from "../support/generators.js";
import { compose, matrixOf, transform } from "../support/oracle/index.js";
import { along, length, minus } from "../support/oracle/obstacle.js";
import { assertNear, O, P, RULES } from "./helpers/basics.js";
import { answers, assertSameAnswers } from "./helpers/equivalence.js";
import { checkScene, everyPair, shifted } from "./helpers/scenes.js";

const swapped = (s) => ({ a: s.b, poseA: s.poseB, moveA: s.moveB, b: s.a, poseB: s.poseA, moveB: s.moveA });
const sweepOf = (s, rule) => sweep(s.a, s.poseA, s.moveA, s.b, s.poseB, s.moveB, rule);

function law(name, families, count, check, kinds) {
  test(name, () => {
    for (const family of families) {
      everyPair(
        name,
        family,
        count,
        (scene, draw) => checkScene(scene, (staged) => check(staged, draw)),
        kinds,
      );
    }
  });
}

law("swapping the shapes changes no overlap, distance or time", [anywhere, lattice], 8, (scene) => {
  assertSameAnswers(answers(swapped(scene)), answers(scene));
});

// Parallel edges make ties, and shapes in one place tie in every direction; random turns rule both out.
law("swapping the shapes reverses a hit's normal and keeps its point", [anywhere], 8, (staged, draw) => {
  const scene = { ...staged, poseA: compose({ ...O, rotation: draw.angle() }, staged.poseA) };
  const [hit, mirrored] = [sweepOf(scene), sweepOf(swapped(scene))];
  if (hit?.time > 0) assertNear(mirrored, { normal: minus(O, hit.normal), point: hit.point }, 1e-6, "hit");
  const [gap, back] = [scene, swapped(scene)].map((s) => distance(s.a, s.poseA, s.b, s.poseB));
  if (gap.distance > 0 && gap.distance < Infinity) {
    assertNear(back, { pointA: gap.pointB, pointB: gap.pointA }, 1e-6, "gap");
  }
});

law(
  "swapping convex shapes gives a push that is as deep, and works reversed",
  [anywhere, lattice],
  20,
  ({ a, poseA, b, poseB }) => {
    const [push, back] = [contact(a, poseA, b, poseB), contact(b, poseB, a, poseA)];
    assertNear(back?.depth, push?.depth, 1e-9, "depth");
    if (back) assert.ok(!overlaps(a, shifted(poseA, back.normal, -back.depth - 1e-9), b, poseB));
  },
  CONVEX_KINDS,
);

law(
  "moving, turning and mirroring both shapes together changes nothing",
  [anywhere, lattice],
  8,
  (scene, draw) => {
    const motion = { ...draw.point(1000), rotation: draw.angle(), flipX: draw.rng.chance() };
    const turn = (vector) => transform(matrixOf({ ...motion, ...O }), vector);
    const carried = {
      ...scene,
      poseA: compose(motion, scene.poseA),
      poseB: compose(motion, scene.poseB),
      moveA: turn(scene.moveA),
      moveB: turn(scene.moveB),
    };
    assertSameAnswers(answers(carried), answers(scene));
  },
);

law("enlarging or shrinking the whole scene changes only its lengths", [lattice], 6, (scene, { rng }) => {
  const scale = 2 ** rng.pick([-20, -8, 8, 20]);
  const [poseA, poseB] = [scene.poseA, scene.poseB].map((pose) => compose({ ...O, scale }, pose));
  const [moveA, moveB] = [scene.moveA, scene.moveB].map((move) => along(O, move, scale));
  const found = answers({ ...scene, poseA, poseB, moveA, moveB });
  assertSameAnswers({ ...found, distance: found.distance / scale }, answers(scene));
});

law("a move a million times as long meets the same things at the same places", [lattice], 10, (scene) => {
  const { a, poseA, b, poseB, move } = scene;
  for (const rule of RULES) {
    const start = shifted(poseA, move, -256);
    const near = overlapTimes(a, start, along(O, move, 512), b, poseB, O, rule);
    const far = sweep(a, shifted(poseA, move, -(2 ** 20)), along(O, move, 2 ** 21), b, poseB, O, rule);
    assertNear(far !== null, near !== null, 0, "a hit");
    if (far && length(move) > 0)
      assertNear(far.time * 2 ** 21 - 2 ** 20, near.enter * 512 - 256, 1e-4, "its place");
  }
});

law("a ray is the sweep of a point", [anywhere, lattice], 3, ({ b, poseB, move }, draw) => {
  const from = draw.point(6);
  const hit = sweep(circle(0), from, move, b, poseB);
  assertNear(raycast(b, poseB, from, P(from.x + move.x, from.y + move.y)), hit, 1e-9, "ray");
});
