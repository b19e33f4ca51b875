// Random scenes of two posed, moving shapes, staged both for the product and for the oracle.

import { build } from "../../support/build.js";
import { KINDS } from "../../support/generators.js";
import * as oracle from "../../support/oracle/index.js";
import { along, minus } from "../../support/oracle/obstacle.js";
import { random, scaled } from "../../support/random.js";
import { explained, O, P, TOUCHING } from "./basics.js";

/** The same pose, written the same way, moved. */
export function shifted(pose, by, times = 1) {
  const [x, y] = [
    ["x", "y"],
    ["tx", "ty"],
    ["e", "f"],
  ].find(([key]) => key in pose);
  return { ...pose, [x]: pose[x] + by.x * times, [y]: pose[y] + by.y * times };
}

/** Plain data, so that a failure can print it. Lattice scenes often start or end just touching. */
export function sceneOf(draw, a, b) {
  const scene = { a, poseA: draw.pose(a, 7), b, poseB: draw.pose(b, 3), moveA: draw.move(16), moveB: O };
  if (draw.exact && draw.rng.chance(0.6)) slideToTouch(draw, scene);
  if (draw.rng.chance(0.3)) {
    scene.moveB = draw.move();
    scene.moveA = along(scene.moveA, scene.moveB, 1);
  }
  return scene;
}

function slideToTouch({ rng }, scene) {
  const direction = rng.pick([P(1, 0), P(0, 1), P(1, 1), P(1, -1)]);
  const [a, b] = [oracle.place(scene.a, scene.poseA), oracle.place(scene.b, scene.poseB)];
  const stops = oracle
    .spans(a, direction, b, rng.chance() ? TOUCHING : {})
    .flatMap(({ enter, exit }) => [enter * 16, exit * 16])
    .filter((sixteenths) => Math.abs(sixteenths - Math.round(sixteenths)) < 1e-9);
  if (stops.length === 0) return;
  const touching = shifted(scene.poseA, direction, Math.round(rng.pick(stops)) / 16);
  scene.poseA = shifted(touching, scene.moveA, -rng.pick([0, 0, 0.5, 1]));
}

/**
 * The product sees the scene moved by `scene.offset`; the oracle sees it at the origin.
 * `slack` is how far a length may be off: a little more than the product's stated tolerance.
 */
export function stage(scene, shapes = [build(scene.a), build(scene.b)]) {
  const offset = scene.offset ?? O;
  return {
    ...scene,
    a: shapes[0],
    b: shapes[1],
    poseA: shifted(scene.poseA, offset),
    poseB: shifted(scene.poseB, offset),
    placedA: oracle.place(scene.a, scene.poseA),
    placedB: oracle.place(scene.b, scene.poseB),
    move: minus(scene.moveA, scene.moveB),
    toWorld: (point) => along(point, offset, 1),
    fromWorld: (point) => minus(point, offset),
    slack: 1e-6 + 2 ** -42 * Math.hypot(offset.x, offset.y),
  };
}

export function checkScene(scene, check, shapes) {
  explained(scene, () => check(stage(scene, shapes)));
}

/** Calls `visit(draw)` `count` times (scaled), with generators of a `family` seeded by name and number. */
export function repeat(seed, family, count, visit) {
  for (let i = 0; i < scaled(count); i++) visit(family(random(`${seed} ${family.name} ${i}`)));
}

/** Calls `visit(scene, draw)` `count` times (scaled) for each ordered pair of kinds. */
export function everyPair(seed, family, count, visit, kinds = KINDS) {
  for (const kindA of kinds) {
    for (const kindB of kinds) {
      repeat(`${seed} ${kindA} ${kindB}`, family, count, (draw) =>
        visit(sceneOf(draw, draw.shape(kindA), draw.shape(kindB)), draw),
      );
    }
  }
}
